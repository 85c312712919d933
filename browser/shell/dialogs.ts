// The dialogs that the bar and the board open. Each is fetched when it is first wanted.

import type { Confirmation } from "../ui/dialog.tsx";
import { loadScreenFiles } from "./files.ts";
import { reportFailure } from "./release.ts";
import { currentGame } from "./router.ts";

const DIALOGS = {
  ending: () => import("../dialogs/ending.js"),
  help: () => import("../dialogs/help.js"),
  menu: () => import("../dialogs/menu.js"),
  settings: () => import("../dialogs/settings.js"),
};

let opening = false;

export async function showDialog(name: keyof typeof DIALOGS): Promise<void> {
  if (opening || document.querySelector("dialog[open]")) return;
  opening = true;
  try {
    const [{ default: open }] = await Promise.all([DIALOGS[name](), loadScreenFiles()]);
    await open(currentGame()!);
  } catch (error) {
    await reportFailure(error);
  } finally {
    opening = false;
  }
}

/** A confirmation for the board, which has yet to fetch it. If that fails, the answer is no. */
export async function confirmLazily(confirmation: Confirmation): Promise<boolean> {
  if (opening || document.querySelector("dialog[open]")) return false;
  opening = true;
  try {
    const [{ confirm }] = await Promise.all([import("../ui/dialog.tsx"), loadScreenFiles()]);
    return confirm(confirmation);
  } catch (error) {
    await reportFailure(error);
    return false;
  } finally {
    opening = false;
  }
}
