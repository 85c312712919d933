// Forms whose mistakes stay on the page, beside the button, until they are put right.

/** @import {Leaf, Props} from "../lib/dom.ts" */
import { ApiError, explain, Mistake } from "../lib/errors.ts";
import { attempt, field } from "./controls.js";
import { h, iconButton } from "../lib/dom.ts";
import { t } from "../lib/text.ts";

const EYE = "M2.5 12C7 4 17 4 21.5 12 17 20 7 20 2.5 12M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5";

/** Text that is not prose, which a phone must not correct. */
export const VERBATIM = { autocorrect: "off", spellcheck: "false" };

export { Mistake };

/**
 * @param {object} options
 * @param {string} options.action The button's label.
 * @param {() => Promise<unknown>} options.submit
 * @param {string} [options.part] The text part that explains its error codes.
 * @param {string} [options.look] The button's class.
 * @param {Leaf[]} fields
 */
export function form({ action, submit, part = "account", look = "primary" }, fields) {
  const problem = h("p", { class: "error", role: "alert", hidden: true });
  const show = (/** @type {string} */ message) => {
    problem.hidden = !message;
    problem.textContent = message;
  };
  const onsubmit = attempt(async () => {
    show("");
    await submit().catch((error) => show(describe(error, part)));
  });
  const button = h("button", { class: `button ${look}` }, action);
  return h("form", { class: "stack", onsubmit, oninput: () => show("") }, fields, problem, button);
}

/**
 * @param {unknown} error
 * @param {string} part
 */
function describe(error, part) {
  if (error instanceof Mistake) return error.message;
  if (error instanceof ApiError && error.code === "rate_limited" && part === "account") {
    return t("account.wait", { count: Math.ceil(error.problem.retry_after / 60) });
  }
  return explain(error, part);
}

/**
 * A password with a button that shows it: there is no e-mail to undo a slip of the finger.
 * @param {string} label
 * @param {Props} props
 * @param {string} [hint]
 */
export function passwordField(label, props, hint) {
  const input = h("input", {
    type: "password",
    required: true,
    autocapitalize: "off",
    ...VERBATIM,
    ...props,
  });
  const eye = iconButton(t("account.show_password"), EYE, () => {
    input.type = input.type === "password" ? "text" : "password";
    eye.ariaPressed = `${input.type === "text"}`;
  });
  eye.ariaPressed = "false";
  const element = field(label, input, hint);
  element.classList.add("password-field");
  input.after(eye);
  return { input, element };
}

/**
 * @param {string} value
 * @param {string} placeholder
 */
export function codeInput(value, placeholder) {
  const typing = { autocomplete: "one-time-code", autocapitalize: "characters", ...VERBATIM };
  return h("input", { class: "code-input", required: true, value, placeholder, ...typing });
}
