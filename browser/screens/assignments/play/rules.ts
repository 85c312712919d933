import { t } from "../../../lib/text.ts";
import type { Note } from "../types.ts";

/** What Help says in place of a variant's own rules, which speak of real words and daily games. */
export function assignmentRules(variant: string, { dictionary_only, accents_count }: Note) {
  const names = [
    dictionary_only ? "real_words" : "any_letters",
    accents_count ? "accents" : [],
    variant === "suns" ? "suns" : [],
    "comes_back",
  ];
  return names.flat().map((name) => t(`assignments.rule.${name}`));
}
