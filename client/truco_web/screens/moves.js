// Giving orders. Whether a move is legal is the server's business, and it says why not.

/** @import { Update } from "../network/protocol.js" */
/** @import { Order } from "../session/orders.js" */
import { act } from "../session/orders.js";
import { state, toast } from "../session/state.js";
import { send } from "../session/visit.js";
import { t } from "../words/texts.js";
import { confirm } from "./dialog.js";

/**
 * Asks first, if the order says so.
 * @param {Order} order
 */
export function give({ command, question, stands }) {
  const proceed = () => send(command);
  if (!question || state.status !== "online") proceed();
  else confirm(() => t(question.key, question.values), proceed, stands);
}

/** @type {(place: Update, slot: number) => void} */
export function throwCard(place, slot) {
  const card = place.view.cards[slot];
  if (card) give(act(place, "play", card));
  else toast("reason.not_your_card");
}
