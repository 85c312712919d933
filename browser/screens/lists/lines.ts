// A draft's rows, with the server's verdict on each cell of words.

import { api } from "../../lib/api.ts";
import { cellKey, columnsOf, type Draft, type Fields, type Place } from "./draft.ts";
import type { ColumnRole, Preview, RowRole, Verdict } from "./types.ts";

/** Enough to send the largest list over a poor connection. */
export const PATIENCE_MS = 120_000;
export const TYPED_COLUMNS: ColumnRole[] = ["words", "clues", "groups"];

export interface Entry extends Fields, Place {
  dropped: boolean;
  /** Whether a person wrote or changed it here, rather than in a file. */
  own: boolean;
  /** The clue and the group, where no cell of the row shows them. */
  extras: string[];
  /** None until the server has seen this spelling. */
  verdict?: Verdict;
}

export interface Line {
  row: number;
  typed: boolean;
  role: RowRole;
  cells: string[];
  entries: Entry[];
}

/** The table that the server is asked about: typed entries are further rows, dropped ones blank. */
export function tableOf(draft: Draft) {
  const columns = [...draft.columns];
  if (!columns.includes("words")) columns.push("words");
  const words = columns.indexOf("words");
  const roles = { ...draft.proposed, ...draft.roles };
  const rows = draft.rows.map((cells, row) =>
    cells.map((cell, column) => (draft.changes[cellKey({ row, column })]?.dropped ? "" : cell)),
  );
  for (const { spelling, dropped } of draft.typed) {
    roles[rows.length] = dropped ? "unused" : "entries";
    rows.push([...Array<string>(words).fill(""), spelling]);
  }
  return { language: draft.language, rows, layout: { columns, rows: roles } };
}

export type Table = ReturnType<typeof tableOf>;

/** A table and its entries. It may be that of an earlier draft. */
export type Checked = Pick<Preview, "language" | "rows" | "layout" | "entries">;

export async function check(table: Table): Promise<Checked> {
  if (!table.rows.length) return { ...table, entries: [] };
  const { layout, entries } = await api("POST /lists/preview/table", {
    body: table,
    patience: PATIENCE_MS,
  });
  return { ...table, layout, entries };
}

export function linesOf(draft: Draft, checked?: Checked): Line[] {
  const verdicts = new Map(checked?.entries.map((it) => [cellKey(it), it]));
  const verdictOn = (place: Place, spelling: string) =>
    checked?.rows[place.row]?.[place.column] === spelling && checked.language === draft.language
      ? verdicts.get(cellKey(place))
      : undefined;
  const words = columnsOf(draft, "words");
  const clues = columnsOf(draft, "clues");

  const inCell = (place: Place): Entry => {
    const cells = draft.rows[place.row];
    const spelling = cells[place.column] ?? "";
    const change = draft.changes[cellKey(place)];
    const read = verdicts.get(cellKey(place));
    const verdict = verdictOn(place, spelling);
    const clueCell = change && clues.length === 1 && words.length === 1 && cells[clues[0]];
    const clue = change?.clue ?? (clueCell || read?.clue) ?? "";
    const group = change?.group ?? read?.group ?? "";
    const extras = [change?.clue ?? "", change?.group ?? ""].filter(Boolean);
    const dropped = change?.dropped ?? false;
    return { ...place, spelling, clue, group, dropped, own: Boolean(change), extras, verdict };
  };
  const table = draft.rows.map((cells, row): Line => {
    const role = draft.roles[row] ?? draft.proposed[row] ?? checked?.layout.rows[row] ?? "entries";
    const filled = role === "entries" ? words.filter((column) => cells[column]?.trim()) : [];
    const entries = filled.map((column) => inCell({ row, column }));
    return { row, typed: false, role, cells, entries };
  });

  const column = checked?.layout.columns.indexOf("words") ?? 0;
  const typed = draft.typed.map(({ spelling, clue, group, dropped }, index): Line => {
    const row = table.length + index;
    const verdict = verdictOn({ row, column }, spelling);
    const entry = { row, column: 0, spelling, clue, group, dropped: false, own: true, extras: [] };
    const entries = dropped || !spelling.trim() ? [] : [{ ...entry, verdict }];
    const role = dropped ? "unused" : "entries";
    return { row, typed: true, role, cells: [spelling, clue, group], entries };
  });
  const lines = [...table, ...typed];
  findDuplicates(lines.flatMap((line) => line.entries));
  return lines;
}

/** A word may come again in another group, and the server has not seen the groups that were typed. */
function findDuplicates(entries: Entry[]): void {
  const firsts = new Map<string, Verdict>();
  const seen = new Set<string>();
  for (const entry of entries) {
    const { verdict, group } = entry;
    if (!verdict || ![null, "duplicate", "blocked"].includes(verdict.left_out)) continue;
    if (!firsts.has(verdict.word)) firsts.set(verdict.word, verdict);
    const key = `${verdict.word} ${group.trim()}`;
    const left_out = seen.has(key) ? "duplicate" : firsts.get(verdict.word)!.left_out;
    entry.verdict = { ...verdict, left_out };
    seen.add(key);
  }
}

export const isHeading = ({ role }: Line) => role === "heading" || role === "titles";

export const isKept = ({ dropped, verdict }: Entry) => !dropped && !verdict?.left_out;

export const isDoubtful = (entry: Entry) =>
  isKept(entry) && Boolean(entry.verdict?.unfamiliar || entry.verdict?.suggestion);

/** How many of a line's entries will not be saved. A line that gives none counts as one. */
export function leftOut(line: Line): number {
  const { entries } = line;
  if (isHeading(line)) return 0;
  return entries.length ? entries.filter((entry) => !isKept(entry)).length : 1;
}
