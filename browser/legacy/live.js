// Parts of a screen that are fetched again as the player changes a choice.

import { explain } from "../lib/errors.ts";
import { toast } from "../lib/toast.ts";

/**
 * Gives a function that fetches and draws. Of calls that overlap, only the last one draws.
 * @template Answer
 * @param {() => Promise<Answer>} fetchAnswer
 * @param {(answer: Answer) => unknown} draw
 */
export async function liveView(fetchAnswer, draw) {
  let latest = 0;
  draw(await fetchAnswer());
  return async () => {
    const call = (latest += 1);
    try {
      const answer = await fetchAnswer();
      if (call === latest) draw(answer);
    } catch (error) {
      toast(explain(error));
    }
  };
}

/**
 * Writes choices into the address, so that a reload or the Back button finds them again.
 * @param {Record<string, string | null | undefined>} choices
 */
export function keepInAddress(choices) {
  const [path, old] = location.hash.split("?");
  const query = new URLSearchParams(old);
  for (const [name, value] of Object.entries(choices)) {
    if (value) query.set(name, value);
    else query.delete(name);
  }
  history.replaceState(history.state, "", `${path}?${query}`.replace(/\?$/, ""));
}
