// A draft's rows a page at a time, the summary and search that lead to some, and adding more.

import { useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../lib/text.ts";
import { Tabs, TextField, Toggle, VERBATIM } from "../../ui/fields.tsx";
import { Arrow } from "../../ui/icon.tsx";
import { columnsOf, withColumn, withSeveralColumns, type Draft, type Edit } from "./draft.ts";
import { AddEntry, openCell } from "./entry-forms.tsx";
import { bare } from "./letters.tsx";
import { isDoubtful, isKept, leftOut, type Line } from "./lines.ts";
import { Table } from "./table.tsx";

const PAGE = 50;
const FEWEST_SEARCHED = 16;

/** How many of a line's entries each part of the summary counts. */
const COUNTS = {
  all: (line: Line) => line.entries.filter(isKept).length,
  doubtful: (line: Line) => line.entries.filter(isDoubtful).length,
  left_out: leftOut,
};

type Filter = keyof typeof COUNTS;

interface Props {
  draft: Draft;
  edit: Edit;
  lines: Line[];
  /** Whether the verdicts are those of the draft as it is. */
  settled: boolean;
}

export function Rows({ draft, edit, lines, settled }: Props) {
  const [view, setView] = useState({ filter: "all" as Filter, search: "", page: 0 });
  const { filter, search } = view;
  const found = useFound(lines, filter, search, [draft.columns, draft.language], settled);
  const pages = Math.ceil(found.length / PAGE);
  const page = Math.max(0, Math.min(view.page, pages - 1));
  const shown = found.slice(page * PAGE, (page + 1) * PAGE);
  const top = useRef<HTMLDivElement>(null);
  const turnTo = (page: number) => () => {
    setView({ ...view, page });
    top.current?.scrollIntoView();
  };

  const count = (name: Filter) => lines.reduce((sum, line) => sum + COUNTS[name](line), 0);
  const summary = (Object.keys(COUNTS) as Filter[])
    .filter((name) => name === "all" || name === filter || count(name))
    .map((name) => [name, t(`lists.count.${name}`, { count: count(name) })] as const);
  const groups = useMemo(
    () => [...new Set(lines.flatMap((line) => line.entries.map(({ group }) => group)))],
    [lines],
  ).filter(Boolean);
  const several = columnsOf(draft, "words").length > 1;
  const table = { draft, edit, onOpen: openCell.bind(null, { draft, edit, groups }) };
  const read = shown.filter((line) => !line.typed);
  const typed = shown.filter((line) => line.typed);
  return (
    <>
      {lines.length > 0 && (
        <div class="list-tools" ref={top} aria-busy={!settled}>
          {summary.length > 1 ? (
            <Tabs
              label={t("lists.show")}
              unseenLabel
              choices={summary}
              value={filter}
              onChange={(filter) => setView({ filter, search: "", page: 0 })}
            />
          ) : (
            <p class="list-count">{summary[0][1]}</p>
          )}
          {lines.length >= FEWEST_SEARCHED && (
            <TextField
              type="search"
              label={t("lists.find")}
              placeholder={t("lists.find")}
              unseenLabel
              {...VERBATIM}
              value={search}
              onChange={(search) => setView({ ...view, search, page: 0 })}
            />
          )}
        </div>
      )}
      <div class="card-head list-advice">
        {lines.length > 0 && <p class="hint">{t(advice(draft, lines))}</p>}
        {draft.columns.length > 1 && (
          <Toggle
            label={t("lists.several_columns")}
            value={several}
            onChange={(several) => edit((it) => withSeveralColumns(it, several))}
          />
        )}
      </div>
      {shown.length >= FEWEST_SEARCHED && (
        <button type="button" class="unseen skip-rows" onClick={skipRows}>
          {t("lists.skip")}
        </button>
      )}
      {(read.length > 0 || (draft.rows.length > 0 && !typed.length)) && (
        <Table
          {...table}
          lines={read}
          onColumn={(column, role) => edit((it) => withColumn(it, column, role, several))}
        />
      )}
      {typed.length > 0 && <Table {...table} lines={typed} />}
      <p class={lines.length && !found.length ? "nothing" : "unseen"} role="status">
        {(search || filter !== "all") && t("lists.rows_found", { count: found.length })}
      </p>
      {pages > 1 && (
        <div class="list-pages">
          <Arrow to="earlier" label={t("lists.earlier")} step={page > 0 && turnTo(page - 1)} />
          <span role="status">{t("lists.page", { page: page + 1, pages })}</span>
          <Arrow to="later" label={t("lists.later")} step={page < pages - 1 && turnTo(page + 1)} />
        </div>
      )}
      <AddEntry
        {...{ draft, edit, groups }}
        onAdded={() => setView({ filter: "all", search: "", page: Infinity })}
      />
    </>
  );
}

/** The lines that were asked for. One that is mended stays in sight until the next choice. */
function useFound(
  lines: Line[],
  filter: Filter,
  search: string,
  layout: unknown[],
  settled: boolean,
) {
  const seen = useMemo(() => new Set<number>(), [filter, search, ...layout]);
  const text = search.trim().toLowerCase();
  return useMemo(() => {
    const letters = /\d/.test(text) ? "" : bare(text);
    const has = (cell: string) =>
      cell.toLowerCase().includes(text) || (letters && bare(cell).includes(letters));
    const matches = (line: Line) =>
      (filter === "all" || COUNTS[filter](line)) && (!text || line.cells.some(has));
    const found = lines.filter((line) => seen.has(line.row) || matches(line));
    if (settled) for (const { row } of found) seen.add(row);
    return found;
  }, [lines, seen, settled]);
}

const skipRows = () => document.getElementById("add-spelling")?.focus();

function advice({ rows, columns }: Draft, lines: Line[]): string {
  if (!rows.length) return "lists.advice.entries";
  if (!columns.includes("words")) return "lists.advice.no_words";
  const verdicts = lines.flatMap((line) => line.entries.map(({ verdict }) => verdict));
  const foreign = verdicts.filter((it) => it?.unfamiliar || it?.left_out === "bad_letters").length;
  return foreign > 2 && foreign > verdicts.length / 2
    ? "lists.advice.language"
    : "lists.advice.table";
}
