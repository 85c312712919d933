// What the projector and the cards both show.

import { t } from "../../lib/text.ts";
import { onLoopback } from "../../ui/share.tsx";

const door = new URL("class", location.href);

/** Where a class code is typed. A browser that is given no scheme tries https, and then http. */
export const ADDRESS = door.host + door.pathname;

/** In two halves, to be read aloud. */
export function ClassCode({ code }: { code: string }) {
  return (
    <b class="class-code" translate={false}>
      <span>{code.slice(0, 3)}</span>
      <span>{code.slice(3)}</span>
    </b>
  );
}

export function LoopbackWarning({ text = t("classes.loopback") }) {
  return onLoopback ? (
    <p class="hint">
      {text} <code translate={false}>lunisol serve --host 0.0.0.0</code>
    </p>
  ) : null;
}
