// Small wordings that several screens share.

/** @import { Seat, Settings, Stakes, Table, Update, View } from "../core/protocol.js" */
/** @import { Cast } from "../core/state.js" */
import { teamOf } from "../core/protocol.js";
import { t } from "../core/texts.js";

/** @param {string} card */
export const cardName = (card) =>
  t("card.name", { number: card.slice(0, -1), suit: t(`suit.${card.slice(-1)}`) });

/** @type {(update: Update) => Cast} */
export const castOf = ({ table, view }) => ({
  names: table.seats.map((seat) => seat?.name ?? t("seat.free")),
  seat: view.seat,
});

/**
 * The text `prefix.us` or `prefix.them`; a watcher has no side, and gets the team's number.
 * @type {(prefix: string, team: number, seat: number | null) => string}
 */
export function teamText(prefix, team, seat) {
  if (seat === null) return t(`${prefix}.${team}`);
  return t(`${prefix}.${teamOf(seat) === team ? "us" : "them"}`);
}

/**
 * The class that colours a team. A watcher looks from seat 0.
 * @type {(team: number, seat: number | null) => string}
 */
export const side = (team, seat) => (team === teamOf(seat ?? 0) ? "us" : "them");

/** @param {Stakes} stakes */
export const prize = (stakes) => (stakes.match ? t("stakes.match") : stakes.accepted);

/** @type {(stakes: Stakes, caller: number, seat: number | null) => string} */
export const stakesText = (stakes, caller, seat) =>
  t("stakes.call", {
    accepted: prize(stakes),
    declined: stakes.declined,
    for_team: teamText("for", teamOf(caller), seat),
  });

/** @type {(view: View, names: string[]) => string} */
export function awaitedText({ awaited, seat, call }, names) {
  if (awaited === null) return "";
  if (awaited === seat) return t(call ? "game.your_answer" : "game.your_turn");
  return t(call ? "game.answer_of" : "game.turn_of", { name: names[awaited] ?? "" });
}

/** @param {Seat} seat */
export function presenceText(seat) {
  if (seat.bot) return t("seat.bot", { level: t(`level.${seat.bot}`) });
  if (seat.stand_in) return t("seat.stand_in");
  return seat.connected ? "" : t("seat.away");
}

/** @param {Table} table */
export const ownerName = (table) => table.seats[table.owner]?.name ?? "";

/** @param {Table} table */
export const freeSeats = (table) => table.seats.flatMap((seat, index) => (seat ? [] : [index]));

/** @type {(update: Update) => string} */
export function tallyText({ table, view }) {
  const [first, second] = teamOf(view.seat ?? 0) ? [...table.tally].reverse() : table.tally;
  return t("table.tally", { first: first ?? 0, second: second ?? 0 });
}

/** @param {Settings & {locked: boolean}} table */
export function settingsText(table) {
  const hasDuels = table.players === 6 && table.target === 30;
  return dotted(
    t(`mode.${table.players}`),
    t("score.target", { target: table.target }),
    t(table.flor ? "summary.flor" : "summary.no_flor"),
    hasDuels && t(table.pica_pica ? "summary.pica_pica" : "summary.no_pica_pica"),
    table.clock > 0 && t("summary.clock", { seconds: table.clock }),
    table.catch_signals && t("summary.catch_signals"),
    table.locked && t("tables.locked"),
  );
}

/** @type {(...parts: (string | false | null | undefined)[]) => string} */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");
