// A tournament's teams, rounds and fixtures, in a few words.

/** @import { FixtureInfo, TournamentInfo } from "../network/protocol.js" */
/** @import { Tournament } from "../session/tournament.js" */
import { SETTING_NAMES } from "../session/settings.js";
import { teamNumbered } from "../session/tournament.js";
import { dotted, settingText } from "./summary.js";
import { said, t, word } from "./texts.js";

/**
 * Spanish says "Ana e Inés".
 * @param {string} name
 */
export const andBefore = (name) =>
  t(/^h?[ií](?![aeo])/i.test(name) ? "list.and_before_i" : "list.and");

/** @param {string[]} names */
export const listed = (names) =>
  names.length > 1
    ? [names.slice(0, -1).join(", "), andBefore(names.at(-1) ?? ""), names.at(-1)].join(" ")
    : names.join();

/** @type {(tournament: Tournament, team?: number | null) => string} */
export const teamName = (tournament, team) =>
  listed(teamNumbered(tournament, team)?.names ?? [t("tournament.unknown")]);

/** @type {(fixture: FixtureInfo, side: number) => string} For a team that isn't known yet. */
export function awaitedName({ from_groups }, side) {
  const [group, place = 0] = from_groups?.[side] ?? [];
  return group ? t("tournament.from_group", { group, place }) : t("tournament.unknown");
}

/** @type {(tournament: Tournament) => string[]} Who came second and third. */
export const runnersUp = (tournament) =>
  tournament.podium
    .slice(1)
    .map((team, at) => t(`tournament.place.${at + 2}`, { names: teamName(tournament, team) }));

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
export const roundName = ({ rounds }, round) => said(rounds?.[round]);

/**
 * A fixture's group, or else its round.
 * @type {(tournament: Tournament, fixture: FixtureInfo) => string}
 */
export const stageName = (tournament, { group, round }) =>
  group === null ? roundName(tournament, round) : t("tournament.group", { group });

/** @type {(tournament: Tournament, fixture: FixtureInfo) => string} */
export function statusText({ statuses }, { fixture, table, ending }) {
  if (ending) return word("tournament.ending", ending);
  return table ? said(statuses?.[fixture]) : "";
}
