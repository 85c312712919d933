// The first tap of a double tap may change the screen, or open or close a dialog. The second is
// then ignored, since it lands on a control that the player has not seen.

/** The two taps of a double tap are at most this far apart. */
export const DOUBLE_TAP_MS = 500;
const FINGER_PX = 24;

export function guardDoubleTaps(): void {
  let first: MouseEvent | undefined;
  let control: Element | null;
  const onClick = (tap: MouseEvent) => {
    if (!tap.detail) return; // A key or a script has clicked.
    if (first && repeats(tap, first) && control && isOutOfReach(control)) {
      tap.stopPropagation();
      tap.preventDefault();
      return;
    }
    first = tap;
    control = (tap.target as Element).closest("a, button, .opens");
  };
  addEventListener("click", onClick, { capture: true });
}

/** The system counts a mouse's clicks, but not always a finger's. */
function repeats(tap: MouseEvent, first: MouseEvent) {
  return (
    (tap.detail > 1 || matchMedia("(pointer: coarse)").matches) &&
    tap.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(tap.x - first.x, tap.y - first.y) < FINGER_PX
  );
}

function isOutOfReach(element: Element) {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  return !(dialog ?? document).contains(element);
}
