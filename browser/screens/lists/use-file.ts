// Having the server read a file, or pasted text, into a draft's table.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "../../lib/api.ts";
import { ApiError } from "../../lib/errors.ts";
import { LARGEST_FILE } from "../../ui/file-drop.tsx";
import { HEADING_MARK, LONGEST, withTable } from "./draft.ts";
import { PATIENCE_MS } from "./lines.ts";
import type { Preview } from "./types.ts";
import type { Drafting } from "./use-draft.ts";

/** The bytes go as they are, for the server to decode. */
interface Source {
  bytes: Blob;
  name?: string;
  language: string;
  sheet?: string;
  encoding?: string;
}

export type FileReading = ReturnType<typeof useFile>;

/** Of readings that overlap, only the last counts. The file itself lasts as long as the screen. */
export function useFile({ edit, latest }: Drafting) {
  const [state, setState] = useState<{ asked?: Source; busy?: boolean; error?: unknown }>({});
  const [shown, setShown] = useState<Source & { preview: Preview; title: string }>();
  const turns = useRef(0);

  const read = async (asked: Source) => {
    const turn = (turns.current += 1);
    setState({ asked, busy: true });
    try {
      const { name, language, sheet, encoding } = asked;
      if (asked.bytes.size > LARGEST_FILE) throw new ApiError(413, { code: "too_large" });
      // A copy, since a file that is saved again can no longer be read.
      const bytes = new Blob([await asked.bytes.arrayBuffer()]);
      const request = { query: { language, sheet, encoding }, body: bytes, patience: PATIENCE_MS };
      const preview = await api("POST /lists/preview", request);
      if (turn !== turns.current) return;
      const title = titleOf(preview, name);
      const named = ![shown?.title, ""].includes(latest().title);
      edit((it) => ({ ...withTable(it, preview), language, title: named ? it.title : title }));
      setShown({ ...asked, bytes, preview, title });
      setState({});
    } catch (error) {
      if (turn === turns.current) setState({ asked, error });
    }
  };
  const cancel = () => {
    turns.current += 1;
    setState({});
  };
  useLayoutEffect(() => () => void (turns.current += 1), []);
  return { ...state, shown, read, cancel };
}

/** The list's own title if it has one above its entries, or else the name of its file. */
function titleOf({ rows, layout, sheet, sheets }: Preview, fileName = ""): string {
  const cells = rows.at(0)?.filter(Boolean) ?? [];
  const [, next] = [...rows.keys()].filter((row) => layout.rows[row] === "heading");
  const firstEntry = rows.findIndex((_, row) => (layout.rows[row] ?? "entries") === "entries");
  // A heading with entries of its own, and others after it, is only the first group's.
  const top = layout.rows[0];
  const titled = top === "heading" ? next === undefined || next < firstEntry : top === "unused";
  if (titled && cells.length === 1 && cells[0].length <= LONGEST.title)
    return cells[0].replace(HEADING_MARK, "");
  const name = fileName.replace(/\.\w+$/, "").replaceAll("_", " ");
  return (sheets.length > 1 ? `${name} – ${sheet}` : name).slice(0, LONGEST.title);
}
