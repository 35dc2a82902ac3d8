// Orders: commands made from a place at a table, each with any question to confirm first.
// An order is made when its key is pressed, and stays bound to the table as it was then.

/** @import { Action, Command, Offer, SeatClaim, Update } from "../network/protocol.js" */
import {
  advisedBet,
  claimsToAnswer,
  hasOtherPeople,
  isPlaying,
  keepsTheScore,
  offerOf,
  questionId,
} from "./place.js";
import { partnerOfTheHand, rosterAt } from "./sides.js";

/**
 * @typedef {{key: string, values?: Record<string, string | number>}} Question
 * @typedef {object} Order
 * @property {Command} command
 * @property {Question | null} [question]
 * @property {(now: Update) => boolean} [isValid] Whether the question still means what it did.
 */

/**
 * A move that is not on offer is sent anyway, so that the server says why not.
 * @type {(place: Update, action: string, card?: string) => Order}
 */
export function act(place, action, card) {
  const offer = offerOf(place, action);
  /** @param {Update} now */
  const situation = (now) => JSON.stringify([questionId(now), offerOf(now, action)]);
  return {
    command: { type: "act", seen: place.version, action: /** @type {Action} */ (action), card },
    question: offer && moveQuestion(offer, place),
    isValid: (now) => situation(now) === situation(place),
  };
}

/** @type {(offer: Offer, place: Update) => Question | null} */
function moveQuestion({ action, stakes, points, with_flor, may_lose, wins_for }, place) {
  if (action === "mazo" && points !== undefined) {
    const key = partnerOfTheHand(rosterAt(place)) === undefined ? "confirm.mazo" : "web.pair_mazo";
    if (with_flor === undefined) return { key, values: { points } };
    return { key: `${key}_flor`, values: { points, most: with_flor } };
  }
  if (!stakes) return null;
  const name = place.table.seats[wins_for ?? -1]?.name;
  if (name) return { key: "confirm.wins_for", values: { name } };
  if (stakes.match) return { key: `confirm.match.${action}` };
  return may_lose ? { key: `confirm.may_lose.${action}` } : null;
}

/**
 * An order for this match only: the server refuses it once the table has begun another.
 * @type {(place: Update, command: Command) => Order}
 */
export const bound = (place, command) => ({
  command: Object.assign({ match: place.table.match ?? 0 }, command),
});

/** @type {(place: Update, command: Command) => Order} */
export const whisper = (place, command) =>
  bound(place, Object.assign({ deal: place.view.deal || undefined }, command));

/** @type {(place: Update, advice: string, nameOf: (action: string) => string) => Order} */
export function adviceOrder(place, advice, nameOf) {
  const command = /** @type {Command} */ ({ type: "advise", seen: place.version, advice });
  const bet = advisedBet(place.view, advice);
  /** @param {Update} now */
  const situation = (now) => JSON.stringify([questionId(now), advisedBet(now.view, advice)]);
  return {
    ...whisper(place, command),
    question: bet && {
      key: bet.stakes.match ? "confirm.advice_match" : "confirm.advice",
      values: { call: nameOf(bet.action), points: bet.stakes.accepted },
    },
    isValid: (now) => situation(now) === situation(place),
  };
}

/** @type {(place: Update, seat?: number) => Order} */
export const sit = ({ table }, seat) => ({ command: { type: "join", table: table.table, seat } });

/** @param {Update} place */
export const concede = (place) => withQuestion(place, { type: "concede" }, concedeQuestion);

/** @type {(place: Update) => Question} */
function concedeQuestion({ view, table }) {
  const seat = view.heir;
  if (seat === undefined) return { key: "confirm.concede" };
  const name = table.seats[seat]?.name;
  return name
    ? { key: "web.concede_to", values: { name } }
    : { key: "web.concede_to_player", values: { number: seat + 1 } };
}

/** @param {Update} place */
export const leave = (place) => withQuestion(place, { type: "leave" }, leaveQuestion);

/** @type {(place: Update) => Question | null} */
function leaveQuestion(place) {
  if (!keepsTheScore(place) || place.teaching) return null;
  const { phase, real_cards } = place.table;
  if (place.table.tournament) {
    if (phase !== "playing") return null;
  } else if (!hasOtherPeople(place)) {
    return { key: phase === "playing" ? "confirm.leave.discards" : "confirm.leave.closes" };
  }
  if (place.view.seat === null) return null;
  if (phase !== "playing") return { key: "confirm.leave" };
  return { key: real_cards ? "confirm.leave.sheet" : "confirm.leave.to_a_bot" };
}

/** @type {(place: Update, seat: number) => Order} */
export const remove = (place, seat) =>
  withQuestion(place, { type: "remove", seat }, ({ table }) => {
    const taken = table.seats[seat];
    if (!taken || (taken.bot && table.phase !== "playing")) return null;
    const values = { name: taken.name };
    if (table.phase !== "playing" || table.real_cards) return { key: "confirm.remove", values };
    return { key: taken.connected && !taken.bot ? "confirm.free.present" : "confirm.free", values };
  });

/** @param {Update} place */
export const standUp = (place) =>
  withQuestion(place, { type: "stand_up" }, (now) => {
    const inPlay = now.table.real_cards ? "from_a_sheet" : "to_a_bot";
    return { key: isPlaying(now) ? `confirm.stand_up.${inPlay}` : "confirm.stand_up" };
  });

/** @type {(place: Update, name: string) => Order} */
export const putOut = (place, name) =>
  withQuestion(place, { type: "put_out", name }, () => ({
    key: "confirm.put_out",
    values: { name },
  }));

/** @type {(place: Update, seat: number) => Order} */
export const handControls = (place, seat) =>
  withQuestion(place, { type: "hand_controls", seat }, ({ table }) => ({
    key: "confirm.hand_controls",
    values: { name: table.seats[seat]?.name ?? "" },
  }));

/**
 * Asks only before a seat is taken from someone who is there.
 * @type {(place: Update, claim: SeatClaim, allow: boolean) => Order}
 */
export function answerClaim({ table, view }, { name, seat, own }, allow) {
  const sitter = table.seats[seat];
  const isThere = allow && sitter?.connected && !sitter.bot;
  const key = `${seat === view.seat ? "confirm.give" : "confirm.claim"}${own ? "_own" : ""}`;
  return {
    command: { type: "answer_claim", seat, name, allow },
    question: isThere ? { key, values: { name, other: sitter.name } } : null,
    isValid: (now) => claimsToAnswer(now).some((each) => each.name === name && each.seat === seat),
  };
}

/** @type {(place: Update, command: Command, ask: (now: Update) => Question | null) => Order} */
function withQuestion(place, command, ask) {
  /** @param {Update} now */
  const situation = (now) => JSON.stringify([now.table.match, now.table.phase, ask(now)]);
  const isValid = (/** @type {Update} */ now) => situation(now) === situation(place);
  return { ...bound(place, command), question: ask(place), isValid };
}
