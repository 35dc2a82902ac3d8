// A fixture: its two teams with their score, and what is happening at its table.

/** @import { FixtureInfo } from "../network/protocol.js" */
/** @import { Tournament } from "../session/tournament.js" */
/** @import { Child, Markup } from "./dom.js" */
import { liveAt, teamNumbered } from "../session/tournament.js";
import { dotted } from "../words/summary.js";
import { t } from "../words/texts.js";
import { andBefore, statusText } from "../words/tournament.js";
import { classes, h } from "./dom.js";

/**
 * A television cuts each name by itself, so that a long one doesn't hide its partners.
 * @param {string[]} names
 */
export function teamNames(names) {
  const before = (/** @type {number} */ index) =>
    index === names.length - 1 ? ` ${andBefore(names[index] ?? "")} ` : ", ";
  const parts = names.map((name, index) =>
    h("span", {}, h("span", {}, name), index + 1 < names.length && h("i", {}, before(index + 1))),
  );
  return h("span", { class: "names" }, parts);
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
      teamNames(team?.names ?? [t("web.tournament.unknown")]),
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
