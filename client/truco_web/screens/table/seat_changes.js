// Your own place at a table, and the request for a seat that waits for your answer.

/** @import { Markup } from "../../draw/dom.js" */
/** @import { ListedAction, Update } from "../../network/protocol.js" */
import { h } from "../../draw/dom.js";
import { button, keyHint } from "../../draw/widgets.js";
import { KEYS } from "../../session/conventions.js";
import { actionsOf } from "../../session/place.js";
import { state } from "../../session/state.js";
import { said, t } from "../../words/texts.js";
import { openDialog } from "../dialogs.js";
import { actionButtons, runAction } from "./actions.js";

/**
 * Those beside the game, but for the ones that have a place of their own.
 * @type {(place: Update, ...elsewhere: string[]) => Markup | false}
 */
export function placeButtons(place, ...elsewhere) {
  const all = actionsOf(place, "table").filter(({ name }) => !["start", "reveal"].includes(name));
  const maySit = all.some(({ name }) => name === "sit");
  const shown = all.filter(
    ({ name }) => !elsewhere.includes(name) && !(maySit && name === "queue"),
  );
  const primary = actionsOf(place, "start").length ? "" : maySit ? "sit" : "queue";
  return (
    shown.length > 0 && h("div", { class: "row snug wrapping" }, actionButtons(shown, primary))
  );
}

/** @param {Update} place */
export const seatQuestion = (place) => requestStrip(place, runAction, true);

/**
 * @param {{guide?: {actions: ListedAction[], request?: Record<string, string>}}} owner
 * @param {(action: ListedAction) => unknown} run
 * @param {boolean} [hasKeys]
 */
export function requestStrip(owner, run, hasKeys) {
  const request = said(owner.guide?.request);
  if (!request) return null;
  const own = actionsOf(owner, "request").filter(({ group }) => said(group) === request);
  const answers = ["allow", "refuse"].flatMap((name) => own.find((e) => e.name === name) ?? []);
  const buttons = answers.map((action) =>
    action.name === "allow"
      ? button(
          [h("span", {}, said(action.label)), hasKeys && keyHint(KEYS.yes)],
          () => run(action),
          { class: "primary" },
        )
      : button([said(action.label), hasKeys && keyHint(KEYS.no)], () => run(action)),
  );
  return h(
    "div",
    { class: "claim", role: "alert", key: JSON.stringify(answers[0]?.command) },
    h("p", {}, request),
    h("div", { class: "row snug" }, buttons),
  );
}

export function openOwnSeat() {
  openDialog({
    title: () => t("own.title"),
    body: () => [
      state.place?.guide?.waiting && h("p", { class: "turn" }, said(state.place.guide.waiting)),
      actionButtons(actionsOf(state.place, "own")),
    ],
    isValid: (now) => actionsOf(now, "own").length > 0,
  });
}
