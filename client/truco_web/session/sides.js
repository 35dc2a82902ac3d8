// Who plays with whom. A team has a score, and a side plays a hand; they differ only with three.

/** @import { Update, View } from "../network/protocol.js" */

/**
 * @typedef {object} Roster Each list is by seat.
 * @property {(string | null)[]} names
 * @property {number[]} teams
 * @property {number[]} sides In the hand. With no hand, they are the teams.
 * @property {number | null} seat Yours.
 * @property {number} [gallo]
 */

/** @type {(view: View, teams: number[], names: (string | null)[]) => Roster} */
export const rosterFor = ({ seat, hands, gallo }, teams, names) => ({
  names,
  teams,
  sides: hands.at(-1)?.sides ?? teams,
  seat,
  gallo,
});

/** @param {Update} place */
export const rosterAt = ({ table, view }) =>
  rosterFor(
    view,
    table.teams,
    table.seats.map((sitter) => sitter?.name ?? null),
  );

/**
 * For what outlasts a hand, such as the seats and the match's result.
 * @type {(roster: Roster) => Roster}
 */
export const byTeams = (roster) => ({ ...roster, sides: roster.teams, gallo: undefined });

/**
 * Each has his own score, and partners change with the deal.
 * @param {{teams: number[]}} table
 */
export const isOfThree = ({ teams }) => new Set(teams).size === 3;

/**
 * Yours comes first. A watcher looks from seat 0.
 * @param {{teams: number[], seat: number | null}} roster
 */
export const teamsInOrder = ({ teams, seat }) => [
  ...new Set([...teams.slice(seat ?? 0), ...teams]),
];

/** @type {(team: number, roster: Roster) => number | undefined} */
const sideOf = (team, { teams, sides }) => sides[teams.indexOf(team)];

/**
 * A watcher looks from seat 0, or else from the pair, so that the gallo keeps one colour.
 * @type {(side: number | undefined, roster: Roster) => "us" | "them"}
 */
export function sideColour(side, { sides, seat, gallo }) {
  const isOurs =
    seat === null && gallo !== undefined ? side !== sides[gallo] : side === sides[seat ?? 0];
  return isOurs ? "us" : "them";
}

/** @type {(seat: number, roster: Roster) => "us" | "them"} */
export const seatColour = (seat, roster) => sideColour(roster.sides[seat], roster);

/** @type {(team: number, roster: Roster) => "us" | "them"} */
export const teamColour = (team, roster) => sideColour(sideOf(team, roster), roster);

/**
 * Among three, the seat that plays this hand with you.
 * @param {Roster} roster
 */
export function partnerOfTheHand({ sides, seat, gallo }) {
  if (seat === null || gallo === undefined) return undefined;
  return [...sides.keys()].find((each) => each !== seat && sides[each] === sides[seat]);
}
