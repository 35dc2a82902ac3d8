// A score sheet's columns and state, in words.

/** @import { Update } from "../network/protocol.js" */
/** @import { Stroke } from "../session/mark_queue.js" */
/** @import { Roster } from "../session/sides.js" */
import { actionsOf } from "../session/place.js";
import { isOfThree, rosterAt, rosterFor, teamColour } from "../session/sides.js";
import { teamText, withPlayerNames } from "./sides.js";
import { currentLanguage, t } from "./texts.js";

/**
 * The text `kind.named` once a team has all its names, and until then `kind.us` or `kind.them`.
 * The owner's name alone doesn't count, as nobody was asked for it. Three always go by name.
 * @type {(kind: string, team: number, roster: Roster, partner?: number) => string}
 */
export function columnText(kind, team, roster, partner) {
  const { names, teams } = roster;
  if (isOfThree(roster)) return teamText(kind, team, withPlayerNames(roster), partner);
  const own = names.flatMap((name, seat) => (teams[seat] === team ? [name ?? ""] : []));
  if (own.every(Boolean) && names.filter(Boolean).length > 1) {
    return t(`${kind}.named`, { names: new Intl.ListFormat(currentLanguage()).format(own) });
  }
  return t(`${kind}.${teamColour(team, roster)}`);
}

/**
 * What Undo would take back, or how to begin.
 * @param {Update} place
 */
export function lastMarkText(place) {
  const last = place.view.sheet?.marks.at(-1);
  if (!last) return actionsOf(place, "mark").length ? t("web.tap_to_mark") : "";
  if (last.team === null) return "";
  const for_team = columnText("for", last.team, rosterAt(place), last.partner);
  return t("web.last_mark", { points: last.points, for_team });
}

/**
 * Who has won, or else which kind of hand this is where that can vary.
 * @param {Update} place
 */
export function sheetHeadline(place) {
  const { table, view } = place;
  if (table.annulled) return t("game.annulled");
  if (view.winner !== null) {
    const tookTheSeries = table.round !== null && table.series_winner !== null;
    const names = table.seats.map((sitter) => (sitter && !sitter.sits_out ? sitter.name : null));
    const roster = rosterFor(view, table.teams, names);
    return columnText(tookTheSeries ? "series.won" : "game.match", view.winner, roster);
  }
  return table.pica_pica_applies ? t(view.pica_pica ? "sheet.pica_pica" : "sheet.round") : "";
}

/**
 * What some marks add up to. With no roster, they are of a table that you have left.
 * @type {(strokes: Stroke[], roster: Roster | null) => string}
 */
export function strokesText(strokes, roster) {
  /** @type {Map<string, number>} */
  const sums = new Map();
  const others = [];
  for (const stroke of strokes) {
    if (stroke.type === "mark") {
      const whose = roster
        ? columnText("for", stroke.team, roster, stroke.partner ?? undefined)
        : `(${stroke.team + 1})`;
      sums.set(whose, (sums.get(whose) ?? 0) + stroke.points);
    } else others.push(t(stroke.type === "unmark" ? "sheet.undo" : "sheet.hand_ended"));
  }
  return [...[...sums].map(([whose, points]) => `+${points} ${whose}`), ...others].join(", ");
}
