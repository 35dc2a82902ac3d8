// The tournament that you follow, and the facts derived from its latest state.

/** @import { FixtureInfo, LiveTable, TeamInfo, TournamentState, Update, YourPart } from "../network/protocol.js" */
import {
  FEWEST_FOR_TWO_GROUPS,
  LARGEST_GROUP,
  MAX_LEAGUE_TEAMS,
  MAX_PEOPLE,
} from "../network/protocol.js";
import { namesake } from "./name_list.js";

/** @typedef {TournamentState & {you: YourPart}} Tournament */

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

/** @param {Tournament} tournament */
export const nextFixture = (tournament) =>
  fixturesOf(tournament, tournament.you.team).find(({ winner }) => winner === null);

/**
 * Whether you go on depends on your group's other matches.
 * @param {Tournament} tournament
 */
export function awaitsOwnGroup(tournament) {
  const group = fixturesOf(tournament, tournament.you.team).at(-1)?.group;
  return (
    Boolean(group) &&
    tournament.fixtures.some((each) => each.group === group && each.winner === null)
  );
}

/**
 * You have signed up, and may yet be called to a match.
 * @param {Tournament} tournament
 */
export function isStillIn(tournament) {
  const { phase, you } = tournament;
  if (!you.name || phase === "finished" || teamNumbered(tournament, you.team)?.withdrawn)
    return false;
  const isUndrawn = phase === "signing_up" || you.team === null;
  return isUndrawn || Boolean(nextFixture(tournament)) || awaitsOwnGroup(tournament);
}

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
export const isFixtureOver = (tournament, place) =>
  tournament?.tournament === place.table.tournament && !fixtureAt(tournament, place);

/**
 * You are at a tournament's table that doesn't need you.
 * @type {(tournament: Tournament | null, place: Update) => boolean}
 */
export const isJustLooking = (tournament, place) =>
  Boolean(place.table.tournament) && (place.view.seat === null || isFixtureOver(tournament, place));

/** @type {(tournament: Tournament, fixture: FixtureInfo) => boolean} */
export const hasBegun = (tournament, fixture) =>
  fixture.winner !== null || Boolean(liveAt(tournament, fixture)?.has_begun);

/** @param {Tournament} tournament */
export const knockoutOf = ({ format, fixtures }) =>
  format === "league" ? [] : fixtures.filter(({ group }) => group === null);

/** @param {Tournament} tournament */
export const groupsOf = ({ standings }) => [...new Set(standings.map(({ group }) => group))];

/** @param {Tournament} tournament */
export const partiesOf = ({ teams, unpaired }) => [...teams.map(({ names }) => names), ...unpaired];

/** @param {Tournament} tournament */
export const entrants = (tournament) => partiesOf(tournament).flat();

/**
 * The player whom that spare says he is. Before the draw, nobody is a spare for another reason.
 * @type {(tournament: Tournament, spare: string) => string | undefined}
 */
export const claimedBy = (tournament, spare) =>
  tournament.phase === "signing_up" ? spare : namesake(entrants(tournament), spare);

/**
 * With those that the draw of partners will make.
 * @param {Tournament} tournament
 */
export const teamCount = (tournament) =>
  (entrants(tournament).length - tournament.left_over.length) / teamSize(tournament);

/**
 * The first request for a seat that waits for you, as the organiser.
 * @param {Tournament} tournament
 */
export function claimForOrganiser(tournament) {
  const live = tournament.live.find(({ claims }) => claims.length);
  const [claim, fixture] = [live?.claims[0], fixtureNumbered(tournament, live?.fixture)];
  return tournament.you.is_organiser && claim && fixture ? { claim, fixture } : undefined;
}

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
