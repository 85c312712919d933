// Words typed on the spot. The host's screen may already be on the wall, so they are blurred.

import { hasCode, Mistake } from "../../../lib/errors.ts";
import { t } from "../../../lib/text.ts";
import { Field, Toggle, VERBATIM, type Controlled } from "../../../ui/fields.tsx";
import { useField } from "../../../ui/hooks.ts";

function readLine(line: string) {
  const [word, ...clue] = line.split(/[=\t]/);
  return { word: word.trim(), clue: clue.join("=").trim() || null };
}

/** A line is a word and its clue, as in "otter = it swims", or words with commas between them. */
const wordsIn = (line: string) =>
  (/[=\t]/.test(line) ? [line] : line.split(/[,;]/)).map(readLine).filter(({ word }) => word);

export const readTyped = (text: string) => text.split("\n").flatMap(wordsIn);

/** The usual text would put the word in plain sight. */
export function sayWhichLine(error: unknown, text: string): never {
  if (!hasCode(error, "invalid_request") || error.problem.cause !== "unplayable_word") throw error;
  const bare = (word: unknown) => `${word}`.normalize().replace(/\s/g, "");
  const isFaulty = ({ word }: { word: string }) => bare(word) === bare(error.problem.word);
  const line = text.split("\n").findIndex((it) => wordsIn(it).some(isFaulty)) + 1;
  throw new Mistake(t("rooms.typed.faulty", { line }));
}

type Props = Omit<Controlled<string>, "label"> & { required?: boolean };

export function TypedWords({ value, onChange, required }: Props) {
  const shown = useField(false);
  return (
    <>
      <Field label={t("rooms.typed")} hint={t("rooms.typed.hint")}>
        {(control) => (
          <textarea
            {...{ ...control, ...VERBATIM, value, required }}
            class={shown.value ? "" : "blurred-words"}
            rows={4}
            autocomplete="off"
            autocapitalize="none"
            onInput={(event) => onChange(event.currentTarget.value)}
          />
        )}
      </Field>
      <Toggle label={t("rooms.typed.show")} {...shown} />
    </>
  );
}
