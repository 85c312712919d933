// The owner's page for the league's own words.

/** @import {League} from "../leaderboards/types.js" */
import { timezone } from "../../lib/api.ts";
import { api } from "../../legacy/adapter.js";
import { attempt } from "../../legacy/controls.js";
import { confirmDialog } from "../../legacy/dialog.js";
import { h } from "../../lib/dom.ts";
import { t } from "../../lib/text.ts";
import { loadText } from "../../legacy/adapter.js";
import { showScreen } from "../../shell/router.ts";
import { comingNote, section } from "../leagues/common.js";
import { listEditor } from "./list-editor.js";
import { wordChips } from "./list-preview.js";
import { setWords } from "./picks.js";

/** @type {import("../leagues/common.js").LeaguePage} */
export default async function words(league) {
  await loadText("lists");
  if (!league.word_list)
    return [
      section(
        t("lists.title"),
        h("p", { class: "muted" }, t("lists.about")),
        await comingNote(league),
        await listEditor(league, []),
      ),
    ];
  const list = await api(`leagues/${league.id}/list`);
  const [current, picks, editor] = await Promise.all([
    currentList(league, list),
    setWords(league),
    listEditor(league, list.words),
  ]);
  return [current, ...(picks ? [picks] : []), section(t("lists.change"), editor)];
}

/**
 * @param {League} league
 * @param {{language: string, words: string[]}} list
 */
async function currentList(league, { language, words }) {
  const action = t("lists.remove");
  const remove = attempt(async () => {
    if (
      !(await confirmDialog({
        title: action,
        message: t("lists.remove_warning"),
        action,
        danger: true,
      }))
    )
      return;
    await api(`leagues/${league.id}/list`, { method: "DELETE", query: { timezone } });
    await showScreen();
  });
  return section(
    t("lists.title"),
    wordChips(words, language),
    await comingNote(league),
    h(
      "div",
      { class: "card-head" },
      h("p", { class: "hint" }, t("lists.words", { count: words.length })),
      h("button", { class: "button small quiet", onclick: remove }, action),
    ),
  );
}
