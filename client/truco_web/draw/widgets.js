// Buttons and forms.

/** @import { Attributes, Child, Markup } from "./dom.js" */
import { tidied } from "../session/draft.js";
import { splitWhereItDiffers } from "../words/names.js";
import { t } from "../words/texts.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @type {(label: Child, press: () => unknown, attributes?: Attributes) => Markup} */
export function button(label, press, attributes = {}) {
  /** @param {Event} event */
  function onclick(event) {
    // A clicked card must not keep the focus, or the Enter that opens the chat would throw it.
    const byPointer = /** @type {MouseEvent} */ (event).detail > 0;
    if (byPointer) /** @type {HTMLElement} */ (event.currentTarget).blur();
    press();
  }
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/** @type {(label: string, drawing: Child, press: () => unknown, more?: Attributes) => Markup} */
export const iconButton = (label, drawing, press, more) =>
  button(drawing, press, { class: "round", "aria-label": label, title: label, ...more });

/** @param {string} label */
export const submitButton = (label) => h("button", { class: "primary" }, label);

/**
 * A name for a box of any width. Of two that begin alike, it is the start that is cut.
 * @type {(names: string[], seat: number) => Markup}
 */
export function fittedName(names, seat) {
  const [shared, own] = splitWhereItDiffers(names, seat);
  const start = shared && h("span", { class: "shared" }, shared);
  return h("span", { class: "fitted" }, start, h("span", {}, own));
}

/** Marks what the rivals didn't hear. */
export const teamOnlyMark = () =>
  h(
    "i",
    {
      class: "team-only",
      role: "img",
      "aria-label": t("talk.team_only"),
      title: t("talk.team_only"),
    },
    icon("lock"),
  );

/**
 * Shown only where there is a keyboard.
 * @param {string} key
 */
export const keyHint = (key) => h("kbd", { class: "hint", "aria-hidden": "true" }, keyCap(key));

/** @param {string} key */
export const keyCap = (key) => ({ left: "←", right: "→", up: "↑", down: "↓" })[key] ?? key;

/**
 * @param {(value: (name: string) => string) => unknown} submit
 * @param {Child[]} children
 */
export function form(submit, ...children) {
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const element = /** @type {HTMLFormElement} */ (event.currentTarget);
    const data = new FormData(element);
    submit((name) => tidied(String(data.get(name) ?? "")));
  }
  return h("form", { onsubmit, autocomplete: "off" }, ...children);
}

/** @type {(label: string, attributes: Attributes) => Markup} */
export const field = (label, attributes) =>
  h("label", { class: "field" }, h("span", {}, label), h("input", attributes));

/**
 * One of a few values, as a row of radio buttons.
 * @template {string | number | boolean} T
 * @param {{name: string, legend: string, values: readonly T[], chosen: T, label: (value: T) => string,
 *   pick: (value: T) => void}} options
 */
export function choice({ name, legend, values, chosen, label, pick }) {
  const options = values.map((value) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name,
        value: String(value),
        checked: value === chosen,
        "data-repeats": true,
        onclick: () => pick(value),
      }),
      h("span", {}, label(value)),
    ),
  );
  return h(
    "div",
    { class: "choice", role: "radiogroup", "aria-label": legend, key: name },
    h("span", {}, legend),
    h("div", {}, options),
  );
}
