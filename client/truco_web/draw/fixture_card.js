// A fixture: its two teams with their score, and what is happening at its table.

/** @import { FixtureInfo } from "../network/protocol.js" */
/** @import { Tournament } from "../session/tournament.js" */
/** @import { Child, Markup } from "./dom.js" */
import { IS_BIG_SCREEN } from "../network/preferences.js";
import { liveAt, teamNumbered } from "../session/tournament.js";
import { dotted } from "../words/summary.js";
import { t } from "../words/texts.js";
import { andBefore, statusText } from "../words/tournament.js";
import { classes, h } from "./dom.js";

const LETTERS_IN_FULL = 16;

/**
 * A pair keeps the initials of its surnames, and three have no room for those.
 * @param {string[]} names
 */
const withoutSurnames = (names) =>
  names.map((name) => name.replace(/\s+(\p{L})\S+/gu, names.length > 2 ? "" : " $1."));

/**
 * A television cuts each of a pair's names by itself, so that a long one doesn't hide the other.
 * In a long team, surnames go first.
 * @param {string[]} names
 */
export function teamNames(names) {
  const before = (/** @type {number} */ index) =>
    index === names.length - 1 ? ` ${andBefore(names[index] ?? "")} ` : ", ";
  const isLong = IS_BIG_SCREEN && names.length > 1 && names.join("").length > LETTERS_IN_FULL;
  const parts = (isLong ? withoutSurnames(names) : names).map((name, index) =>
    h("span", {}, h("span", {}, name), index + 1 < names.length && h("i", {}, before(index + 1))),
  );
  return h("span", { class: `names of-${names.length}` }, parts);
}

/** @type {(tournament: Tournament, fixture: FixtureInfo, more?: {note?: string, over?: Child}) => Markup} */
export function fixtureCard(tournament, fixture, { note, over } = {}) {
  const live = liveAt(tournament, fixture);
  const score = live?.has_begun ? live.score : fixture.score;
  const sides = fixture.teams.map((number, side) => {
    const team = teamNumbered(tournament, number);
    const outcome = fixture.winner !== null && (fixture.winner === number ? "victor" : "beaten");
    return h(
      "p",
      { class: classes(outcome, team ? number === tournament.you.team && "yours" : "unknown") },
      teamNames(team?.names ?? [t("tournament.unknown")]),
      h("b", {}, score?.[side] ?? (outcome === "victor" && "✓")),
    );
  });
  const status = dotted(note, statusText(tournament, fixture));
  return h(
    "div",
    { class: classes("fixture", live && "live", Boolean(live?.expected.length) && "awaiting") },
    sides,
    status && h("small", {}, status),
    over,
  );
}
