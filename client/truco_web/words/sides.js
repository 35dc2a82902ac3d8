// Teams and sides in words: "us", a team's number, or people's names.

/** @import { Roster } from "../session/sides.js" */
import { IS_BIG_SCREEN } from "../network/preferences.js";
import { isOfThree, sideColour, teamsInOrder } from "../session/sides.js";
import { toldApart } from "./names.js";
import { currentLanguage, t } from "./texts.js";

const LETTERS_FOR_ALL_NAMES = 48;
const NAME_ROOM = 12;

/** @param {Roster} roster */
const namesIn = ({ names }) => names.map((name) => name ?? t("seat.nobody"));

/**
 * The text `kind.us` or `kind.them`, and for a watcher the team's number. Among three, by name.
 * @type {(kind: string, team: number, roster: Roster, partner?: number) => string}
 */
export function teamText(kind, team, roster, partner) {
  const { teams, seat } = roster;
  if (isOfThree(roster)) {
    const [first = "", second] = [team, partner].map(
      (each) => namesIn(roster)[teams.indexOf(each ?? -1)],
    );
    return t(`${kind}.named`, { names: second ? t("gallo.pair", { first, second }) : first });
  }
  if (IS_BIG_SCREEN) {
    const short = toldApart(namesIn(roster), LETTERS_FOR_ALL_NAMES / teams.length);
    const own = short.filter((_, each) => teams[each] === team);
    return t(`${kind}.named`, { names: new Intl.ListFormat(currentLanguage()).format(own) });
  }
  return t(`${kind}.${seat === null ? team : teams[seat] === team ? "us" : "them"}`);
}

/**
 * The same for a side of this hand. Among three it is the gallo or the pair, as two names are long.
 * @type {(kind: string, side: number, roster: Roster) => string}
 */
export function sideText(kind, side, roster) {
  const { sides, seat, gallo } = roster;
  if (gallo === undefined) return teamText(kind, side, roster);
  const isYours = seat !== null && sideColour(side, roster) === "us";
  if (side === sides[gallo]) return t(`web.${kind}.${isYours ? "you" : "gallo"}`);
  return t(isYours ? `${kind}.us` : `web.${kind}.pair`);
}

/** @type {(seat: number, roster: Roster) => string} */
export const forSideOf = (seat, roster) => sideText("for", roster.sides[seat] ?? 0, roster);

/**
 * Among three, each goes by name even if nobody has given him one. Long ones are cut to that room.
 * @type {(roster: Roster, room?: number) => Roster}
 */
export function withPlayerNames(roster, room = Infinity) {
  if (!isOfThree(roster)) return roster;
  const short = toldApart(
    roster.names.map((name) => name ?? ""),
    room,
  );
  const names = short.map((name, seat) => name || t("sheet.player", { number: seat + 1 }));
  return { ...roster, names };
}

/**
 * Among three, each one's name with his figure, yours first. Lines break only between people.
 * @type {(roster: Roster, figure: (team: number) => string | number | undefined) => string}
 */
export function figuresByName(roster, figure) {
  const { names, teams } = withPlayerNames(roster, NAME_ROOM);
  return teamsInOrder(roster)
    .map((team) => `${names[teams.indexOf(team)]} ${figure(team)}`.replaceAll(" ", "\u00a0"))
    .join(", ");
}
