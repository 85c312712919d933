// `#/leagues`: the player's leagues, and founding one.

/** @import {Screen} from "../lib/types.js" */
import { api, timezone } from "../lib/api.js";
import { field } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { getLeagues } from "../lib/games.js";
import { settings } from "../lib/settings.js";
import { t } from "../lib/text.js";
import { form } from "./account/form.js";
import { leagueCards } from "./league/cards.js";
import { LONGEST_TITLE, loadLeagueParts } from "./league/common.js";
import { gamePicker } from "./league/game-picker.js";
import { nameField } from "./scores/name.js";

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
