/** @import {LeagueSummary} from "../leaderboards/types.js" */
import { h } from "../lib/dom.ts";
import { t } from "../lib/text.ts";

/**
 * A link to each league, with how many of today's games are left to play there.
 * @param {LeagueSummary[]} leagues
 */
export async function leagueCards(leagues) {
  return h("ul", { class: "league-cards" }, leagues.map(card));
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
