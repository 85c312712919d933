// Form controls in the shared look. Their styles are in style/forms.css.

/** @import {Child} from "../lib/dom.ts" */
import { explain } from "../lib/errors.ts";
import { h } from "../lib/dom.ts";
import { toast } from "../lib/toast.ts";

/** @typedef {[value: string, label: string][]} Choices */

let made = 0;
const newId = () => `control-${(made += 1)}`;

/**
 * A label above a control, and an optional hint below it.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {Child} [hint]
 */
export function field(label, control, hint) {
  control.id ||= newId();
  return h(
    "div",
    { class: "field" },
    h("label", { for: control.id }, label),
    control,
    describe(control, hint),
  );
}

/**
 * @param {HTMLElement} control
 * @param {Child} hint
 */
function describe(control, hint) {
  if (!hint) return null;
  const note = h("p", { class: "hint", id: newId() }, hint);
  control.setAttribute("aria-describedby", note.id);
  return note;
}

/**
 * A drop-down list. Give it a label with `field`.
 * @param {Choices} choices
 * @param {string} chosen
 * @param {(value: string) => unknown} [onChange]
 */
export function select(choices, chosen, onChange) {
  const options = choices.map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  const list = h("select", {}, options);
  list.addEventListener("change", () => onChange?.(list.value));
  return list;
}

/**
 * A row of tabs for choosing one of a few values. They are radio buttons, so arrow keys work.
 * @param {string} label Only read out, unless `options.labelled`.
 * @param {Choices} choices
 * @param {string} chosen
 * @param {(value: string) => unknown} onChange
 * @param {{labelled?: boolean, hint?: Child}} [options]
 */
export function tabs(label, choices, chosen, onChange, { labelled = false, hint } = {}) {
  const name = newId();
  const radios = choices.map(([value, text]) => {
    const props = {
      type: "radio",
      name,
      value,
      checked: value === chosen,
      onchange: () => onChange(value),
    };
    return h("label", {}, h("input", props), h("span", {}, text));
  });
  const legend = h("legend", { class: labelled ? null : "unseen" }, label);
  const group = h("fieldset", { class: "field" }, legend, h("div", { class: "tabs" }, radios));
  group.append(describe(group, hint) ?? "");
  return group;
}

/**
 * An on/off switch.
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 * @param {Child} [hint]
 */
export function toggle(label, checked, onChange, hint) {
  const input = h("input", { type: "checkbox", role: "switch", id: newId(), checked });
  input.addEventListener("change", () => onChange(input.checked));
  return h(
    "div",
    { class: "toggle" },
    h("label", { for: input.id }, label),
    input,
    describe(input, hint),
  );
}

/**
 * Wraps a click or submit listener: it runs once at a time, and a failure becomes a toast.
 * @param {() => unknown} action
 * @param {string} [part] The text part that explains its error codes.
 */
export function attempt(action, part) {
  let busy = false;
  return async (/** @type {Event | undefined} */ event) => {
    event?.preventDefault();
    if (busy) return;
    busy = true;
    try {
      await action();
    } catch (error) {
      toast(explain(error, part));
    } finally {
      busy = false;
    }
  };
}
