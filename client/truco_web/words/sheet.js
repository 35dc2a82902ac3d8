// A score sheet's sides and state, in words.

/** @import { Update } from "../network/protocol.js" */
import { keepsTheScore, teamOf } from "../session/place.js";
import { currentLanguage, t } from "./texts.js";

/** @typedef {{names: string[], seat: number | null}} Sides A seat with no name has "". */

/** @type {(place: Update) => Sides} */
export const sidesAt = ({ table, view }) => ({
  names: table.seats.map((sitter) => sitter?.name ?? ""),
  seat: view.seat,
});

/**
 * The text `kind.named` once a side has all its names, and until then `kind.us` or `kind.them`.
 * The owner's name alone doesn't count, as nobody was asked for it.
 * @type {(kind: string, team: number, sides: Sides) => string}
 */
export function sideText(kind, team, { names, seat }) {
  const own = names.filter((_, each) => teamOf(each) === team);
  if (own.every(Boolean) && names.filter(Boolean).length > 1) {
    return t(`${kind}.named`, { names: new Intl.ListFormat(currentLanguage()).format(own) });
  }
  return t(`${kind}.${teamOf(seat ?? 0) === team ? "us" : "them"}`);
}

/**
 * What Undo would take back, or how to begin.
 * @param {Update} place
 */
export function lastMarkText(place) {
  const last = place.view.sheet?.marks.at(-1);
  if (!last) return keepsTheScore(place) ? t("web.tap_to_mark") : "";
  if (last.team === null) return "";
  const for_team = sideText("for", last.team, sidesAt(place));
  return t("web.last_mark", { points: last.points, for_team });
}

/**
 * Who has won, or else which kind of hand this is where that can vary.
 * @param {Update} place
 */
export function sheetHeadline(place) {
  const { table, view } = place;
  if (view.winner !== null) {
    const tookTheSeries = table.round !== null && table.series_winner !== null;
    return sideText(tookTheSeries ? "series.won" : "game.match", view.winner, sidesAt(place));
  }
  return table.pica_pica_applies ? t(view.pica_pica ? "sheet.pica_pica" : "sheet.round") : "";
}
