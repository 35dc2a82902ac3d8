// A tournament's teams, rounds and fixtures, in a few words.

/** @import { FixtureInfo, TournamentInfo } from "../network/protocol.js" */
/** @import { Tournament } from "../session/tournament.js" */
import { SETTING_NAMES } from "../session/settings.js";
import {
  awaitsOwnGroup,
  claimedBy,
  fixtureNumbered,
  knockoutOf,
  liveAt,
  nextFixture,
  ownFixture,
  partiesOf,
  teamNumbered,
  teamSize,
} from "../session/tournament.js";
import { dotted, settingText } from "./summary.js";
import { t, word } from "./texts.js";

const LAST_ROUNDS = ["final", "semi_finals", "quarter_finals"];

/**
 * Spanish says "Ana e Inés".
 * @param {string} name
 */
export const andBefore = (name) =>
  t(/^h?[ií](?![aeo])/i.test(name) ? "web.tournament.and_before_i" : "web.tournament.and");

/** @param {string[]} names */
export const listed = (names) =>
  names.length > 1
    ? [names.slice(0, -1).join(", "), andBefore(names.at(-1) ?? ""), names.at(-1)].join(" ")
    : names.join();

/** @type {(tournament: Tournament, team?: number | null) => string} */
export const teamName = (tournament, team) =>
  listed(teamNumbered(tournament, team)?.names ?? [t("web.tournament.unknown")]);

/** @param {TournamentInfo} info */
export const tournamentName = ({ organiser }) => t("tournament.of", { name: organiser });

/** @param {TournamentInfo} info */
export const formatText = (info) =>
  dotted(
    word("tournament.format", info.format),
    ...SETTING_NAMES.map((name) => settingText(info, name)),
    info.format !== "league" &&
      info.final_best_of > info.best_of &&
      t("web.tournament.long_final", { count: info.final_best_of }),
    info.locked && t("tables.locked"),
  );

/** @type {(tournament: Tournament, fixture: FixtureInfo) => string} */
export function fixtureName(tournament, { teams }) {
  const [one = "", other = ""] = teams.map((team) => teamName(tournament, team));
  return t("tournament.against", { one, other });
}

/** @type {(tournament: Tournament, round: number) => string} */
export function roundName(tournament, round) {
  const knockout = knockoutOf(tournament);
  const name = LAST_ROUNDS[(knockout.at(-1)?.round ?? -1) - round];
  if (name) return t(`tournament.${name}`);
  return t("tournament.round", { round: round - (knockout[0]?.round ?? 1) + 1 });
}

/**
 * Its group, or else its round.
 * @type {(tournament: Tournament, fixture: FixtureInfo) => string}
 */
export const stageName = (tournament, { group, round }) =>
  group === null ? roundName(tournament, round) : t("tournament.group", { group });

/** @param {{number: number | null}} table */
export const tableName = ({ number }) => t("tournament.table", { number: number ?? "" });

/** @type {(tournament: Tournament, fixture: FixtureInfo) => string} */
export function statusText(tournament, fixture) {
  if (fixture.winner !== null) return fixture.score ? "" : t("tournament.walkover");
  const live = liveAt(tournament, fixture);
  if (!live) return "";
  const { expected, away, series, to_confirm } = live;
  const [first = 0, second = 0] = series;
  const nobodyCame = expected.length === tournament.players;
  const names = nobodyCame ? t("web.tournament.everyone") : listed(expected);
  return dotted(
    tableName(fixture),
    expected.length > 0 && t("tournament.expected", { names }),
    away.length > 0 && !fixture.real_cards && t("lobby.some_away", { names: listed(away) }),
    to_confirm !== null
      ? t("tournament.to_confirm")
      : first + second > 0 && t("series.score", { round: t("series.title"), first, second }),
    fixture.real_cards && to_confirm === null && t("summary.real_cards.yes"),
  );
}

/** @type {(tournament: Tournament, fixture: FixtureInfo) => string} */
export function calledText(tournament, { number, teams }) {
  const rival = teams.find((team) => team !== tournament.you.team);
  return t("tournament.called", { number: number ?? "", names: teamName(tournament, rival) });
}

/** @param {Tournament} tournament */
export const championsText = (tournament) =>
  t(teamSize(tournament) > 1 ? "tournament.champions" : "tournament.champion", {
    names: teamName(tournament, tournament.champion),
  });

/**
 * What comes next for you. Empty for someone who only watches.
 * @param {Tournament} tournament
 */
export function outlookText(tournament) {
  const { phase, you, organiser: name } = tournament;
  if (phase === "finished") return championsText(tournament);
  if (!you.name) return "";
  if (you.is_spare && claimedBy(tournament, you.name))
    return t("tournament.you_await_a_yes", { name });
  if (phase === "signing_up") return signedUpText(tournament);
  if (you.team === null) return t("tournament.you_are_spare", { name });
  const [now, next] = [ownFixture(tournament), nextFixture(tournament)];
  if (now) return calledText(tournament, now);
  if (next) return nextText(tournament, next);
  if (teamNumbered(tournament, you.team)?.withdrawn) return t("tournament.you_withdrew");
  return t(awaitsOwnGroup(tournament) ? "web.tournament.group_goes_on" : "tournament.no_more");
}

/** @param {Tournament} tournament */
function signedUpText(tournament) {
  const { you, organiser: name } = tournament;
  if (you.is_organiser) return t("web.tournament.you_play");
  const own = partiesOf(tournament).find((names) => names.includes(you.name ?? "")) ?? [];
  const names = listed(own.filter((each) => each !== you.name));
  return t(names ? "tournament.you_wait_with" : "tournament.you_wait", { name, names });
}

/** @type {(tournament: Tournament, next: FixtureInfo) => string} */
function nextText(tournament, { teams, after }) {
  const side = 1 - teams.indexOf(tournament.you.team);
  if (teams[side] !== null)
    return t("tournament.next_against", { names: teamName(tournament, teams[side]) });
  const before = fixtureNumbered(tournament, after[side]);
  if (!before || before.teams.includes(null)) return t("tournament.next_unknown");
  const [one = "", other = ""] = before.teams.map((team) => teamName(tournament, team));
  return t("tournament.next_after", { one, other });
}
