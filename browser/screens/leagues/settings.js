// The owner's page: the title, the games that count, and the end of the league.

/** @import {League} from "../leaderboards/types.js" */
import { timezone } from "../../lib/api.ts";
import { api } from "../../legacy/adapter.js";
import { attempt, field } from "../../legacy/controls.js";
import { confirmDialog } from "../../legacy/dialog.js";
import { h } from "../../lib/dom.ts";
import { t } from "../../lib/text.ts";
import { toast } from "../../lib/toast.ts";
import { showScreen } from "../../shell/router.ts";
import { form } from "../../legacy/form.js";
import { LONGEST_TITLE, comingNote, latestGames } from "./common.js";
import { gamePicker } from "./game-picker.js";

/** @type {import("./common.js").LeaguePage} */
export default async function settings(league) {
  const title = h("input", {
    required: true,
    maxlength: LONGEST_TITLE,
    autocomplete: "off",
    value: league.title,
  });
  const picker = await gamePicker(latestGames(league));
  const submit = async () => {
    const body = { title: title.value, games: picker.chosen(), timezone };
    await api(`leagues/${league.id}`, { method: "PATCH", body });
    await showScreen();
    toast(t("leagues.saved"));
  };
  const fields = [
    field(t("leagues.league_title"), title),
    picker.element,
    (await comingNote(league)) ?? h("p", { class: "hint" }, t("leagues.next_date")),
  ];
  return [
    h(
      "div",
      { class: "card" },
      form({ action: t("leagues.save"), submit, part: "leagues" }, fields),
    ),
    deleting(league),
  ];
}

/** @param {League} league */
function deleting({ id }) {
  const action = t("leagues.delete");
  const onclick = attempt(async () => {
    if (
      !(await confirmDialog({
        title: action,
        message: t("leagues.delete_warning"),
        action,
        danger: true,
      }))
    )
      return;
    await api(`leagues/${id}`, { method: "DELETE" });
    location.replace("#/leagues");
  });
  return h("div", { class: "actions" }, h("button", { class: "button danger", onclick }, action));
}
