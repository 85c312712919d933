// Where a new list comes from: a file, pasted text, or nothing.

import { ApiError, explain, hasCode, isFinal } from "../../lib/errors.ts";
import { hasText, isolate, t } from "../../lib/text.ts";
import { Button } from "../../ui/action.tsx";
import { Field, Select, VERBATIM } from "../../ui/fields.tsx";
import { FileDrop } from "../../ui/file-drop.tsx";
import { useField } from "../../ui/hooks.ts";
import { LanguagePicker, type Offer } from "../../ui/offer.tsx";
import type { Drafting } from "./use-draft.ts";
import type { FileReading } from "./use-file.ts";

const ENCODINGS = [
  "windows-1252",
  "windows-1251",
  "mac-roman",
  "mac-cyrillic",
  "koi8-r",
  "utf-8",
  "utf-16",
];

export function Start(props: Drafting & Pick<Offer, "languages"> & { file: FileReading }) {
  const { draft, latest, edit, file, languages } = props;
  const { language, pasted } = draft;
  const readFile = (chosen: File) =>
    file.read({ bytes: chosen, name: chosen.name, language: latest().language });
  const setLanguage = (language: string) => {
    edit((it) => ({ ...it, language }));
    if (file.asked) void file.read({ ...file.asked, language });
  };
  const paste = (pasted: string) => {
    file.cancel();
    edit((it) => ({ ...it, pasted }));
  };
  const readPasted = () =>
    file.busy || file.read({ bytes: new Blob([pasted]), language, encoding: "utf-8" });
  const begin = () => {
    file.cancel();
    edit((it) => ({ ...it, begun: true }));
  };
  return (
    <div class="card stack">
      <LanguagePicker languages={languages} value={language} onChange={setLanguage} />
      <FileDrop take={readFile} />
      {file.asked?.name && <FileProgress file={file} />}
      <Field label={t("lists.paste")} hint={t("lists.paste_hint")}>
        {(control) => (
          <textarea
            {...control}
            {...VERBATIM}
            rows={5}
            autocapitalize="off"
            lang={language}
            translate={false}
            value={pasted}
            onInput={(event) => paste(event.currentTarget.value)}
          />
        )}
      </Field>
      {!file.asked?.name && <FileProgress file={file} />}
      {pasted.trim() ? (
        <Button look="primary" busy={file.busy} onClick={readPasted}>
          {t("lists.continue")}
        </Button>
      ) : (
        <Button onClick={begin}>{t("lists.start_empty")}</Button>
      )}
    </div>
  );
}

/** That a file is being read, or why it was not. If its encoding is in doubt, one can be named. */
export function FileProgress({ file: { asked, busy, error, read } }: { file: FileReading }) {
  const encoding = useField(ENCODINGS[0]);
  if (!asked) return null;
  if (busy)
    return (
      <p class="hint loading" role="status">
        {t("lists.reading")}
      </p>
    );
  // A proxy with a lower limit answers with a status but no code.
  const tooLarge = error instanceof ApiError && error.status === 413;
  const kind = hasCode(error, "bad_list") ? `${error.problem.kind}` : "";
  return (
    <>
      <p class="error" role="alert">
        {asked.name && [<bdi translate={false}>{asked.name}</bdi>, ": "]}
        {tooLarge ? t("lists.too_large") : reason(error, kind)}
      </p>
      {["which_encoding", "bad_bytes"].includes(kind) && (
        <div class="columns">
          <Select
            label={t("lists.encoding")}
            choices={ENCODINGS.map((name) => [name, name])}
            {...encoding}
          />
          <Button onClick={() => read({ ...asked, encoding: encoding.value })}>
            {t("core.retry")}
          </Button>
        </div>
      )}
      {!isFinal(error) && !tooLarge && (
        <Button onClick={() => read(asked)}>{t("core.retry")}</Button>
      )}
    </>
  );
}

function reason(error: unknown, kind: string): string {
  if (!hasCode(error, "bad_list") || !hasText(`lists.unread.${kind}`))
    return explain(error, "lists");
  const { line, text } = error.problem;
  const note = t(`lists.unread.${kind}`, { text: isolate(`${text}`) });
  return line ? t("lists.line", { line, note }) : note;
}
