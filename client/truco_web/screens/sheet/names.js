// People with no device, at a real deck: naming them in a seat, and putting them in the line.

/** @import { Command, ListedAction } from "../../network/protocol.js" */
import { h } from "../../draw/dom.js";
import { button, field, form, submitButton } from "../../draw/widgets.js";
import { MAX_NAME } from "../../network/protocol.js";
import { isFoundBy, namesake } from "../../session/name_list.js";
import { actionsOf } from "../../session/place.js";
import { send } from "../../session/server_session.js";
import { change, state } from "../../session/state.js";
import { isForgotten } from "../../words/names.js";
import { said, t } from "../../words/texts.js";
import { currentDialog, goBackFromDialog, openDialog, openOverDialog } from "../dialogs.js";
import { commandOf, isStillListed } from "../table/order_sender.js";

const MOST_OFFERED = 24;

/** @type {(action: ListedAction, name: string) => unknown} */
function give(action, name) {
  if (!action.needs?.includes("corrects")) return sendAndGoBack(commandOf(action, { name }));
  /** @param {boolean} corrects */
  function answer(corrects) {
    goBackFromDialog();
    send(commandOf(action, { name, corrects }));
  }
  const names = { name, other: said(action.group) };
  return openDialog({
    title: () => t("sheet.ask_played"),
    body: () => [
      button(t("sheet.name_corrected", names), () => answer(true)),
      button(t("sheet.name_is_next", names), () => answer(false)),
    ],
    parent: currentDialog()?.parent,
    isValid: isStillListed(action),
  });
}

/** @param {Command} command */
async function sendAndGoBack(command) {
  const asker = currentDialog();
  if ((await send(command)) && currentDialog() === asker) goBackFromDialog();
}

/**
 * Offers those at hand, then the people whom the host knows, and takes any name that is typed.
 * @param {ListedAction} action
 */
export async function askName(action) {
  const { seat, choices: atHand = [] } = action;
  const title = () => (seat === undefined ? said(action.label) : t("web.who_sits"));
  const free = actionsOf(state.place, "remove").find((each) => each.seat === seat);
  /** @type {string[]} */
  let known = [];
  let typed = "";
  /** @param {string} name */
  const pick = (name) => name && give(action, name);
  /** @param {Event} event */
  function oninput({ target }) {
    typed = /** @type {HTMLInputElement} */ (target).value;
    change();
  }
  const offered = () =>
    [...atHand, ...known.filter((name) => !isAtTheTable(name))]
      .filter((name) => name && !isForgotten(name) && isFoundBy(name, typed))
      .slice(0, MOST_OFFERED);
  // On a phone, the keyboard would cover the names.
  const autofocus = matchMedia("(hover: hover)").matches;
  const input = { name: "name", maxlength: MAX_NAME, required: true, spellcheck: "false", oninput };
  openOverDialog({
    title,
    body: () =>
      h(
        "div",
        { class: "who", tabindex: -1, autofocus: !autofocus },
        form(
          (value) => pick(value("name")),
          field(t("web.their_name"), { ...input, autofocus }),
          submitButton(t("common.ok")),
        ),
        h(
          "div",
          { class: "known" },
          offered().map((name) => button(name, () => pick(name))),
        ),
        free && button(said(free.label), () => sendAndGoBack(free.command)),
      ),
    isValid: (now) => Boolean(now.guide?.is_owner),
  });
  known = (await send({ type: "history" }))?.standings?.map(({ name }) => name) ?? [];
  change();
}

/** @param {string} name */
function isAtTheTable(name) {
  if (!state.place) return false;
  const { seats, queue, watchers } = state.place.table;
  const here = [...seats.map((each) => each?.name ?? ""), ...queue, ...watchers];
  return namesake(here, name) !== undefined;
}
