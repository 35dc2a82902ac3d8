// Your place at a table: its latest state and view, and the facts derived from them.

/** @import { Advised, AdvisedBet, Consulted, ListedAction, Offer, SeatInfo, TableInfo, Update, View } from "../network/protocol.js" */
import { ENVIDO_CALLS } from "../network/protocol.js";

/**
 * Your actions that have one of these names, or are in one of these menus.
 * @type {(owner: {guide?: {actions: ListedAction[]}} | null, ...kinds: string[]) => ListedAction[]}
 */
export const actionsOf = (owner, ...kinds) =>
  owner?.guide?.actions.filter(({ name, menu }) => kinds.includes(name) || kinds.includes(menu)) ??
  [];

/** @type {(place: Update) => string} */
export const handId = ({ table, view }) =>
  [table.table, table.match, view.deal, view.hands.length].join();

/**
 * Identifies the call to answer. The stakes tell a second envido from the first.
 * @type {(place: Update) => string}
 */
export const questionId = (place) =>
  JSON.stringify([handId(place), place.view.call, place.view.stakes, place.view.winner]);

/**
 * Null while the owner has no seat.
 * @param {TableInfo} table
 */
export const ownerSeat = (table) => (table.scorekeeper || table.tournament ? null : table.owner);

/** @param {Update} place */
export const isPlaying = ({ table, view }) => table.phase === "playing" && view.seat !== null;

/**
 * You sat down in mid-hand, and a bot is finishing it.
 * @param {Update} place
 */
export const sitsOut = ({ table, view }) => Boolean(table.seats[view.seat ?? -1]?.sits_out);

/** @param {Update} place */
const hasCards = (place) => place.view.seat !== null && !sitsOut(place);

/** @param {Update} place */
export const isAwaited = (place) => hasCards(place) && place.view.awaited === place.view.seat;

/** @param {Update} place */
export const hasPartners = ({ table, view }) => view.seat !== null && table.players > 2;

/**
 * How many free seats the line would leave for anyone else.
 * @param {TableInfo} table
 */
export const spareSeatCount = ({ seats, next_up }) =>
  Math.max(0, seats.filter((each) => !each).length - next_up.length);

/**
 * Who threw a seat's nth card of this deal, from 0, if it was an earlier sitter.
 * @type {(sitter: SeatInfo | null | undefined, deal: number, nth: number) => string | undefined}
 */
export function formerThrower(sitter, deal, nth) {
  const former = sitter?.former;
  return former?.deal === deal && nth < former.cards ? former.name : undefined;
}

/** @type {(place: Update, action: string) => Offer | undefined} */
export const offerOf = ({ view }, action) => view.offers.find((each) => each.action === action);

/** @type {(view: View, advice: string) => AdvisedBet | undefined} */
export const advisedBet = (view, advice) =>
  view.advised_bets?.find((each) => each.advice === advice);

/** @param {View} view */
export const mustDiscard = ({ offers }) => offers.some(({ action }) => action === "discard");

/**
 * Identifies what the bell rings for: a move, a question, a claim, an offer, or your turn to sit.
 * @type {(place: Update) => string}
 */
export function attentionId(place) {
  const claim = place.guide?.request;
  if (isAwaited(place)) return JSON.stringify([questionId(place), claim]);
  if (partnersQuestion(place)) return JSON.stringify([questionId(place), partnersQuestion(place)]);
  if (claim) return JSON.stringify(claim);
  return place.guide?.is_next ? place.table.next_up.join() : "";
}

/**
 * A partner's question that you have yet to answer.
 * @type {(place: Update) => Consulted | null}
 */
export function partnersQuestion({ view }) {
  const latest = view.talk.findLast(
    (said) =>
      (said.type === "consulted" || (said.type === "advised" && said.seat === view.seat)) &&
      said.call === view.advise?.call,
  );
  return latest?.type === "consulted" && latest.seat !== view.seat ? latest : null;
}

/**
 * What your partners advise about the move that you have to make.
 * @type {(place: Update) => Advised[]}
 */
export function partnersAdvice(place) {
  const { talk, seat, call } = place.view;
  if (!isAwaited(place)) return [];
  return talk
    .filter((said) => said.type === "advised")
    .filter((said) => said.seat !== seat && (said.opens ? !call : said.call === call?.action));
}

/**
 * The offer that a piece of advice points at, if any. "Raise it" points at the smallest raise.
 * @type {(said: Advised, view: View) => string | undefined}
 */
export function advisedAction({ advice, call, opens }, { offers }) {
  /** @param {string} action */
  const contest = (action) =>
    ENVIDO_CALLS.some((each) => each === action)
      ? "envido"
      : action.includes("flor")
        ? "flor"
        : "truco";
  /** @param {Offer} offer */
  function isAdvised({ action, stakes }) {
    if (opens) return advice === "accept" && action === call;
    if (advice === "accept") return action === "quiero";
    if (advice === "decline") return action === "no_quiero" || action === "achico";
    return stakes && action !== "quiero" && contest(action) === contest(call);
  }
  return offers.find(isAdvised)?.action;
}

/** @param {Update} place */
export function hasJustSungFlor(place) {
  const { view } = place;
  const hand = hasCards(place) ? view.hands.at(-1) : undefined;
  return Boolean(hand?.flores.includes(view.seat ?? -1) && !hand.tricks.length && !hand.over);
}

/** @type {(place: Update) => [match: number, deal: number] | null} */
export function lastHandOf({ table, view }) {
  const deal = view.deal - (view.awaited === null ? 0 : 1);
  return table.match && deal > 0 && !table.real_cards ? [table.match, deal] : null;
}

/**
 * More than one device plays here, or keeps the score.
 * @param {Update} place
 */
export const hasOtherPeople = ({ table }) =>
  table.seats.filter((each) => each && !each.bot && !each.no_device).length >
  (table.scorekeeper ? 0 : 1);
