// What the server understood of a list, in the player's language.

import { ApiError, explain, hasCode, type Problem } from "../../lib/errors.ts";
import type { Answer } from "../../lib/routes.ts";
import { hasText, isolate, t } from "../../lib/text.ts";
import { Button } from "../../ui/action.tsx";
import { Select } from "../../ui/fields.tsx";
import { useField } from "../../ui/hooks.ts";
import { Bullets } from "../../ui/parts.tsx";

type Preview = Answer<"POST /leagues/{league_id}/list/preview">;
type Note = Preview["notes"][number];

const MOST_CHIPS = 60;
const ENCODINGS = [
  "windows-1252",
  "windows-1251",
  "mac-roman",
  "mac-cyrillic",
  "koi8-r",
  "utf-8",
  "utf-16",
];

export function WordChips({ words, language }: { words: string[]; language: string }) {
  const chips = (some: string[]) => (
    <ul class="actions chips" lang={language} translate={false}>
      {some.map((word) => (
        <li>{word}</li>
      ))}
    </ul>
  );
  const rest = words.slice(MOST_CHIPS);
  return (
    <div>
      {chips(words.slice(0, MOST_CHIPS))}
      {rest.length > 0 && (
        <details class="fold">
          <summary>{t("lists.and_more", { count: rest.length })}</summary>
          {chips(rest)}
        </details>
      )}
    </div>
  );
}

export function ListPreview(props: Preview & { fileName?: string }) {
  const { words, language, unfamiliar, notes, more_notes, fileName } = props;
  return (
    <>
      <h3>
        {t("lists.found", { count: words.length })}
        {fileName && ` · ${fileName}`}
      </h3>
      <WordChips words={words} language={language} />
      {unfamiliar.length > 0 && (
        <>
          <h3>{t("lists.unfamiliar")}</h3>
          <p class="hint">{t("lists.unfamiliar_hint")}</p>
          <WordChips words={unfamiliar} language={language} />
        </>
      )}
      <Notes title={t("lists.left_out")} notes={notes.filter((note) => note.left_out)} />
      <Notes title={t("lists.understood")} notes={notes.filter((note) => !note.left_out)} />
      {more_notes > 0 && <p class="hint">{t("lists.and_more", { count: more_notes })}</p>}
    </>
  );
}

/** Why a list was not read. If its encoding is in doubt, the player can name one. */
export function ListFault(props: { error: unknown; onEncoding: (encoding: string) => void }) {
  const { error, onEncoding } = props;
  const encoding = useField(ENCODINGS[0]);
  // The refusal has the members of a note, and the notes made up to there.
  const fault = hasCode(error, "bad_list") && (error.problem as Problem & Note & { notes: Note[] });
  // A proxy with a lower limit answers with a status but no code.
  const tooLarge = error instanceof ApiError && error.status === 413;
  const reason = tooLarge ? t("leagues.error.too_large") : explain(error, "leagues");
  return (
    <>
      <p class="error" role="alert">
        {fault ? inWords(fault) : reason}
      </p>
      {fault && <Notes notes={fault.notes.filter((note) => note.left_out)} />}
      {fault && ["which_encoding", "bad_bytes"].includes(fault.kind) && (
        <div class="columns">
          <Select
            label={t("lists.encoding")}
            choices={ENCODINGS.map((name) => [name, name])}
            {...encoding}
          />
          <Button onClick={() => onEncoding(encoding.value)}>{t("core.retry")}</Button>
        </div>
      )}
    </>
  );
}

function Notes({ title, notes }: { title?: string; notes: Note[] }) {
  if (!notes.length) return null;
  return (
    <>
      {title && <h3>{title}</h3>}
      <Bullets kind="notes" items={notes.map(inWords)} />
    </>
  );
}

function inWords({ kind, line, text, detail }: Note): string {
  if (!hasText(`lists.note.${kind}`)) return detail;
  const note = t(`lists.note.${kind}`, { text: isolate(text) });
  return line ? t("lists.line", { line, note }) : note;
}
