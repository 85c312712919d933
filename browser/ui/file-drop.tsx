import { useState } from "preact/hooks";
import { t } from "../lib/text.ts";
import { useSignal } from "./hooks.ts";
import { Icon } from "./icon.tsx";

export const LARGEST_FILE = 4 * 1024 * 1024;
const UPLOAD = "M12 15V4M7.5 8.5L12 4l4.5 4.5M4 15v5h16v-5";
const FILES = ".xlsx,.xls,.ods,.docx,.csv,.tsv,.txt,.md,.json,.dic,text/*";

interface Props {
  take(file: File): unknown;
  /** The kinds of file, for the browser's chooser and in words. By default, those of a list. */
  accept?: string;
  hint?: string;
}

/** For choosing a spreadsheet, a document or a text file. One may also be dropped on the page. */
export function FileDrop({ take, accept = FILES, hint = t("lists.file_hint") }: Props) {
  const takeFirst = (files: FileList | null) => files?.[0] && take(files[0]);
  const dragging = useDrop(takeFirst);
  return (
    <label class={`file-button drop-zone ${dragging ? "dragging" : ""}`}>
      <input
        type="file"
        class="unseen"
        accept={accept}
        onChange={({ currentTarget: input }) => {
          takeFirst(input.files);
          // Or choosing the same file again would be no change.
          input.value = "";
        }}
      />
      <span>
        <Icon path={UPLOAD} />
        <b>{t("lists.file")}</b>
        <span class="hint">{hint}</span>
      </span>
    </label>
  );
}

/** Takes files that are dropped anywhere on the page, and tells whether any are held over it. */
function useDrop(take: (files: FileList) => unknown): boolean {
  const [dragging, setDragging] = useState(false);
  useSignal((signal) => {
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      if (event.type === "drop") take(event.dataTransfer.files);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, onDrag, { signal });
  }, []);
  return dragging;
}
