// Your place at a table: its latest state and view, and the facts derived from them.

/** @import { Advised, AdvisedBet, Consulted, ListedAction, Offer, SeatInfo, TableInfo, Update, View } from "../network/protocol.js" */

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
export const hasPartners = ({ view }) => view.team_chat && !view.pica_pica;

/**
 * The call that awaits an answer is yours.
 * @param {Update} place
 */
export const hasCalled = ({ view }) => view.call?.seat === view.seat;

/** @param {Update} place */
export const isAskedByAPartner = (place) =>
  Boolean(partnersQuestion(place)) || place.view.owes_tanto || place.view.owed_signals.length > 0;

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

/** @type {(place: Update, at?: number) => (Advised | Consulted)[]} */
const talkAt = ({ view }, at = -1) => {
  const said = view.talk[at];
  return said?.type === "advised" || said?.type === "consulted" ? [said] : [];
};

/** @param {Update} place */
export const partnersQuestion = (place) => talkAt(place, place.words?.question)[0];

/**
 * The advice that points at that offer, or with none given, at no offer.
 * @type {(place: Update, action?: string) => (Advised | Consulted)[]}
 */
export const partnersAdvice = (place, action) =>
  ((isAwaited(place) && place.words?.advice) || [])
    .filter((each) => each.action === action)
    .flatMap(({ said }) => talkAt(place, said));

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
