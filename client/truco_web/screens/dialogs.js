// The one dialog that may lie over the page.

/** @import { Child } from "../draw/dom.js" */
/** @import { Update } from "../network/protocol.js" */
/** @import { Control } from "../session/gate.js" */
import { h } from "../draw/dom.js";
import { button, keyHint } from "../draw/widgets.js";
import { NO_KEY, YES_KEYS } from "../session/conventions.js";
import { change, gate, state } from "../session/state.js";
import { currentLanguage, t } from "../words/texts.js";

/**
 * @typedef {object} Dialog
 * @property {() => string} title
 * @property {() => Child} body
 * @property {() => Child} [preface] What it takes to answer it, which stays in view above the body.
 * @property {(place: Update) => boolean} [isValid] It closes once this is false, or with no table.
 * @property {() => boolean} [holds] The same, for one that needs no table.
 * @property {Record<string, Control>} [keys]
 * @property {() => void} [closed]
 * @property {() => unknown} [reload] It shows some of the history, and this reads that again.
 * @property {boolean} [confirms] It asks for a yes or a no, so no other question is shown in it.
 * @property {boolean} [resumes] It reopens after a confirmation that it asked for.
 * @property {number} [scrolledTo] Where it was left, for when it comes back.
 * @property {Dialog | null} [parent] The dialog that it was opened from, and that Back leads to.
 */

/** @type {Dialog | null} */
let dialog = null;

export const currentDialog = () => dialog;

/** @param {Dialog | null} wanted */
export function openDialog(wanted) {
  dialog?.closed?.();
  dialog = wanted;
  change();
}

export function reloadDialogs() {
  for (let each = dialog; each; each = each.parent ?? null) each.reload?.();
}

export const closeDialog = () => openDialog(null);

/** @param {Dialog} wanted */
export const openOverDialog = (wanted) => openDialog({ ...wanted, parent: dialog });

export const goBackFromDialog = () => openDialog(dialog?.parent ?? null);

export function withdrawStaleDialog() {
  if (dialog?.holds?.() === false) closeDialog();
  if (!dialog?.isValid || (state.place && dialog.isValid(state.place))) return;
  const { keys } = dialog;
  closeDialog();
  if (keys && state.place) gate.withdraw([...Object.keys(keys), "enter", ..."0123456789"]);
}

/** @type {(question: () => string, proceed: () => unknown, isValid?: Dialog["isValid"], holds?: Dialog["holds"]) => void} */
export function confirm(question, proceed, isValid, holds) {
  const asker = dialog?.resumes ? dialog : null;
  const back = () => openDialog(asker);
  function yes() {
    back();
    proceed();
  }
  const yeses = Object.values(YES_KEYS).map((key) => [key, { run: yes, sends: true }]);
  const yesKey = YES_KEYS[currentLanguage() === "es" ? "es" : "en"];
  openDialog({
    title: question,
    confirms: true,
    body: () =>
      h(
        "div",
        { class: "row" },
        button([t("common.yes"), keyHint(yesKey)], yes, { class: "danger" }),
        button([t("common.no"), keyHint(NO_KEY)], back, { autofocus: true }),
      ),
    keys: { ...Object.fromEntries(yeses), [NO_KEY]: { run: back }, enter: { run: back } },
    isValid,
    holds,
  });
}
