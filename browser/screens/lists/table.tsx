// Some of a draft's lines, under the controls that say what each column is.

import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../lib/text.ts";
import { TYPED_COLUMNS, type Line } from "./lines.ts";
import { Row, type Editing } from "./row.tsx";
import type { ColumnRole } from "./types.ts";

const ROLES: ColumnRole[] = [...TYPED_COLUMNS, "unused"];

interface Props extends Editing {
  lines: Line[];
  /** Without it, the lines are typed entries, whose columns are fixed. */
  onColumn?: (column: number, role: ColumnRole) => void;
}

export function Table(props: Props) {
  const { draft, lines, onColumn } = props;
  const frame = useRef<HTMLDivElement>(null);
  const used = (role: ColumnRole, at: number) =>
    role === "words" || draft.typed.some((it) => (at === 1 ? it.clue : it.group));
  const columns = onColumn ? draft.columns : TYPED_COLUMNS.filter(used);
  // On a phone, the words may be several columns in. Their clues may be just before them.
  useLayoutEffect(() => {
    const words = frame.current?.querySelector<HTMLElement>("th[data-role=words]");
    if (!words || words.offsetLeft + words.offsetWidth <= frame.current!.clientWidth * 0.8) return;
    const before = words.previousElementSibling as HTMLElement | null;
    frame.current!.scrollLeft = (before?.dataset.role === "clues" ? before : words).offsetLeft;
  }, []);
  return (
    <div class={`list-table ${onColumn ? "as-read" : ""}`} ref={frame}>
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
