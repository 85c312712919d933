// The wall has no bar. These stand in for it, small, in a corner.

import { changeSettings, onSetting, settings } from "../../../lib/settings.ts";
import { t } from "../../../lib/text.ts";
import { ICONS } from "../../../shell/bar.ts";
import { showDialog } from "../../../shell/dialogs.ts";
import { useRedraw, useSignal } from "../../../ui/hooks.ts";
import { IconButton } from "../../../ui/icon.tsx";
import { ControlsButton } from "../hosting/controls.tsx";
import type { Live } from "../live/hooks.ts";

const CORNERS = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";

let walls = 0;

const toggleFullScreen = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();

export function Tools({ live }: Live) {
  const redraw = useRedraw();
  useSignal((signal) => onSetting(["sound"], redraw, signal), []);
  return (
    <div class="wall-tools">
      <IconButton label={t("core.menu")} path={ICONS.menu} onClick={() => showDialog("menu")} />
      <IconButton
        label={t("core.mute")}
        path={settings.sound ? ICONS.sound : ICONS.muted}
        aria-pressed={!settings.sound}
        onClick={() => changeSettings({ sound: !settings.sound })}
      />
      {document.fullscreenEnabled && (
        <IconButton label={t("rooms.full_screen")} path={CORNERS} onClick={toggleFullScreen} />
      )}
      <ControlsButton live={live} />
    </div>
  );
}

/** Takes the bar away, and keeps a screen that nobody touches from going to sleep. */
export function useWholeScreen(): void {
  useSignal((signal) => {
    const stayAwake = async () => {
      // A browser may refuse, as on a low battery, and lets go whenever the tab is hidden.
      const lock = await navigator.wakeLock?.request().catch(() => undefined);
      if (signal.aborted) void lock?.release();
      signal.addEventListener("abort", () => lock?.release());
    };
    void stayAwake();
    document.addEventListener("visibilitychange", stayAwake, { signal });
    // Counted, since one room's wall is drawn before the last one's is taken away.
    document.body.classList.toggle("has-wall", (walls += 1) > 0);
    signal.addEventListener("abort", () =>
      document.body.classList.toggle("has-wall", (walls -= 1) > 0),
    );
  }, []);
}
