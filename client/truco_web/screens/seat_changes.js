// Changing seats: claiming one, answering a claim, waiting in line, and moving to another device.

/** @import { Update } from "../network/protocol.js" */
import { h } from "../draw/dom.js";
import { button, keyHint } from "../draw/widgets.js";
import { KEYS } from "../session/conventions.js";
import { answerClaim, bound, sit, standUp } from "../session/orders.js";
import {
  claimsToAnswer,
  hasOtherPeople,
  hasSeatForWatcher,
  isAway,
  isDeserted,
  isInLine,
  isOwner,
  ownClaim,
  ownSeatOffer,
  runsTheSeats,
} from "../session/place.js";
import { invite, send } from "../session/server_session.js";
import { isOfThree } from "../session/sides.js";
import { state } from "../session/state.js";
import { isFixtureOver } from "../session/tournament.js";
import { dotted } from "../words/summary.js";
import { t } from "../words/texts.js";
import { closeDialog, openDialog } from "./dialogs.js";
import { qrWithAddress } from "./invitation.js";
import { codeButton } from "./join_table.js";
import { submitOrder } from "./order_sender.js";
import { seatOfferControls, seatOfferQuestion } from "./seat_offers.js";

/** @param {Update} place */
export function watcherButtons(place) {
  if (place.view.seat !== null || ownSeatOffer(place)) return null;
  const withdraw = () => submitOrder({ command: { type: "withdraw_claim" } });
  const ways = ownClaim(place) ? [button(t("claim.withdraw"), withdraw)] : waysToASeat(place);
  return h(
    "div",
    { class: "row snug" },
    ways,
    !place.table.tournament && isDeserted(place.table) && takeControlsButton(place),
  );
}

/** @param {Update} place */
function waysToASeat(place) {
  const ask = button(t("claim.ask"), () => chooseASeat(place));
  if (place.table.tournament) {
    const isOpen = !isFixtureOver(state.tournament, place) && !runsTheSeats(place);
    return [isOpen && place.table.seats.some(isAway) && ask];
  }
  if (hasSeatForWatcher(place)) {
    const takeSeat = () => submitOrder(sit(place));
    return [
      place.table.phase !== "lobby" && button(t("table.take_seat"), takeSeat, { class: "primary" }),
    ];
  }
  const waiting = !isInLine(place);
  const queue = () => submitOrder({ command: { type: "queue", waiting } });
  return [
    button(t(waiting ? "line.join" : "line.leave"), queue, { class: waiting && "primary" }),
    ask,
  ];
}

/** @param {Update} place */
const takeControlsButton = (place) =>
  button(t("owner.take"), () => {
    closeDialog();
    submitOrder(bound(place, { type: "take_controls" }));
  });

/** @param {Update} place */
function chooseASeat({ table }) {
  /** @param {number} seat */
  function claim(seat) {
    closeDialog();
    submitOrder({ command: { type: "claim", table: table.table, seat } });
  }
  const seats = () =>
    table.seats.map((sitter, seat) => {
      if (!sitter || (sitter.connected && !sitter.bot)) return null;
      const label = dotted(
        t("claim.seat_of", { name: sitter.name }),
        !isOfThree(table) && t(`team.${table.teams[seat]}`),
      );
      return button(label, () => claim(seat));
    });
  openDialog({
    title: () => t("claim.ask"),
    body: () => [seats(), codeButton(table.table)],
    isValid: (now) => JSON.stringify(now.table.seats) === JSON.stringify(table.seats),
  });
}

/**
 * A claim or an offer that waits for your answer.
 * @param {Update} place
 */
export const seatQuestion = (place) => claimQuestion(place) ?? seatOfferQuestion(place);

/** @param {Update} place */
function claimQuestion(place) {
  const [claim] = claimsToAnswer(place);
  if (!claim) return null;
  const names = { name: claim.name, other: place.table.seats[claim.seat]?.name ?? "" };
  const own = claim.own ? "_own" : "";
  const isMine = claim.seat === place.view.seat;
  const allow = [
    h("span", {}, t(`claim.${isMine ? "give" : "allow"}${own}`, names)),
    keyHint(KEYS.allow),
  ];
  return h(
    "div",
    { class: "claim", role: "alert", key: claim.name },
    h("p", {}, t(`${isMine ? "claim.yours" : "news.claimed"}${own}`, names)),
    h(
      "div",
      { class: "row snug" },
      button(allow, () => submitOrder(answerClaim(place, claim, true)), { class: "primary" }),
      button(t("claim.refuse"), () => submitOrder(answerClaim(place, claim, false))),
    ),
  );
}

export function openOwnSeat() {
  openDialog({
    title: () => t("own.title"),
    body: () => state.place && ownSeat(state.place),
    isValid: ({ view }) => view.seat !== null,
  });
}

/** @param {Update} place */
function ownSeat(place) {
  const move = button(t("move.title"), () => moveToAnotherDevice(place));
  if (place.table.tournament) return move;
  return [
    move,
    seatOfferControls(place),
    hasOtherPeople(place) && button(t("table.stand_up"), () => submitOrder(standUp(place))),
    !isOwner(place) && takeControlsButton(place),
  ];
}

/** @param {Update} place */
async function moveToAnotherDevice({ table }) {
  const code = (await send({ type: "seat_code" }))?.code;
  if (!code) return;
  invite();
  openDialog({
    title: () => t("move.title"),
    body: () => [
      h("p", { class: "quiet" }, t("move.how")),
      h("p", { class: "seat-code" }, code),
      qrWithAddress(`table=${table.table}&code=${code}`),
    ],
    isValid: () => true,
  });
}
