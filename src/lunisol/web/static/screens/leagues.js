// `#/leagues`: the player's leagues, and founding one.

/** @import {Screen} from "../lib/types.js" */
/** @import {LeagueSummary} from "./scores/types.js" */
import { api, timezone } from "../lib/api.js";
import { field } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { settings } from "../lib/settings.js";
import { t } from "../lib/text.js";
import { form } from "./account/form.js";
import { LONGEST_TITLE, loadLeagueParts } from "./league/common.js";
import { gamePicker } from "./league/game-picker.js";
import { nameField } from "./scores/name.js";

/** @type {Screen} */
export default async function leagues() {
  const [{ leagues: own }, profile] = await Promise.all([
    api("leagues", { query: { timezone } }),
    api("me"),
    loadLeagueParts(),
  ]);
  const list = own.length
    ? h("ul", { class: "league-cards" }, own.map(card))
    : h("p", { class: "muted" }, t("leagues.about"));
  return { title: t("leagues.title"), content: [list, await founding(profile)] };
}

/** @param {LeagueSummary} league */
function card({ id, title, members, owner, to_play }) {
  const facts = [t("leagues.member_count", { count: members }), owner && t("leagues.you_own")];
  return h(
    "li",
    {},
    h(
      "a",
      { class: "card", href: `#/league/${id}` },
      h(
        "span",
        { class: "lines" },
        h("bdi", {}, title),
        h("span", { class: "hint" }, facts.filter(Boolean).join(" · ")),
      ),
      to_play > 0 && h("span", { class: "badge good" }, t("leagues.to_play", { count: to_play })),
    ),
  );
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
