// `#/NAME/ARG?QUERY` shows what screens/NAME.js returns.

/** @import {Page, Screen} from "../lib/types.js" */
import { ApiError, explain } from "../lib/api.js";
import { fill, find, h, loadSharedStyles } from "../lib/dom.js";
import { interfaceLanguage } from "../lib/settings.js";
import { loadText, t } from "../lib/text.js";
import { drawBar } from "./bar.js";
import { setLoading } from "./loading.js";
import { reloadIfStale } from "./release.js";

let leaving = new AbortController();
/** @type {Page | undefined} */
let current;

/** The view of the game on screen, if there is one. */
export function currentGame() {
  return current?.game?.view();
}

/**
 * Shows the screen that the address names, afresh.
 * @param {{keepDialogs?: boolean}} [options]
 */
export async function showScreen({ keepDialogs = false } = {}) {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  if (!keepDialogs) document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  setLoading(true);
  const page = await build(signal).catch(failure);
  if (page && !page.game) await loadSharedStyles().catch(() => {});
  if (!page || signal.aborted) return;
  present(find("main"), page);
  setLoading(false);
}

/** @param {AbortSignal} signal */
async function build(signal) {
  const [, name, arg, query] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  await loadText("core");
  const decoded = decode(arg);
  if (!/^[a-z-]*$/.test(name) || decoded === null) throw new ApiError(404, { code: "not_found" });
  /** @type {{default: Screen}} */
  const screen = await import(`../screens/${name || "daily"}.js`).catch(async () => {
    const reachable = await reloadIfStale();
    throw new ApiError(0, { code: reachable ? "not_found" : "offline" });
  });
  return screen.default({
    arg: decoded,
    query: new URLSearchParams(query),
    signal,
  });
}

/** @param {string} text */
function decode(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return null;
  }
}

/**
 * @param {HTMLElement} main
 * @param {Page} page
 */
function present(main, page) {
  const focused = document.activeElement?.id;
  current = page;
  document.documentElement.lang = interfaceLanguage();
  document.title = `${page.title} · Lunisol`;
  drawBar(page);
  const heading = h("h1", { tabindex: -1, class: page.game ? "unseen" : null }, page.title);
  fill(
    main,
    page.game
      ? [heading, [page.content].flat()].flat()
      : h("div", { class: "page stack" }, heading, page.content),
  );
  main.scrollTop = 0;
  // A control that redraws its own screen keeps focus, if it has an id.
  const again = focused && document.getElementById(focused);
  (again && main.contains(again) ? again : heading).focus({ preventScroll: true });
  page.shown?.();
}

/**
 * @param {unknown} error
 * @returns {Promise<Page>}
 */
async function failure(error) {
  if (!(error instanceof ApiError)) {
    console.error(error);
    await reloadIfStale();
  }
  const retry = () => location.reload();
  if (error instanceof ApiError && error.code === "offline")
    addEventListener("online", retry, leaving);
  const actions = h(
    "div",
    { class: "actions" },
    h("button", { class: "button primary", onclick: retry }, t("core.retry")),
    h("a", { class: "button", href: "#/games" }, t("core.games")),
  );
  return { title: t("core.failed"), content: [h("p", { role: "alert" }, explain(error)), actions] };
}
