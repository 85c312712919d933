// `#/leagues`: the player's leagues, and founding one.

/** @import {Screen} from "../../lib/types.js" */
import { timezone } from "../../lib/api.ts";
import { api } from "../../legacy/adapter.js";
import { field } from "../../legacy/controls.js";
import { h } from "../../lib/dom.ts";
import { getLeagues } from "../../lib/games.ts";
import { settings } from "../../lib/settings.ts";
import { t } from "../../lib/text.ts";
import { form } from "../../legacy/form.js";
import { leagueCards } from "../../legacy/cards.js";
import { LONGEST_TITLE, loadLeagueParts } from "./common.js";
import { gamePicker } from "./game-picker.js";
import { nameField } from "../../legacy/name.js";

/** @type {Screen} */
export default async function leagues() {
  const [own, profile] = await Promise.all([getLeagues(), api("me"), loadLeagueParts()]);
  const list = own.length ? await leagueCards(own) : h("p", { class: "muted" }, t("leagues.about"));
  return { title: t("leagues.title"), content: [list, await founding(profile)] };
}

/** @param {{name: string | null}} profile */
async function founding(profile) {
  const title = h("input", {
    required: true,
    maxlength: LONGEST_TITLE,
    autocomplete: "off",
    placeholder: t("leagues.title_example"),
  });
  const name = nameField(profile);
  const picker = await gamePicker([{ variant: "classic", language: settings.language }]);
  const submit = async () => {
    const body = { title: title.value, games: picker.chosen(), timezone };
    await name.save();
    location.hash = `#/league/${(await api("leagues", { body })).id}`;
  };
  return h(
    "section",
    { class: "card" },
    form({ action: t("leagues.create"), submit, part: "leagues" }, [
      h("h2", {}, t("leagues.new")),
      field(t("leagues.league_title"), title),
      name.element,
      picker.element,
    ]),
  );
}
