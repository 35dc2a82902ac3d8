// The tournament that you follow, and the facts derived from its latest state.

/** @import { FixtureInfo, LiveTable, TeamInfo, TournamentState, TournamentWords, Update, YourPart } from "../network/protocol.js" */
import {
  FEWEST_FOR_TWO_GROUPS,
  LARGEST_GROUP,
  MAX_LEAGUE_TEAMS,
  MAX_PEOPLE,
} from "../network/protocol.js";

/** @typedef {TournamentState & TournamentWords & {you: YourPart}} Tournament */

/** @param {{players: number}} settings */
export const teamSize = ({ players }) => players / 2;

/** @type {(tournament: Tournament, number?: number | null) => TeamInfo | undefined} */
export const teamNumbered = ({ teams }, number) => teams.find(({ team }) => team === number);

/** @type {(tournament: Tournament, number?: number | null) => FixtureInfo | undefined} */
export const fixtureNumbered = ({ fixtures }, number) =>
  fixtures.find(({ fixture }) => fixture === number);

/** @type {(tournament: Tournament, fixture: FixtureInfo) => LiveTable | undefined} */
export const liveAt = ({ live }, fixture) => live.find((each) => each.fixture === fixture.fixture);

/** @type {(tournament: Tournament, team: number | null) => FixtureInfo[]} */
export const fixturesOf = ({ fixtures }, team) =>
  team === null ? [] : fixtures.filter(({ teams }) => teams.includes(team));

/** @type {(tournament: Tournament, fixture: FixtureInfo) => boolean} */
export const playsIn = ({ you }, { teams }) => you.team !== null && teams.includes(you.team);

/**
 * The one of yours that has a table.
 * @param {Tournament} tournament
 */
export const ownFixture = (tournament) =>
  fixturesOf(tournament, tournament.you.team).find(({ table }) => table);

/**
 * Your fixture, until you sit at its table.
 * @type {(tournament: Tournament, place: Update | null) => FixtureInfo | undefined}
 */
export function callToPlay(tournament, place) {
  const fixture = ownFixture(tournament);
  return place?.table.table === fixture?.table && place?.view.seat !== null ? undefined : fixture;
}

/** @type {(tournament: Tournament | null, place: Update) => FixtureInfo | undefined} */
export const fixtureAt = (tournament, { table }) =>
  tournament?.fixtures.find((each) => each.table === table.table);

/** @type {(tournament: Tournament | null, place: Update) => boolean} */
const isFixtureOver = (tournament, place) =>
  tournament?.tournament === place.table.tournament && !fixtureAt(tournament, place);

/**
 * You are at a tournament's table that doesn't need you.
 * @type {(tournament: Tournament | null, place: Update) => boolean}
 */
export const isJustLooking = (tournament, place) =>
  Boolean(place.table.tournament) && (place.view.seat === null || isFixtureOver(tournament, place));

/** @param {Tournament} tournament */
export const knockoutOf = ({ format, fixtures }) =>
  format === "league"
    ? []
    : fixtures.filter(({ group, for_third }) => group === null && !for_third);

/** @param {Tournament} tournament */
export const forThirdOf = ({ fixtures }) => fixtures.find(({ for_third }) => for_third);

/** @param {Tournament} tournament */
export const groupsOf = ({ standings }) => [...new Set(standings.map(({ group }) => group))];

/** @param {Tournament} tournament */
export const partiesOf = ({ teams, unpaired }) => [...teams.map(({ names }) => names), ...unpaired];

/** @param {Tournament} tournament */
export const entrants = (tournament) => partiesOf(tournament).flat();

/** @type {(format: string, settings: {players: number}) => number} */
export const mostTeams = (format, settings) =>
  Math.min(MAX_PEOPLE / teamSize(settings), format === "league" ? MAX_LEAGUE_TEAMS : Infinity);

/** @type {(format: string, teams: number) => {least: number, most: number}} */
export function matchesForEach(format, teams) {
  const rounds = (/** @type {number} */ count) => Math.ceil(Math.log2(count));
  if (format === "league") return { least: teams - 1, most: teams - 1 };
  if (format === "knockout") return { least: 1, most: rounds(teams) };
  const groups = teams < FEWEST_FOR_TWO_GROUPS ? 1 : Math.ceil(teams / LARGEST_GROUP);
  const size = teams / groups;
  const most = Math.ceil(size) - 1 + rounds(2 * groups);
  // Two teams both go on to the final.
  return { least: teams === 2 ? most : Math.floor(size) - 1, most };
}
