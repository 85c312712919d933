import { useState } from "preact/hooks";
import { layoutOf } from "../game/keyboard.ts";
import { practiceLike } from "../game/new-game.ts";
import { explain } from "../lib/errors.ts";
import { getLanguage, getLanguages, getVariant, getVariants, requestGame } from "../lib/games.ts";
import {
  changeSettings,
  interfaceLanguage,
  onSetting,
  settings,
  type Settings,
} from "../lib/settings.ts";
import { loadText, t } from "../lib/text.ts";
import { toast } from "../lib/toast.ts";
import type { Difficulty } from "../lib/types.ts";
import { layoutLanguage } from "../screens/assignments/play/keys.ts";
import { currentGame, showScreen } from "../shell/router.ts";
import { replaceAddress } from "../ui/dialog-history.ts";
import { Dialog, openDialog } from "../ui/dialog.tsx";
import { Select, Tabs, Toggle } from "../ui/fields.tsx";
import { useRedraw, useSignal } from "../ui/hooks.ts";
import { Loaded, useResource } from "../ui/resource.tsx";

const THEMES = ["auto", "light", "dark"];
const DIFFICULTIES: Difficulty[] = ["normal", "hard", "strict"];

export default async function openSettings() {
  const words = currentGame()?.language ?? settings.language;
  const [languages] = await Promise.all([getLanguages(), layoutsFor(words), getVariants()]);
  const names = languages.map(({ code, name }): [string, string] => [code, name]);
  void openDialog(() => <SettingsDialog names={names} firstWords={words} />, "settings");
}

/** The language whose keyboard layouts are offered. An assignment keeps its own words. */
async function layoutsFor(words: string) {
  const view = currentGame();
  if (!view?.assignment) return getLanguage(words);
  return layoutLanguage(await getLanguage(view.language), getLanguage);
}

function SettingsDialog({ names, firstWords }: { names: [string, string][]; firstWords: string }) {
  const [words, setWords] = useState(firstWords);
  const [inAssignment] = useState(Boolean(currentGame()?.assignment));
  const language = useResource(
    () => layoutsFor(words),
    [words, inAssignment && interfaceLanguage()],
  );
  const redraw = useRedraw();
  useSignal((signal) => {
    onSetting(Object.keys(settings) as (keyof Settings)[], () => redraw(), signal);
    onSetting(["language"], () => setWords(settings.language), signal);
    onSetting(["language", "interface"], () => loadText("screens").then(redraw), signal);
  }, []);
  return (
    <Dialog title={t("core.settings")} kind="settings">
      <div class="stack">
        <div class="columns">
          <Select {...bound("language")} choices={names} onChange={chooseLanguage} />
          <Select {...bound("interface")} choices={[["", t("settings.same")], ...names]} />
        </div>
        {!inAssignment && (
          <Tabs
            {...bound("difficulty")}
            choices={DIFFICULTIES.map((name) => [name, t(`core.difficulty.${name}`)])}
            hint={t(`settings.difficulty.${settings.difficulty}`)}
            onChange={(name) => chooseDifficulty(name).catch((error) => toast(explain(error)))}
          />
        )}
        <Tabs {...bound("theme")} choices={THEMES.map((it) => [it, t(`settings.theme.${it}`)])} />
        <Toggle {...bound("contrast")} />
        <Toggle {...bound("sound")} />
        <Toggle {...bound("music")} />
        <Loaded resource={language}>
          {(loaded) => (
            <Select
              label={t("settings.layout")}
              choices={loaded.layouts.map(({ id, name }) => [id, name])}
              value={layoutOf(loaded).id}
              onChange={(id) =>
                changeSettings({ layouts: { ...settings.layouts, [loaded.code]: id } })
              }
            />
          )}
        </Loaded>
        {matchMedia("(any-pointer: coarse)").matches && (
          <Toggle {...bound("deviceKeyboard")} hint={t("settings.deviceKeyboard.hint")} />
        )}
      </div>
    </Dialog>
  );
}

/** The properties of a control that shows and changes a setting. */
function bound<Name extends keyof Settings>(name: Name) {
  const onChange = (value: Settings[Name]) => changeSettings({ [name]: value });
  return { label: t(`settings.${name}`), value: settings[name], onChange };
}

/** A game keeps its language, so the player is taken to the same kind of game in the new one. */
async function chooseLanguage(language: string) {
  const view = currentGame();
  if (view && !view.assignment) {
    const hasDaily = (await getVariant(view.variant))?.modes.includes("daily");
    await replaceAddress(`${hasDaily ? "daily" : "practice"}/${view.variant}`);
  }
  changeSettings({ language });
}

/** The game on screen takes a new difficulty until its first move. */
async function chooseDifficulty(difficulty: Difficulty) {
  changeSettings({ difficulty });
  const view = currentGame();
  if (view?.status !== "playing") return;
  if (!(await getVariant(view.variant))?.difficulties.includes(difficulty)) return;
  if (view.turn > 0) {
    if (view.difficulty !== difficulty) toast(t("settings.next_game"));
    return;
  }
  const { mode, variant, language, date, league, challenge } = view;
  const same = { mode, variant, language, league: league ?? undefined, challenge: challenge?.id };
  const dated = date ? { ...same, date } : same;
  const { id } = await requestGame(mode === "practice" ? practiceLike(view) : dated);
  if (id !== view.id) await replaceAddress(`game/${id}`);
  await showScreen({ keepDialogs: true });
}
