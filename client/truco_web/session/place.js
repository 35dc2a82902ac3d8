// Your place at a table: its latest state and view, and the facts derived from them.

/** @import { Advised, AdvisedBet, Consulted, Offer, SeatInfo, TableInfo, Update, View } from "../network/protocol.js" */
import { ENVIDO_CALLS } from "../network/protocol.js";

/**
 * A phase that this release doesn't know is worked out from the view.
 * @type {(place: Update) => string}
 */
export function phaseOf({ table, view }) {
  if (["lobby", "playing", "finished"].includes(table.phase)) return table.phase;
  if (!view.hands.length) return "lobby";
  return view.winner === null ? "playing" : "finished";
}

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
 * A tournament's table has no owner.
 * @param {Update} place
 */
export const isOwner = ({ table, view, watcher }) =>
  !table.tournament &&
  (table.scorekeeper ? table.scorekeeper === watcher : table.owner === view.seat);

/**
 * The owner does, or a tournament's organiser.
 * @param {Update} place
 */
export const runsTheSeats = (place) =>
  place.table.tournament ? place.table.organiser === ownName(place) : isOwner(place);

/**
 * Null while a watcher keeps the score, and has the controls.
 * @param {TableInfo} table
 */
export const ownerSeat = (table) => (table.scorekeeper || table.tournament ? null : table.owner);

/** @param {Update} place */
export const keepsTheScore = (place) => place.view.seat !== null || runsTheSeats(place);

/** @param {SeatInfo | null} sitter */
export const isAway = (sitter) => Boolean(sitter && !sitter.connected && !sitter.no_device);

/**
 * Those in the line who have no device.
 * @param {TableInfo} table
 */
export const guestsInLine = ({ queue, watchers, away }) =>
  queue.filter((name) => !watchers.includes(name) && !away.includes(name));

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

/** @param {TableInfo} table */
export const freeSeats = (table) => table.seats.flatMap((seat, index) => (seat ? [] : [index]));

/**
 * How many free seats the line would leave for anyone else.
 * @param {TableInfo} table
 */
export const spareSeatCount = (table) =>
  Math.max(0, freeSeats(table).length - table.next_up.length);

/** @param {Update} place */
export const hasSeatForWatcher = ({ table, watcher }) =>
  spareSeatCount(table) > 0 ||
  table.next_up.slice(0, freeSeats(table).length).includes(watcher ?? "");

/** @param {TableInfo} table */
export const isDeserted = ({ seats, watchers, scorekeeper }) =>
  !watchers.includes(scorekeeper) && !seats.some((each) => each?.connected && !each.bot);

/** @param {Update} place */
export const ownName = ({ table, view, watcher }) =>
  watcher ?? table.seats[view.seat ?? -1]?.name ?? "";

/**
 * You played in the match that has just ended, wherever you are now.
 * @param {Update} place
 */
export const playedTheMatch = (place) =>
  [...place.table.agreed, ...place.table.undecided].includes(ownName(place));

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

/** @param {Update} place */
export const isInLine = ({ table, watcher }) => table.queue.includes(watcher ?? "");

/** @param {Update} place */
export const isNext = ({ table, watcher }) => table.next_up.includes(watcher ?? "");

/** @param {Update} place */
export const ownClaim = ({ table, watcher }) => table.claims.find(({ name }) => name === watcher);

/**
 * The offer of a seat that you have made, or have been made.
 * @param {Update} place
 */
export const ownSeatOffer = ({ table, view, watcher }) =>
  table.seat_offers.find(({ name, seat }) => name === watcher || seat === view.seat);

/** @param {Update} place */
export function seatOfferToAnswer(place) {
  const offer = ownSeatOffer(place);
  return offer && !offer.accepted && place.view.seat === null ? offer : undefined;
}

/**
 * The claims that you are asked about. One to your own seat comes first.
 * @param {Update} place
 */
export const claimsToAnswer = ({ table, view, watcher }) =>
  table.claims
    .filter(({ asked }) =>
      asked.length ? asked.includes(view.seat ?? -1) : table.scorekeeper === watcher,
    )
    .sort((one, other) => Number(other.seat === view.seat) - Number(one.seat === view.seat));

/** @param {TableInfo} table */
export const canStart = (table) =>
  table.real_cards || freeSeats(table).length <= table.next_up.length;

/**
 * Identifies what the bell rings for: a move, a question, a claim, an offer, or your turn to sit.
 * @type {(place: Update) => string}
 */
export function attentionId(place) {
  const claim = claimsToAnswer(place)[0] ?? seatOfferToAnswer(place);
  if (isAwaited(place)) return JSON.stringify([questionId(place), claim]);
  if (partnersQuestion(place)) return JSON.stringify([questionId(place), partnersQuestion(place)]);
  if (claim) return JSON.stringify(claim);
  return isNext(place) ? place.table.next_up.join() : "";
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
