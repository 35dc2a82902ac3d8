// Calling, and throwing or discarding a card. The server judges each move, and says why not.

/** @import { Update } from "../../network/protocol.js" */
/** @import { Order } from "../../session/orders.js" */
import { act } from "../../session/orders.js";
import { handId, hasCalled, isAwaited, mustDiscard, sitsOut } from "../../session/place.js";
import { change, state, toast } from "../../session/state.js";
import { eventQueue } from "../../session/table_log.js";
import { currentDialog } from "../dialogs.js";
import { sendInTurn, submitOrder } from "./order_sender.js";

/** Says whether the server took your call. @type {Promise<boolean> | null} */
let callInFlight = null;

/** @type {(place: Update, action: string, ...before: Order[]) => Promise<void>} */
export async function makeCall(place, action, ...before) {
  const order = act(place, action);
  if (order.question) return submitOrder(order);
  callInFlight = sendInTurn(...before, order);
  await callInFlight;
  callInFlight = null;
}

/**
 * A card that follows a call of yours waits for it, and stays in hand if it is refused.
 * @type {(place: Update, slot: number) => Promise<void>}
 */
export async function throwCard(place, slot) {
  const card = place.view.cards[slot];
  if (currentDialog()) return;
  if (!card) return toast(sitsOut(place) ? "table.sitting_out" : "reason.not_your_card");
  if (callInFlight) {
    const wasTaken = await callInFlight;
    if (wasTaken && state.place && handId(state.place) === handId(place))
      throwCard(state.place, slot);
  } else if (hasCalled(place) && place.view.turn === place.view.seat) {
    change({ nextCard: state.nextCard?.card === card ? null : { card, hand: handId(place) } });
  } else {
    state.nextCard = null;
    submitOrder(act(place, mustDiscard(place.view) ? "discard" : "play", card));
  }
}

/** Runs before each render. Throws the card that was waiting, unless the answer was another call. */
export function throwNextCard() {
  const { place, nextCard } = state;
  if (!nextCard) return;
  const isSameHand = place !== null && handId(place) === nextCard.hand;
  if (isSameHand && hasCalled(place)) return;
  if (!isSameHand || place.view.call) state.nextCard = null;
  else if (isAwaited(eventQueue.asShown(place))) {
    state.nextCard = null;
    submitOrder(act(place, "play", nextCard.card));
  }
}
