// A list while it is being edited, and each change that can be made to it. All are pure.

import type { ColumnRole, KeptList, Preview, RowRole } from "./types.ts";

export interface Fields {
  spelling: string;
  clue: string;
  group: string;
}

export type Change = Partial<Fields & { dropped: boolean }>;

/** A cell of words. The rows of typed entries are numbered on from the table's. */
export interface Place {
  row: number;
  column: number;
}

export const LONGEST = { title: 60, spelling: 100, clue: 300, group: 60 };
/** As Markdown has it. */
export const HEADING_MARK = /^#+\s*/;
const NOT_IN_THE_TABLE = ["comment", "header"];
export const NO_FIELDS: Fields = { spelling: "", clue: "", group: "" };

export const BLANK = {
  title: "",
  language: "",
  /** That of the kept list that the edits began from. */
  revision: 0,
  /** New at each edit, so that saving again after a lost answer makes no second list. */
  request_id: "",
  /** Whether a new list is past the choice of a file. */
  begun: false,
  pasted: "",
  sheet: "",
  /** What of the file is not in the table. */
  skipped: [] as Preview["notes"],
  rows: [] as string[][],
  columns: [] as ColumnRole[],
  /** The roles of rows: those proposed for the file's own columns, and those that were chosen. */
  proposed: {} as Record<number, RowRole>,
  roles: {} as Record<number, RowRole>,
  /** By cell, the changes that the table itself has no room for. */
  changes: {} as Record<string, Change>,
  /** Whether the table differs from the file, or its layout from the proposal. */
  corrected: false,
  /** Entries that belong to no table, so that no layout affects them. A kept list has only these. */
  typed: [] as (Fields & Change)[],
  /** What is in the form that adds an entry. */
  adding: NO_FIELDS,
};

export type Draft = typeof BLANK;
/** An `unseen` edit is stored, but not drawn or checked until the next that is seen. */
export type Edit = (change: (draft: Draft) => Draft, how?: { unseen: boolean }) => void;

export const cellKey = ({ row, column }: Place) => `${row}-${column}`;

export const columnsOf = ({ columns }: Draft, role: ColumnRole) =>
  [...columns.keys()].filter((column) => columns[column] === role);

export const isEmpty = ({ title, pasted, rows, typed, adding }: Draft) =>
  !(title || pasted || rows.length || typed.length || Object.values(adding).some(Boolean));

export function draftOf({ title, language, revision, entries }: KeptList): Draft {
  const typed = entries.map((it) => ({
    spelling: it.spelling,
    clue: it.clue ?? "",
    group: it.group ?? "",
  }));
  return { ...BLANK, title, language, revision, typed, begun: true };
}

export function withTable(draft: Draft, { sheet, rows, layout, notes }: Preview): Draft {
  const skipped = notes.filter((note) => note.left_out || NOT_IN_THE_TABLE.includes(note.kind));
  const table = { sheet: sheet ?? "", rows, columns: layout.columns, proposed: layout.rows };
  return {
    ...draft,
    ...table,
    skipped,
    pasted: "",
    roles: {},
    changes: {},
    corrected: false,
    begun: true,
  };
}

/** The column that had the role gives it up, unless the words, and so their clues, are in `several`. */
export function withColumn(draft: Draft, column: number, role: ColumnRole, several: boolean) {
  const before = draft.columns[column];
  if (before === role) return draft;
  const shared = role === "unused" || (several && role !== "groups");
  // What was taken for the words is most often their meaning, and the other way round.
  const meaning = role === "words" && (before === "clues" || !draft.columns.includes("clues"));
  const swaps = role === "clues" && before === "words" && !several;
  const columns = draft.columns.map((other, at) => {
    if (at === column) return role;
    if (other !== role || shared) return other;
    return meaning ? "clues" : swaps ? "words" : "unused";
  });
  return { ...draft, columns, proposed: {}, corrected: true };
}

/** Makes every column one of words, or only the first that is. */
export function withSeveralColumns(draft: Draft, several: boolean): Draft {
  const first = draft.columns.indexOf("words");
  const columns = draft.columns.map((role, at) => {
    if (several) return "words";
    return role === "words" && at !== first ? "unused" : role;
  });
  return { ...draft, columns, proposed: {}, corrected: true };
}

export function withRow(draft: Draft, row: number, role: RowRole): Draft {
  if (row >= draft.rows.length)
    return withChange(draft, { row, column: 0 }, { dropped: role === "unused" });
  return { ...draft, roles: { ...draft.roles, [row]: role }, corrected: true };
}

/** Text goes into the table's own cell where it has one, so that it holds under any other layout. */
export function withChange(draft: Draft, place: Place, change: Change): Draft {
  const index = place.row - draft.rows.length;
  if (index >= 0)
    return { ...draft, typed: replaced(draft.typed, index, { ...draft.typed[index], ...change }) };
  const { spelling, ...rest } = change;
  const clues = columnsOf(draft, "clues");
  const cells = draft.columns.map((_, column) => draft.rows[place.row][column] ?? "");
  const kept = { ...draft.changes[cellKey(place)], ...rest };
  if (spelling !== undefined) cells[place.column] = spelling;
  if (rest.clue !== undefined && clues.length === 1 && columnsOf(draft, "words").length === 1) {
    cells[clues[0]] = rest.clue;
    delete kept.clue;
  }
  const changes = { ...draft.changes, [cellKey(place)]: kept };
  const rows = replaced(draft.rows, place.row, cells);
  return withRow({ ...draft, rows, changes }, place.row, "entries");
}

export function withHeading(draft: Draft, { row, column }: Place, text: string, role: RowRole) {
  const rows = replaced(draft.rows, row, replaced(draft.rows[row], column, text));
  return withRow({ ...draft, rows }, row, role);
}

/** Takes the entry from the form that adds one. Its group stays there for the next. */
export function withAdded(draft: Draft): Draft {
  const { typed, adding } = draft;
  if (!adding.spelling.trim()) return draft;
  return { ...draft, typed: [...typed, adding], adding: { ...NO_FIELDS, group: adding.group } };
}

function replaced<Item>(items: Item[], index: number, item: Item): Item[] {
  return items.map((other, at) => (at === index ? item : other));
}
