// What can be chosen both when an assignment is set and afterwards: its dates and its pupils.

import { t } from "../../lib/text.ts";
import { TextField, Toggle } from "../../ui/fields.tsx";
import type { SchoolClass } from "./types.ts";

export const LONGEST_TITLE = 80;

/** Null `pupils` is the whole class. Dates are as their fields hold them, so "" is none. */
export interface Terms {
  title: string;
  starts: string;
  ends: string;
  pupils: string[] | null;
}

/** A pupil may have left the class since they were chosen. */
export function termsToSend({ title, starts, ends, pupils }: Terms, schoolClass: SchoolClass) {
  const present = pupils?.filter((id) => schoolClass.pupils.some((it) => it.id === id));
  return { title, starts: starts || null, ends: ends || null, pupils: present ?? null };
}

interface Props {
  schoolClass: SchoolClass;
  terms: Terms;
  onChange: (change: Partial<Terms>) => void;
}

export function TermsFields({ schoolClass, terms, onChange }: Props) {
  const { starts, pupils } = terms;
  const bound = (name: "title" | "starts" | "ends") => ({
    label: t(`assignments.field.${name}`),
    value: terms[name],
    onChange: (value: string) => onChange({ [name]: value }),
  });
  const choose = (id: string, chosen: boolean) =>
    onChange({ pupils: [...(pupils ?? []).filter((it) => it !== id), ...(chosen ? [id] : [])] });
  return (
    <>
      <TextField {...bound("title")} required maxLength={LONGEST_TITLE} />
      <div class="columns">
        <TextField {...bound("starts")} type="date" required />
        <TextField {...bound("ends")} type="date" min={starts} />
      </div>
      <Toggle
        label={t("assignments.field.whole_class")}
        value={!pupils}
        onChange={(whole) => onChange({ pupils: whole ? null : [] })}
      />
      {pupils && (
        <fieldset class="pupil-choice">
          <legend class="unseen">{t("assignments.pupils")}</legend>
          {schoolClass.pupils.map(({ id, name }) => (
            <label key={id} translate={false}>
              <input
                type="checkbox"
                checked={pupils.includes(id)}
                onChange={(event) => choose(id, event.currentTarget.checked)}
              />
              <bdi>{name}</bdi>
            </label>
          ))}
        </fieldset>
      )}
    </>
  );
}
