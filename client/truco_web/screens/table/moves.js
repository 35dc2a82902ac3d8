// Throwing or discarding a card. The server judges whether a move is legal, and says why not.

/** @import { Update } from "../../network/protocol.js" */
import { act } from "../../session/orders.js";
import { mustDiscard, sitsOut } from "../../session/place.js";
import { toast } from "../../session/state.js";
import { submitOrder } from "./order_sender.js";

/** @type {(place: Update, slot: number) => void} */
export function throwCard(place, slot) {
  const card = place.view.cards[slot];
  if (card) submitOrder(act(place, mustDiscard(place.view) ? "discard" : "play", card));
  else toast(sitsOut(place) ? "table.sitting_out" : "reason.not_your_card");
}
