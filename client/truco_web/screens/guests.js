// People with no device, at a real deck: naming them in a seat, and putting them in the line.

/** @import { Child } from "../draw/dom.js" */
/** @import { Command, Update } from "../network/protocol.js" */
import { h } from "../draw/dom.js";
import { button, field, form, submitButton } from "../draw/widgets.js";
import { MAX_NAME } from "../network/protocol.js";
import { isFoundBy, plain } from "../session/name_list.js";
import { bound, sit } from "../session/orders.js";
import { guestsInLine, isOwner } from "../session/place.js";
import { send } from "../session/server_session.js";
import { change, state } from "../session/state.js";
import { isForgotten } from "../words/names.js";
import { t } from "../words/texts.js";
import { currentDialog, goBackFromDialog, openDialog, openOverDialog } from "./dialogs.js";
import { submitOrder } from "./order_sender.js";

const MOST_OFFERED = 24;

/** @type {(place: Update, seat: number) => void} */
export function nameASeat(place, seat) {
  const isGuest = place.table.seats[seat]?.no_device;
  const free = bound(place, { type: "remove", seat }).command;
  /** @param {string} name */
  function commandsFor(name) {
    if (name === place.watcher) return [...(isGuest ? [free] : []), sit(place, seat).command];
    /** @param {boolean} [corrects] */
    const seatGuest = (corrects) =>
      bound(place, { type: "seat_guest", seat, name, corrects }).command;
    const other = place.table.phase === "finished" && place.table.seats[seat]?.name;
    if (!other) return [seatGuest()];
    askWhoPlayed({ name, other }, (corrects) => sendAndGoBack([seatGuest(corrects)]));
    return [];
  }
  askWho({
    title: () => t("web.who_sits"),
    atHand: [place.watcher ?? "", ...guestsInLine(place.table)],
    commandsFor,
    footer: () => isGuest && button(t("lobby.remove"), () => sendAndGoBack([free])),
  });
}

/**
 * After the end, another name is a correction or the next player. Only the owner knows.
 * @type {(names: {name: string, other: string}, answer: (corrects: boolean) => unknown) => void}
 */
function askWhoPlayed(names, answer) {
  openDialog({
    title: () => t("sheet.ask_played"),
    body: () => [
      button(t("sheet.name_corrected", names), () => answer(true)),
      button(t("sheet.name_is_next", names), () => answer(false)),
    ],
    parent: currentDialog()?.parent,
    isValid: (now) => isOwner(now) && now.table.phase === "finished",
  });
}

/**
 * Whoever keeps the score can join and leave the line here too.
 * @param {Update} place
 */
export function lineControls(place) {
  const { table, watcher = "" } = place;
  /** @type {(name: string, waiting: boolean) => Command} */
  const queued = (name, waiting) =>
    name === watcher ? { type: "queue", waiting } : { type: "queue_guest", name, waiting };
  const add = () =>
    askWho({
      title: () => t("sheet.add_to_line"),
      atHand: table.queue.includes(watcher) ? [] : [watcher],
      commandsFor: (name) => [queued(name, true)],
    });
  const removable = table.queue.filter((name) => [watcher, ...guestsInLine(table)].includes(name));
  return h(
    "div",
    { class: "links snug" },
    button(t("sheet.add_to_line"), add),
    removable.map((name) =>
      button(t("sheet.take_off_line", { name }), () =>
        submitOrder({ command: queued(name, false) }),
      ),
    ),
  );
}

/** @param {Command[]} commands */
async function sendAndGoBack(commands) {
  const asker = currentDialog();
  for (const command of commands) if (!(await send(command))) return;
  if (commands.length && currentDialog() === asker) goBackFromDialog();
}

/**
 * Offers those at hand, then the people whom the host knows, and takes any name that is typed.
 * @param {{title: () => string, atHand: string[], commandsFor: (name: string) => Command[],
 *   footer?: () => Child}} question
 */
async function askWho({ title, atHand, commandsFor, footer }) {
  /** @type {string[]} */
  let known = [];
  let typed = "";
  /** @param {string} name */
  const pick = (name) => name && sendAndGoBack(commandsFor(name));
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
          field(t("web.guest_name"), { ...input, autofocus }),
          submitButton(t("common.ok")),
        ),
        h(
          "div",
          { class: "known" },
          offered().map((name) => button(name, () => pick(name))),
        ),
        footer?.(),
      ),
    isValid: isOwner,
  });
  known = (await send({ type: "history" }))?.standings?.map(({ name }) => name) ?? [];
  change();
}

/** @param {string} name */
function isAtTheTable(name) {
  if (!state.place) return false;
  const { seats, queue, watchers } = state.place.table;
  const here = [...seats.map((each) => each?.name ?? ""), ...queue, ...watchers];
  return here.some((each) => plain(each) === plain(name));
}
