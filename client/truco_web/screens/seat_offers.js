// Giving your seat to a watcher, and her answer.

/** @import { Update } from "../network/protocol.js" */
import { h } from "../draw/dom.js";
import { button } from "../draw/widgets.js";
import { bound } from "../session/orders.js";
import { ownSeatOffer, seatOfferToAnswer } from "../session/place.js";
import { state } from "../session/state.js";
import { seatOfferText } from "../words/summary.js";
import { t } from "../words/texts.js";
import { closeDialog, openDialog } from "./dialogs.js";
import { submitOrder } from "./order_sender.js";

/**
 * Those who are here and have no offer yet, with the line first.
 * @param {Update} place
 */
const candidates = ({ table: { queue, watchers, seat_offers, seats } }) =>
  [...new Set([...queue, ...watchers])].filter(
    (name) =>
      watchers.includes(name) && ![...seat_offers, ...seats].some((each) => each?.name === name),
  );

/** @type {(place: Update, name?: string) => void} */
function offerSeat(place, name) {
  closeDialog();
  submitOrder(bound(place, { type: "offer_seat", name }));
}

/** @param {Update} place */
export function seatOfferControls(place) {
  if (!ownSeatOffer(place))
    return candidates(place).length > 0 && button(t("offer.title"), chooseAWatcher);
  return h(
    "div",
    { class: "stack" },
    h("p", { class: "turn" }, seatOfferText(place)),
    button(t("offer.withdraw"), () => offerSeat(place)),
  );
}

function chooseAWatcher() {
  /** @param {Update} place */
  const names = (place) =>
    candidates(place).map((name) => button(name, () => offerSeat(place, name)));
  openDialog({
    title: () => t("offer.title"),
    body: () => state.place && names(state.place),
    isValid: (now) => now.view.seat !== null && candidates(now).length > 0,
  });
}

/** @param {Update} place */
export function seatOfferQuestion(place) {
  const offer = seatOfferToAnswer(place);
  if (!offer) return null;
  /** @param {boolean} accept */
  const answer = (accept) => submitOrder({ command: { type: "answer_offer", accept } });
  return h(
    "div",
    { class: "claim", role: "alert", key: `offer/${offer.seat}` },
    h("p", {}, t("offer.question", { other: place.table.seats[offer.seat]?.name ?? "" })),
    h(
      "div",
      { class: "row snug" },
      button(t("offer.accept"), () => answer(true), { class: "primary" }),
      button(t("offer.decline"), () => answer(false)),
    ),
  );
}
