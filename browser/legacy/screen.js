import { h } from "../lib/dom.ts";
import { loadScreenFiles } from "../shell/files.ts";
import { present } from "../shell/router.ts";

/** Shows a screen that returns its title and elements, or a module that has one. */
export function legacy(screen) {
  return async (route) => {
    if (!screen.length) await loadScreenFiles();
    const page = await (screen.length ? screen : (await screen()).default)(route);
    if (!page) return;
    const { title, game, content, shown } = page;
    const heading = h("h1", { tabindex: -1, class: game ? "unseen" : null }, title);
    const elements = game
      ? [heading, ...content]
      : [h("div", { class: "page stack" }, heading, content)];
    present({ title, game, elements, added: shown }, route.signal);
  };
}
