// Who is in a league.

/** @import {League, Member, Standings} from "../leaderboards/types.js" */
import { timezone } from "../../lib/api.ts";
import { api } from "../../legacy/adapter.js";
import { attempt } from "../../legacy/controls.js";
import { confirmDialog } from "../../legacy/dialog.js";
import { h } from "../../lib/dom.ts";
import { locale, t } from "../../lib/text.ts";
import { showScreen } from "../../shell/router.ts";
import { playerName } from "../leaderboards/table.js";
import { section } from "./common.js";
import { inviteSection } from "./invite.js";

/** @type {import("./common.js").LeaguePage} */
export default async function members(league) {
  const list = (/** @type {Member[]} */ people) =>
    h(
      "ul",
      { class: "list" },
      [...people].sort(byName).map((member) => row(league, member)),
    );
  const present = section(
    t("leagues.member_count", { count: league.members.length }),
    list(league.members),
  );
  if (!league.owner) return [present, leaving(league)];
  const former = await formerMembers(league);
  return [
    inviteSection(league),
    present,
    ...(former.length ? [section(t("leagues.former"), list(former))] : []),
  ];
}

/**
 * The owner comes first.
 * @param {Member} one
 * @param {Member} other
 */
function byName(one, other) {
  return (
    Number(other.owner) - Number(one.owner) ||
    `${one.name}`.localeCompare(`${other.name}`, locale())
  );
}

/**
 * Those who left, and whose results are still in the standings.
 * @param {League} league
 * @returns {Promise<Member[]>}
 */
async function formerMembers({ id, members: present }) {
  /** @type {Standings} */
  const { entries } = await api(`leagues/${id}/standings`, { query: { period: "all" } });
  return entries
    .filter((entry) => !present.some((member) => member.id === entry.id))
    .map((entry) => ({ id: `${entry.id}`, name: entry.name, owner: false, you: false }));
}

/**
 * @param {League} league
 * @param {Member} member
 */
function row(league, { id, name, owner, you }) {
  const remove = attempt(async () => {
    const title = t("leagues.remove_name", { name: name ?? t("scores.guest") });
    const action = t("leagues.remove");
    if (
      !(await confirmDialog({ title, message: t("leagues.remove_warning"), action, danger: true }))
    )
      return;
    await api(`leagues/${league.id}/members/${id}`, { method: "DELETE" });
    await showScreen();
  });
  const props = {
    class: "button small quiet",
    onclick: remove,
    "aria-describedby": `member-${id}`,
  };
  return h(
    "li",
    {},
    h("span", { class: "lines", id: `member-${id}` }, playerName(name)),
    you && h("span", { class: "badge" }, t("scores.you")),
    owner
      ? h("span", { class: "badge" }, t("leagues.owner"))
      : league.owner && h("button", props, t("leagues.remove")),
  );
}

/** @param {League} league */
function leaving({ id }) {
  const action = t("leagues.leave");
  const leave = attempt(async () => {
    if (
      !(await confirmDialog({
        title: action,
        message: t("leagues.leave_warning"),
        action,
        danger: true,
      }))
    )
      return;
    await api(`leagues/${id}/membership`, { method: "DELETE", query: { timezone } });
    location.replace("#/leagues");
  });
  return h(
    "div",
    { class: "actions" },
    h("button", { class: "button danger", onclick: leave }, action),
  );
}
