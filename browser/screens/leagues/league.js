// `#/league/ID`, and its other pages, such as `#/league/ID/members`.

/** @import {Screen} from "../../lib/types.js" */
/** @import {League} from "../leaderboards/types.js" */
import { timezone } from "../../lib/api.ts";
import { api } from "../../legacy/adapter.js";
import { h } from "../../lib/dom.ts";
import { t } from "../../lib/text.ts";
import { loadLeagueParts } from "./common.js";

const PAGES = {
  table: () => import("./overview.js"),
  members: () => import("./members.js"),
  words: () => import("../lists/words.js"),
  settings: () => import("./settings.js"),
};

/** @type {Screen} */
export default async function leagueScreen({ arg, ...route }) {
  const [id, wanted] = arg.split("/");
  /** @type {[League, unknown]} */
  const [league] = await Promise.all([
    api(`leagues/${encodeURIComponent(id)}`, { query: { timezone } }),
    loadLeagueParts(),
  ]);
  /** @type {(keyof typeof PAGES)[]} */
  const names = league.owner ? ["table", "members", "words", "settings"] : ["table", "members"];
  const current = names.find((name) => name === wanted) ?? "table";
  const links = names.map((name) => {
    const href = `#/league/${league.id}${name === "table" ? "" : `/${name}`}`;
    const props = { href, id: `league-${name}`, "aria-current": name === current ? "page" : null };
    return h("a", props, t(`leagues.page.${name}`));
  });
  const sections = await (await PAGES[current]()).default(league, route);
  const nav = h("nav", { class: "league-pages", "aria-label": t("core.league") }, links);
  return { title: league.title, content: [nav, ...sections] };
}
