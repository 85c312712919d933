// What the server understood of a list, in the player's language.

/** @import {ListNote, ListPreview} from "../leaderboards/types.js" */
import { ApiError, explain } from "../../lib/errors.ts";
import { h } from "../../lib/dom.ts";
import { hasText, t } from "../../lib/text.ts";

const MOST_CHIPS = 60;

/**
 * @param {string[]} words
 * @param {string} language
 */
export function wordChips(words, language) {
  const chips = (/** @type {string[]} */ some) =>
    h(
      "ul",
      { class: "chips", lang: language },
      some.map((word) => h("li", {}, word)),
    );
  const rest = words.slice(MOST_CHIPS);
  const summary = h("summary", {}, t("lists.and_more", { count: rest.length }));
  return h(
    "div",
    {},
    chips(words.slice(0, MOST_CHIPS)),
    rest.length > 0 && h("details", { class: "fold" }, summary, chips(rest)),
  );
}

/**
 * @param {string} fileName
 * @param {ListPreview} preview
 */
export function listPreview(fileName, { words, language, unfamiliar, notes, more_notes }) {
  const leftOut = notes.filter((note) => note.left_out);
  const understood = notes.filter((note) => !note.left_out);
  const heading = (/** @type {string} */ text) => h("h3", {}, text);
  return [
    heading([t("lists.found", { count: words.length }), fileName].filter(Boolean).join(" · ")),
    wordChips(words, language),
    ...(unfamiliar.length
      ? [
          heading(t("lists.unfamiliar")),
          h("p", { class: "hint" }, t("lists.unfamiliar_hint")),
          wordChips(unfamiliar, language),
        ]
      : []),
    ...(leftOut.length ? [heading(t("lists.left_out")), noteList(leftOut)] : []),
    ...(understood.length ? [heading(t("lists.understood")), noteList(understood)] : []),
    more_notes > 0 && h("p", { class: "hint" }, t("lists.and_more", { count: more_notes })),
  ];
}

/** @param {unknown} error */
export function listFault(error) {
  const unread = error instanceof ApiError && error.code === "bad_list";
  const problem = /** @type {ListNote & {notes: ListNote[]} | null} */ (
    unread ? error.problem : null
  );
  const causes = problem?.notes.filter((note) => note.left_out) ?? [];
  return [
    h(
      "p",
      { class: "error", role: "alert" },
      problem ? inWords(problem) : explain(error, "leagues"),
    ),
    causes.length > 0 && noteList(causes),
  ];
}

/** @param {ListNote[]} notes */
function noteList(notes) {
  return h(
    "ul",
    { class: "notes" },
    notes.map((note) => h("li", {}, inWords(note))),
  );
}

/** @param {ListNote} note */
function inWords({ kind, line, text, detail }) {
  if (!hasText(`lists.note.${kind}`)) return detail;
  const note = t(`lists.note.${kind}`, { text: `\u2068${text}\u2069` });
  return line ? t("lists.line", { line, note }) : note;
}
