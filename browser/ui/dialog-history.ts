// Each open dialog has a history entry, so that Back closes it. The entry has the screen's own
// address, and its state is the number of dialogs open. A screen that `go` opens takes its place.

import { showDialog, type DialogName } from "../shell/dialogs.ts";
import { isLoading, untilLoaded } from "../shell/loading.ts";
import { go, stepping } from "../shell/router.ts";

/** A browser drops a step back, with no event, if the page navigates meanwhile. */
const LONGEST_STEP_MS = 2000;

/** No page can remove the entry that a closed dialog leaves ahead, so it leads to that dialog. */
export const forward: { dialog?: DialogName } = {};

const openDialogs = () => [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")];
const entries = () => Number(history.state);

/** Adds or removes entries until there is one for each open dialog. */
export function matchHistory(): void {
  if (stepping.back) return;
  const wanted = openDialogs().length;
  while (entries() < wanted) history.pushState(entries() + 1, "");
  if (entries() === wanted) return;
  // The screen on its way may yet take the entry's place.
  if (isLoading()) void untilLoaded().then(matchHistory);
  else void stepBackTo(wanted).then(matchHistory);
}

/** Changes the address of the screen under the dialogs, without showing it. */
export async function replaceAddress(route: string): Promise<void> {
  await stepping.back;
  if (entries()) await stepBackTo(0);
  history.replaceState(null, "", `#/${route}`);
  matchHistory();
}

/** A link would by itself leave the dialog's entry behind. */
export function followLink(event: MouseEvent): void {
  const address = (event.target as Element).closest("a[href^='#/']")?.getAttribute("href");
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!address || elsewhere || event.defaultPrevented) return;
  event.preventDefault();
  if (address === location.hash) closeAbove(0);
  else go(address.slice(2));
}

function closeAbove(count: number) {
  for (const dialog of openDialogs().slice(count).reverse()) dialog.close();
}

function stepBackTo(count: number): Promise<void> {
  const over = new AbortController();
  const arrived = new Promise((resolve) => {
    addEventListener("popstate", resolve, { signal: over.signal });
    setTimeout(resolve, LONGEST_STEP_MS);
  });
  history.go(count - entries());
  return (stepping.back = arrived.then(() => {
    over.abort();
    stepping.back = undefined;
  }));
}

addEventListener("popstate", () => {
  if (stepping.back) return;
  const again = entries() > openDialogs().length && forward.dialog;
  closeAbove(entries());
  matchHistory();
  if (again) void showDialog(again);
});
