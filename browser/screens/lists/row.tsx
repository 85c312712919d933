// One line of a draft: its cells, what is wrong with them, and its controls.

import { hasText, isolate, t } from "../../lib/text.ts";
import { Button } from "../../ui/action.tsx";
import { IconButton } from "../../ui/icon.tsx";
import { cellKey, columnsOf, HEADING_MARK, withChange, withRow } from "./draft.ts";
import type { Change, Draft, Edit } from "./draft.ts";
import { Letters, respell } from "./letters.tsx";
import { isDoubtful, isHeading, isKept, TYPED_COLUMNS, type Entry, type Line } from "./lines.ts";
import type { ColumnRole, RowRole } from "./types.ts";

const HEADING = "M7 5v14M17 5v14M7 12h10";
const CROSS = "M7 7l10 10M17 7L7 17";
const UNDO = "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 010 9h-4";

export interface Editing {
  draft: Draft;
  edit: Edit;
  onOpen: (line: Line, column: number) => unknown;
}

type Props = Editing & { line: Line; columns: ColumnRole[] };

export function Row(props: Props) {
  const { draft, edit, line, columns } = props;
  const { row, role, cells, typed } = line;
  const filled = cells.filter(Boolean);
  const name = isolate(line.entries.at(0)?.spelling ?? filled.at(0) ?? "");
  const become = (role: RowRole) => () => edit((it) => withRow(it, row, role));
  // Several cells name their columns, at the top or where each column is a group.
  const names = filled.length > 1 && (row === 0 || columnsOf(draft, "words").length > 1);
  const spans = !typed && role !== "entries" && filled.length === 1;
  return (
    <tr data-role={role}>
      {spans ? (
        <Cell {...props} column={cells.indexOf(filled[0])} span={columns.length} />
      ) : (
        columns.map((_, column) => <Cell {...props} column={column} />)
      )}
      <td class="row-controls">
        <div>
          {!typed && (
            <IconButton
              label={t("lists.heading", { name })}
              path={HEADING}
              aria-pressed={isHeading(line)}
              onClick={become(isHeading(line) ? "entries" : names ? "titles" : "heading")}
            />
          )}
          <IconButton
            label={t(role === "unused" ? "lists.restore_row" : "lists.drop_row", { name })}
            path={role === "unused" ? UNDO : CROSS}
            onClick={become(role === "unused" ? "entries" : "unused")}
          />
        </div>
      </td>
    </tr>
  );
}

/** A tap anywhere in a cell opens it. The button inside is there for the keyboard. */
function Cell(props: Props & { column: number; span?: number }) {
  const { draft, line, columns, column, span, onOpen } = props;
  const holds = columns[column];
  const text = line.cells[line.typed ? TYPED_COLUMNS.indexOf(holds) : column] ?? "";
  const entry = line.entries.find((it) => it.column === column);
  const id = `entry-${cellKey({ row: line.row, column })}`;
  const leads = Boolean(span) || column === columns.indexOf("words");
  const opens = isHeading(line) ? Boolean(text) : line.role === "entries" && holds !== "unused";
  const written = {
    class: "text",
    translate: false,
    lang: holds === "words" ? draft.language : "",
  };
  const content = () => {
    if (entry) return <EntryCell {...props} id={id} entry={entry} />;
    if (opens && isHeading(line))
      return (
        <button type="button" id={id} {...written}>
          {text.replace(HEADING_MARK, "") || text}
        </button>
      );
    if (opens && leads && !line.entries.length)
      return (
        <button type="button" id={id} class="note error">
          {t("lists.fault.missing_word")}
        </button>
      );
    return <span {...written}>{text}</span>;
  };
  return (
    <td
      colSpan={span}
      data-role={holds}
      data-flag={entry && flagOf(entry)}
      class={opens ? "opens" : undefined}
      onClick={opens ? () => onOpen(line, column) : undefined}
    >
      {content()}
      {line.role === "unused" && leads && <span class="note">{t("lists.dropped")}</span>}
    </td>
  );
}

function EntryCell({ draft, edit, id, entry }: Props & { id: string; entry: Entry }) {
  const { spelling, verdict, extras } = entry;
  const note = noteOn(entry);
  const better = isDoubtful(entry) && verdict?.suggestion;
  const mended = better && respell(spelling, verdict.word, better);
  const change = (to: Change) => (event: Event) => {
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
