import { STALL_MS } from "./game/outbox/courier.ts";
import { sendWaiting } from "./game/outbox/couriers.ts";
import { find } from "./lib/dom.ts";
import { onSetting, settings } from "./lib/settings.ts";
import { watch } from "./lib/storage.ts";
import { guardDoubleTaps } from "./shell/double-tap.ts";
import { installWorker, reportFailure } from "./shell/release.ts";
import { showScreen } from "./shell/router.ts";
import { enableSound } from "./sound/sound.ts";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function applyTheme() {
  const root = document.documentElement;
  const dark = settings.theme === "auto" ? systemIsDark.matches : settings.theme === "dark";
  root.dataset.theme = dark ? "dark" : "light";
  root.toggleAttribute("data-contrast", settings.contrast);
  find("meta[name=theme-color]").setAttribute("content", getComputedStyle(root).backgroundColor);
}

// The page takes that notice away in a browser that is new enough.
if (!document.querySelector(".too-old")) {
  applyTheme();
  enableSound();
  guardDoubleTaps();
  systemIsDark.addEventListener("change", applyTheme);
  onSetting(["theme", "contrast"], applyTheme);
  onSetting(["language", "interface", "layouts"], () => showScreen({ keepDialogs: true }));
  addEventListener("unhandledrejection", (event) => reportFailure(event.reason));
  addEventListener("hashchange", () => showScreen());
  addEventListener("online", sendWaiting);
  // Another tab sends its own moves, unless it is closed first.
  watch("move:", () => setTimeout(sendWaiting, STALL_MS));
  if (history.state) history.go(-history.state); // A reload has closed these entries' dialogs.
  void showScreen().then(installWorker);
}
