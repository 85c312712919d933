// Asking a guest for a name, in the form that needs one.

import { ApiError, explain } from "../lib/errors.ts";
import { api } from "./adapter.js";
import { field } from "./controls.js";
import { h } from "../lib/dom.ts";
import { t } from "../lib/text.ts";
import { loadText } from "./adapter.js";
import { Mistake } from "./form.js";

/**
 * `element` is null for a player who has a name, and `save` then saves only what else it is given.
 * @param {{name: string | null}} profile
 */
export function nameField(profile) {
  const input = h("input", { required: true, autocomplete: "nickname", spellcheck: "false" });
  const save = async (/** @type {{listed?: boolean}} */ more = {}) => {
    const body = profile.name ? more : { name: input.value, ...more };
    if (!Object.keys(body).length) return;
    await api("me", { method: "PATCH", body }).catch(async (error) => {
      if (!(error instanceof ApiError)) throw error;
      await loadText("account");
      throw new Mistake(explain(error, "account"));
    });
  };
  const element = profile.name ? null : field(t("scores.name"), input, t("scores.name_hint"));
  return { element, save };
}
