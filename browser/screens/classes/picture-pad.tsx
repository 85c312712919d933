// Where a pupil taps their three pictures.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../lib/api.ts";
import { hasCode } from "../../lib/errors.ts";
import { isolate, t } from "../../lib/text.ts";
import { ActionError, Button, useAction } from "../../ui/action.tsx";
import { useInterval, useRedraw } from "../../ui/hooks.ts";
import { Page } from "../../ui/page.tsx";
import { LinkButton } from "../../ui/parts.tsx";
import { useOwnDevice } from "./own-device.tsx";
import { IN_A_SECRET, Picture, PICTURE_NAMES, PictureRow } from "./pictures.tsx";
import { ScanButton } from "./scanner.tsx";
import { signIn } from "./signing.ts";
import type { Roll } from "./types.ts";

export function PicturePad({ code, pupil }: { code: string; pupil: Roll["pupils"][number] }) {
  const [tapped, setTapped] = useState<string[]>([]);
  const [pausedUntil, setPausedUntil] = useState(0);
  const own = useOwnDevice(pupil.id);
  const enter = useAction(async (pictures: string[]) => {
    const body = { code, pupil: pupil.id, pictures, own_device: own.value };
    try {
      await signIn((keep, player) =>
        api("POST /sessions/pupil", { body: { ...body, keep }, player }),
      );
    } catch (error) {
      setTapped([]);
      const seconds = pauseIn(error);
      if (!seconds) throw error;
      setPausedUntil(Date.now() + seconds * 1000);
    }
  }, "classes");
  // No picture is in a secret twice, so a double tap counts once.
  const tap = (name: string) => {
    if (tapped.length === IN_A_SECRET || tapped.includes(name)) return;
    const pictures = [...tapped, name];
    enter.reset();
    setTapped(pictures);
    if (pictures.length === IN_A_SECRET) void enter.run(pictures);
  };
  const undo = () => enter.busy || setTapped(tapped.slice(0, -1));
  const notYou = <LinkButton to={`code/${code}`} label={t("account.not_you")} />;
  return (
    <Page title={t("classes.hello", { name: isolate(pupil.name) })} kind="way-in wide">
      {pausedUntil ? (
        <Pause until={pausedUntil} end={() => setPausedUntil(0)} notYou={notYou} />
      ) : (
        <div class="picture-pad">
          <div class="stack">
            <div class="picture-prompt">
              {enter.error ? <ActionError action={enter} /> : <p>{t("classes.tap_pictures")}</p>}
            </div>
            <div aria-live="polite">
              <PictureRow names={tapped} />
            </div>
          </div>
          <div class="picture-keys" role="group" aria-label={t("classes.pictures")}>
            {PICTURE_NAMES.map((name) => (
              <button aria-pressed={tapped.includes(name)} onClick={() => tap(name)}>
                <Picture name={name} />
              </button>
            ))}
          </div>
          <div class="stack">
            <div class="actions">
              <Button onClick={undo}>{t("classes.undo")}</Button>
              {notYou}
            </div>
            {own.field}
          </div>
        </div>
      )}
    </Page>
  );
}

/** The seconds of the pause that a refusal began or met, if any. */
function pauseIn(error: unknown): number {
  if (hasCode(error, "wrong_pictures")) return Number(error.problem.paused_for);
  const isPaused = hasCode(error, "rate_limited") && error.problem.cause === "paused";
  return isPaused ? Number(error.problem.retry_after) : 0;
}

/** The teacher may lift it at any time, so the pupil can always try again. */
function Pause({ until, end, notYou }: { until: number; end(): void; notYou: ComponentChildren }) {
  const redraw = useRedraw();
  useInterval(() => (Date.now() < until ? redraw() : end()), 1000);
  const count = Math.max(1, Math.ceil((until - Date.now()) / 60_000));
  return (
    <div class="card stack pause" role="alert">
      <h2>{t("classes.pause.title")}</h2>
      <p>{t("classes.pause.about", { count })}</p>
      <p>{t("classes.pause.help")}</p>
      <div class="actions">
        <Button look="primary" onClick={end}>
          {t("core.retry")}
        </Button>
        <ScanButton />
        {notYou}
      </div>
    </div>
  );
}
