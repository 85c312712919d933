/** @import {Choices} from "../legacy/controls.js" */
import { layoutOf } from "../game/keyboard.js";
import { practiceLike } from "../game/new-game.js";
import { explain } from "../lib/errors.ts";
import { field, select, tabs, toggle } from "../legacy/controls.js";
import { openDialog, retitle } from "../legacy/dialog.js";
import { fill, h } from "../lib/dom.ts";
import { getLanguage, getLanguages, getVariant, requestGame } from "../lib/games.ts";
import { changeSettings, onSetting, settings } from "../lib/settings.ts";
import { t } from "../lib/text.ts";
import { loadText } from "../legacy/adapter.js";
import { toast } from "../lib/toast.ts";
import { currentGame, showScreen } from "../shell/router.ts";

const THEMES = ["auto", "light", "dark"];
const DIFFICULTIES = ["normal", "hard", "strict"];

export default async function openSettings() {
  const form = h("div", { class: "stack" }, await controls(currentGame()?.language));
  const dialog = await openDialog({ title: t("core.settings"), content: form, kind: "settings" });
  const closed = new AbortController();
  dialog.addEventListener("close", () => closed.abort());
  /** @param {string} [words] */
  const redraw = async (words) => {
    const fresh = await controls(words);
    const focused = document.activeElement?.id;
    fill(form, fresh);
    retitle(dialog, t("core.settings"));
    if (focused) document.getElementById(focused)?.focus();
  };
  const report = (/** @type {unknown} */ error) => toast(explain(error));
  onSetting(["language"], () => redraw().catch(report), closed.signal);
  onSetting(["interface"], () => redraw(currentGame()?.language).catch(report), closed.signal);
}

/** @param {string} words The language whose keyboard layouts are offered. */
async function controls(words = settings.language) {
  const [languages, language] = await Promise.all([
    getLanguages(),
    getLanguage(words),
    loadText("core", "settings"),
  ]);
  /** @type {Choices} */
  const names = languages.map(({ code, name }) => [code, name]);
  const layouts = select(
    language.layouts.map(({ id, name }) => [id, name]),
    layoutOf(language).id,
    (id) => changeSettings({ layouts: { ...settings.layouts, [words]: id } }),
  );
  const interfaces = select([["", t("settings.same")], ...names], settings.interface, (code) =>
    changeSettings({ interface: code }),
  );
  return [
    h(
      "div",
      { class: "columns" },
      labelled("language", select(names, settings.language, chooseLanguage)),
      labelled("interface", interfaces),
    ),
    difficultyTabs(),
    tabs(
      t("settings.theme"),
      THEMES.map((name) => [name, t(`settings.theme.${name}`)]),
      settings.theme,
      (theme) => changeSettings({ theme }),
      { labelled: true },
    ),
    switchFor("contrast"),
    switchFor("sound"),
    switchFor("music"),
    labelled("layout", layouts),
    matchMedia("(any-pointer: coarse)").matches &&
      switchFor("deviceKeyboard", t("settings.deviceKeyboard.hint")),
  ];
}

/**
 * @param {string} name
 * @param {HTMLElement} control It gets a lasting id, so that it keeps focus when redrawn.
 */
function labelled(name, control) {
  control.id = `setting-${name}`;
  return field(t(`settings.${name}`), control);
}

/**
 * @param {"contrast" | "sound" | "music" | "deviceKeyboard"} name
 * @param {string} [hint]
 */
function switchFor(name, hint) {
  return toggle(
    t(`settings.${name}`),
    settings[name],
    (on) => changeSettings({ [name]: on }),
    hint,
  );
}

function difficultyTabs() {
  const hint = h("span", {}, t(`settings.difficulty.${settings.difficulty}`));
  const choose = (/** @type {string} */ difficulty) => {
    changeSettings({ difficulty });
    fill(hint, t(`settings.difficulty.${difficulty}`));
    applyDifficulty().catch((error) => toast(explain(error)));
  };
  /** @type {Choices} */
  const choices = DIFFICULTIES.map((name) => [name, t(`core.difficulty.${name}`)]);
  return tabs(t("settings.difficulty"), choices, settings.difficulty, choose, {
    labelled: true,
    hint,
  });
}

/**
 * A game keeps its language, so the player is taken to the same kind of game in the new one.
 * @param {string} language
 */
async function chooseLanguage(language) {
  const view = currentGame();
  if (view) {
    const hasDaily = (await getVariant(view.variant))?.modes.includes("daily");
    history.replaceState(null, "", `#/${hasDaily ? "daily" : "practice"}/${view.variant}`);
  }
  changeSettings({ language });
}

/** The game on screen takes a new difficulty until its first move. */
async function applyDifficulty() {
  const view = currentGame();
  if (view?.status !== "playing") return;
  if (!(await getVariant(view.variant))?.difficulties.includes(settings.difficulty)) return;
  if (view.turn > 0) {
    if (view.difficulty !== settings.difficulty) toast(t("settings.next_game"));
    return;
  }
  const { mode, variant, language, date, league, challenge } = view;
  const same = { mode, variant, language, league: league ?? undefined, challenge: challenge?.id };
  const dated = mode === "archive" && date ? { ...same, date } : same;
  const { id } = await requestGame(mode === "practice" ? practiceLike(view) : dated);
  if (id !== view.id) history.replaceState(null, "", `#/game/${id}`);
  await showScreen({ keepDialogs: true });
}
