// Some of a draft's lines, with the controls of their columns and rows.

import { useLayoutEffect, useRef } from "preact/hooks";
import { hasText, isolate, t } from "../../lib/text.ts";
import { Button } from "../../ui/action.tsx";
import { IconButton } from "../../ui/icon.tsx";
import { cellKey, withChange, withRow, type Draft, type Edit } from "./draft.ts";
import { Letters, respell } from "./letters.tsx";
import { isDoubtful, isKept, TYPED_COLUMNS, type Entry, type Line } from "./lines.ts";
import type { ColumnRole } from "./types.ts";

const ROLES: ColumnRole[] = [...TYPED_COLUMNS, "unused"];
const HEADING = "M7 5v14M17 5v14M7 12h10";
const CROSS = "M7 7l10 10M17 7L7 17";
const UNDO = "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 010 9h-4";

interface Props {
  draft: Draft;
  edit: Edit;
  lines: Line[];
  onOpen: (line: Line, column: number) => unknown;
  /** Without it, the lines are typed entries, whose columns are fixed. */
  onColumn?: (column: number, role: ColumnRole) => void;
}

export function Table(props: Props) {
  const { draft, lines, onColumn } = props;
  const frame = useRef<HTMLDivElement>(null);
  const used = (role: ColumnRole, at: number) =>
    role === "words" || draft.typed.some((it) => (at === 1 ? it.clue : it.group));
  const columns = onColumn ? draft.columns : TYPED_COLUMNS.filter(used);
  // On a phone, the words may be several columns in.
  useLayoutEffect(() => {
    const words = frame.current?.querySelector<HTMLElement>("th[data-role=words]");
    if (words && words.offsetLeft + words.offsetWidth > frame.current!.clientWidth * 0.8)
      frame.current!.scrollLeft = words.offsetLeft;
  }, []);
  return (
    <div class={`list-table ${onColumn ? "as-read" : "as-typed"}`} ref={frame}>
      <table aria-label={t(onColumn ? "lists.table" : "lists.entries")}>
        <thead class={columns.length <= 3 ? "few" : undefined}>
          <tr>
            {columns.map((role, column) => (
              <th scope="col" data-role={role} style={{ width: `${100 / columns.length}%` }}>
                {onColumn ? <Roles {...{ role, column, onColumn }} /> : t(`lists.role.${role}`)}
              </th>
            ))}
            <th scope="col" class="row-controls">
              <span class="unseen">{t("lists.row")}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <Row {...props} key={line.row} line={line} columns={columns} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Roles(props: { role: ColumnRole; column: number } & Required<Pick<Props, "onColumn">>) {
  const { role, column, onColumn } = props;
  return (
    <div class="roles" role="group" aria-label={t("lists.column", { number: column + 1 })}>
      {ROLES.map((each) => (
        <button type="button" aria-pressed={each === role} onClick={() => onColumn(column, each)}>
          {t(`lists.role.${each}`)}
        </button>
      ))}
    </div>
  );
}

function Row(props: Props & { line: Line; columns: ColumnRole[] }) {
  const { draft, edit, line, columns, onOpen } = props;
  const { row, role, cells, typed } = line;
  const first = line.entries.at(0)?.column ?? Math.max(0, columns.indexOf("words"));
  const name = isolate(cells[first] || (cells.find(Boolean) ?? ""));
  const heading = role === "heading" || role === "titles";
  const kind = cells.filter(Boolean).length > 1 ? "titles" : "heading";
  const toggle = (on: boolean, to: typeof role) => () =>
    edit((it) => withRow(it, row, on ? "entries" : to));
  const cell = (holds: ColumnRole, column: number) => {
    const text = cells[typed ? TYPED_COLUMNS.indexOf(holds) : column] ?? "";
    const entry = line.entries.find((it) => it.column === column);
    const open = role === "entries" && holds !== "unused";
    const lacking = open && column === first && !line.entries.length;
    return (
      <td
        data-role={holds}
        class={entry && flagOf(entry)}
        onClick={open ? () => onOpen(line, column) : undefined}
      >
        {entry ? (
          <EntryCell {...props} entry={entry} />
        ) : lacking && holds === "words" ? (
          <button type="button" class="note error" id={`entry-${row}-${column}`}>
            {t("lists.fault.missing_word")}
          </button>
        ) : (
          <span class="text" translate={false} lang={holds === "words" ? draft.language : ""}>
            {text}
          </span>
        )}
        {role === "unused" && column === first && <span class="note">{t("lists.dropped")}</span>}
      </td>
    );
  };
  return (
    <tr data-role={role}>
      {columns.map(cell)}
      <td class="row-controls">
        <div>
          {!typed && (
            <IconButton
              label={t("lists.heading", { name })}
              path={HEADING}
              aria-pressed={heading}
              onClick={toggle(heading, kind)}
            />
          )}
          <IconButton
            label={t(role === "unused" ? "lists.restore_row" : "lists.drop_row", { name })}
            path={role === "unused" ? UNDO : CROSS}
            onClick={toggle(role === "unused", "unused")}
          />
        </div>
      </td>
    </tr>
  );
}

/** A tap anywhere in the cell opens the entry. Its button is there for the keyboard. */
function EntryCell({ draft, edit, entry }: Props & { entry: Entry }) {
  const { spelling, verdict, extras } = entry;
  const id = `entry-${cellKey(entry)}`;
  const note = noteOn(entry);
  const better = isDoubtful(entry) && verdict?.suggestion;
  const mended = better && respell(spelling, verdict.word, better);
  const change = (to: Parameters<typeof withChange>[2]) => (event: Event) => {
    event.stopPropagation();
    edit((it) => withChange(it, entry, to));
    document.getElementById(id)?.focus();
  };
  return (
    <>
      <button
        type="button"
        id={id}
        class={`text ${entry.dropped ? "dropped" : "spelling"}`}
        lang={draft.language}
        translate={false}
        aria-describedby={note && `${id}-note`}
      >
        {verdict && isKept(entry) ? <Letters spelling={spelling} word={verdict.word} /> : spelling}
      </button>
      {extras.length > 0 && (
        <span class="note" translate={false}>
          {extras.join(" · ")}
        </span>
      )}
      {note && (
        <span class={`note ${flagOf(entry) === "faulty" ? "error" : "muted"}`} id={`${id}-note`}>
          {note}
        </span>
      )}
      {verdict?.shortened && <span class="note">{t("lists.shortened")}</span>}
      {mended && (
        <Button look="small" onClick={change({ spelling: mended })} aria-describedby={`${id}-note`}>
          <span lang={draft.language} translate={false}>
            {mended}
          </span>
        </Button>
      )}
      {entry.dropped && (
        <Button look="small" onClick={change({ dropped: false })} aria-describedby={id}>
          {t("lists.restore")}
        </Button>
      )}
    </>
  );
}

function flagOf(entry: Entry) {
  if (isDoubtful(entry)) return "doubtful";
  return entry.dropped || isKept(entry) ? undefined : "faulty";
}

function noteOn({ dropped, verdict }: Entry): string | undefined {
  if (dropped) return t("lists.dropped");
  const fault = `lists.fault.${verdict?.left_out}`;
  if (verdict?.left_out) return t(hasText(fault) ? fault : "lists.fault.not_a_word");
  if (verdict?.suggestion) return t("lists.slip");
  return verdict?.unfamiliar ? t("lists.unfamiliar") : undefined;
}
