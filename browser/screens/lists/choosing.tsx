// For whatever plays from a kept list: choosing the list or one group, and when clues show.

import { t } from "../../lib/text.ts";
import { Field, Select, type Controlled } from "../../ui/fields.tsx";
import type { Offer } from "../../ui/offer.tsx";
import type { ListSummary } from "./types.ts";

const CLUE_TIMES = [0, 1, 2, 3, 4, 5];
const AT_THE_END = -1;

export interface ListChoice {
  list: string;
  /** Null for the whole list. */
  group: string | null;
}

/** The route of a list's editor, which leads back to this screen. `id` may be "new". */
export function editorRoute(id: string, language?: string): string {
  const query = new URLSearchParams({
    next: location.hash.slice(2),
    ...(language && { language }),
  });
  return `list/${id}?${query}`;
}

let made: string | undefined;

export function handBack(id: string): void {
  made = id;
}

/** The id of the list that was just made for this screen, once. */
export function takeNewList(): string | undefined {
  const id = made;
  made = undefined;
  return id;
}

export const languageName = (code: string, languages: Offer["languages"]) =>
  languages.find((it) => it.code === code)?.name ?? code;

interface ChooserProps extends Pick<Offer, "languages"> {
  id?: string;
  lists: ListSummary[];
  value: ListChoice;
  onChange: (choice: ListChoice) => void;
}

export function ListChooser({ id, lists, languages, value, onChange }: ChooserProps) {
  const chosen = lists.find(({ id }) => id === value.list);
  const mixed = lists.some(({ language }) => language !== lists[0].language);
  const sized = (name: string, count = 0) => `${name} (${count})`;
  return (
    <>
      <Field id={id} label={t("lists.list")}>
        {(control) => (
          <select
            {...control}
            translate={false}
            value={value.list}
            onChange={(event) => onChange({ list: event.currentTarget.value, group: null })}
          >
            {lists.map(({ id, title, language }) => (
              <option value={id}>
                {mixed ? `${title} · ${languageName(language, languages)}` : title}
              </option>
            ))}
          </select>
        )}
      </Field>
      {chosen && chosen.groups.length > 0 && (
        <Field label={t("lists.field.group")}>
          {(control) => (
            <select
              {...control}
              translate={false}
              value={value.group ?? ""}
              onChange={(event) => onChange({ ...value, group: event.currentTarget.value || null })}
            >
              <option value="">{sized(t("lists.whole"), chosen.size)}</option>
              {chosen.groups.map(({ name, size }) => (
                <option value={name}>{sized(name, size)}</option>
              ))}
            </select>
          )}
        </Field>
      )}
    </>
  );
}

/** `after` is a number of guesses, or null for only at the end. */
export function clueTime(after: number | null): string {
  if (after === null) return t("lists.clue.at_end");
  return after ? t("lists.clue.after", { count: after }) : t("lists.clue.at_start");
}

export function ClueChoice({ value, onChange }: Omit<Controlled<number | null>, "label">) {
  // Another program may have chosen a number that is not on offer here.
  const times = [...new Set([...CLUE_TIMES, value ?? 0]), null];
  return (
    <Select
      label={t("lists.clue.label")}
      choices={times.map((after) => [after ?? AT_THE_END, clueTime(after)])}
      value={value ?? AT_THE_END}
      onChange={(after) => onChange(after === AT_THE_END ? null : after)}
    />
  );
}
