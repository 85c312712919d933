// The end of a game: the word, the figures, sharing, and where to go next.

import { useState } from "preact/hooks";
import { startAnother } from "../game/new-game.ts";
import { api } from "../lib/api.ts";
import { getLeagues, getToday, getVariant } from "../lib/games.ts";
import { once } from "../lib/once.ts";
import { changeSettings, interfaceLanguage, settings } from "../lib/settings.ts";
import { formatNumber, isolate, t } from "../lib/text.ts";
import type { View } from "../lib/types.ts";
import { openWordEnding } from "../screens/assignments/play/ending.tsx";
import { currentGame, go } from "../shell/router.ts";
import { Button } from "../ui/action.tsx";
import { Dialog, openDialog } from "../ui/dialog.tsx";
import { Tabs } from "../ui/fields.tsx";
import { useInterval, useRedraw } from "../ui/hooks.ts";
import { Figures } from "../ui/parts.tsx";
import { Loaded, useResource } from "../ui/resource.tsx";
import { canShare, copyText, shareText } from "../ui/share.tsx";
import { Answers } from "./answers.tsx";

const STYLES = ["emoji", "contrast", "words"] as const;

type Style = (typeof STYLES)[number];

const chosenStyle = (): Style =>
  STYLES.find((it) => it === settings.shareStyle) ?? (settings.contrast ? "contrast" : "emoji");

export default async function openEnding() {
  const view = currentGame();
  if (!view?.ending) return;
  if (view.assignment) return openWordEnding(view, view.assignment);
  if (view.room) return go(`room-results/${view.room.id}`);
  const { id, mode, status, ending } = view;
  const first = chosenStyle();
  const textIn = once(async (style: Style) => {
    const request = { path: { game_id: id }, query: { style, lang: interfaceLanguage() } };
    const answer = api("GET /games/{game_id}/share", request).then(({ text }) => text);
    return style === "emoji" ? answer.catch(() => ending.share) : answer;
  });
  const [variant, leagues] = await Promise.all([
    getVariant(view.variant),
    mode === "daily" ? getLeagues().catch(() => null) : null,
    textIn(first).catch(() => {}), // Fetched ahead, so that the dialog opens at its full size.
  ]);
  if (currentGame()?.id !== id) return;
  // A league may play other games or words than the front page, and a missed day scores nothing.
  const waiting = leagues?.find(({ to_play }) => to_play > 0);
  // Only its members see the results of a game on a league's own words.
  const shutOut = view.league && leagues?.every((league) => league.id !== view.league);
  const hasResults = ["daily", "challenge"].includes(mode) && !shutOut;
  const hasReview = variant?.reviewed && !ending.words_deleted;
  const figures = {
    guesses: formatNumber(view.max_guesses - view.guesses_left),
    score: formatNumber(view.score),
    next: mode === "daily" && <Countdown view={view} />,
  };
  void openDialog(
    (close) => (
      <Dialog
        title={t(`ending.${status}`)}
        kind={`ending ${status}`}
        actions={
          <>
            <Button onClick={() => close()}>{t("core.close")}</Button>
            <Button look="primary" onClick={() => startAnother(view)}>
              {t("core.new_game")}
            </Button>
          </>
        }
      >
        <Answers view={view} {...ending} />
        <Figures part="ending" values={figures} />
        {waiting && (
          <a class="league-waiting" href={`#/league/${waiting.id}`}>
            {t("ending.league", { title: isolate(waiting.title) })}
          </a>
        )}
        <Sharing textIn={textIn} />
        <nav class="actions next" aria-label={t("ending.more")}>
          {hasReview && <a href={`#/review/${id}`}>{t("ending.review")}</a>}
          {hasResults && <a href={`#/results/${id}`}>{t("ending.results")}</a>}
          <a href={`#/stats/${view.variant}?language=${view.language}`}>{t("ending.stats")}</a>
        </nav>
      </Dialog>
    ),
    "ending",
  );
}

function Countdown({ view }: { view: View }) {
  const { value: due } = useResource(async () => {
    const today = await getToday(view.language);
    return today.date <= `${view.date}` ? Date.now() + today.seconds_left * 1000 : 0;
  }, []);
  useInterval(useRedraw(), 1000);
  return <span role="timer">{due === undefined ? "–" : timeUntil(due)}</span>;
}

/** A day on which the clocks go back has more than 24 hours. */
function timeUntil(due: number): string {
  const seconds = Math.ceil((due - Date.now()) / 1000);
  if (seconds <= 0) return t("ending.ready");
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => `${Math.floor(part)}`.padStart(2, "0")).join(":");
}

/** The text is there before its buttons work: browsers share and copy only straight after a click. */
function Sharing({ textIn }: { textIn: (style: Style) => Promise<string> }) {
  const [style, setStyle] = useState(chosenStyle);
  const text = useResource(() => textIn(style), [style]);
  const choose = (shareStyle: Style) => {
    setStyle(shareStyle);
    changeSettings({ shareStyle });
  };
  const sending = (send: typeof copyText) => ({
    busy: !text.value,
    onClick: () => text.value && send(text.value),
  });
  return (
    <div class="sharing">
      <Tabs
        label={t("ending.style")}
        unseenLabel
        choices={STYLES.map((name) => [name, t(`ending.style.${name}`)])}
        value={style}
        onChange={choose}
      />
      <Loaded resource={text} waiting={<div class="share-text" />}>
        {(loaded) => (
          <pre
            class="share-text"
            translate={false}
            tabIndex={0}
            role="group"
            aria-label={t("ending.text")}
          >
            {loaded}
          </pre>
        )}
      </Loaded>
      <div class="share-buttons">
        {canShare && <Button {...sending(shareText)}>{t("ending.share")}</Button>}
        <Button {...sending(copyText)}>{t("ending.copy")}</Button>
      </div>
    </div>
  );
}
