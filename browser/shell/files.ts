import { h } from "../lib/dom.ts";
import { once } from "../lib/once.ts";
import { loadText } from "../lib/text.ts";

const loadStyles = once(
  () =>
    new Promise((onload, reject) => {
      const href = new URL("screens.css", import.meta.url).href;
      const onerror = () => reject(new Error(`Could not load ${href}`));
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
    }),
);

/** The styles and the text of everything but the first board. */
export function loadScreenFiles(): Promise<unknown> {
  return Promise.all([loadStyles(), loadText("screens")]);
}
