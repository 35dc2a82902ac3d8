// Seats that change hands: asking for one, answering, the line, and moving to another device.

/** @import { Update } from "../network/protocol.js" */
import { h } from "../draw/dom.js";
import { button, keyHint } from "../draw/widgets.js";
import { KEYS } from "../session/conventions.js";
import { answerClaim, bound, sit, standUp } from "../session/orders.js";
import {
  claimsToAnswer,
  freeSeats,
  hasCompany,
  isInLine,
  isOwner,
  ownClaim,
  teamOf,
} from "../session/place.js";
import { state } from "../session/state.js";
import { invite, send } from "../session/visit.js";
import { dotted } from "../words/summary.js";
import { t } from "../words/texts.js";
import { closeDialog, openDialog } from "./dialog.js";
import { poster } from "./invitation.js";
import { codeButton } from "./joining.js";
import { give } from "./moves.js";

/** @param {Update} place */
export function watcherButtons(place) {
  if (place.view.seat !== null) return null;
  const claiming = Boolean(ownClaim(place));
  if (freeSeats(place.table).length && !claiming) {
    const takeSeat = () => give(sit(place));
    return (
      place.table.phase !== "lobby" && button(t("table.take_seat"), takeSeat, { class: "primary" })
    );
  }
  const waiting = !isInLine(place);
  const queue = () => give({ command: { type: "queue", waiting } });
  return h(
    "div",
    { class: "row snug" },
    !claiming &&
      button(t(waiting ? "line.join" : "line.leave"), queue, { class: waiting && "primary" }),
    button(t("claim.ask"), () => chooseASeat(place)),
  );
}

/** @param {Update} place */
function chooseASeat({ table }) {
  /** @param {number} seat */
  function claim(seat) {
    closeDialog();
    give({ command: { type: "claim", table: table.table, seat } });
  }
  const seats = () =>
    table.seats.map((sitter, seat) => {
      if (!sitter || (sitter.connected && !sitter.bot)) return null;
      const label = dotted(t("claim.seat_of", { name: sitter.name }), t(`team.${teamOf(seat)}`));
      return button(label, () => claim(seat));
    });
  openDialog({
    title: () => t("claim.ask"),
    body: () => [seats(), codeButton(table.table)],
    stands: (now) => JSON.stringify(now.table.seats) === JSON.stringify(table.seats),
  });
}

/** @param {Update} place */
export function claimQuestion(place) {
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
      button(allow, () => give(answerClaim(place, claim, true)), { class: "primary" }),
      button(t("claim.refuse"), () => give(answerClaim(place, claim, false))),
    ),
  );
}

export function openOwnSeat() {
  openDialog({
    title: () => t("own.title"),
    body: () => state.place && ownSeat(state.place),
    stands: ({ view }) => view.seat !== null,
  });
}

/** @param {Update} place */
function ownSeat(place) {
  function takeControls() {
    closeDialog();
    give(bound(place, { type: "take_controls" }));
  }
  return [
    button(t("move.title"), () => moveToAnotherDevice(place)),
    hasCompany(place) && button(t("table.stand_up"), () => give(standUp(place))),
    !isOwner(place) && button(t("owner.take"), takeControls),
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
      poster(`table=${table.table}&code=${code}`),
    ],
    stands: () => true,
  });
}
