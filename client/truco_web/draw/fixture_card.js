// A fixture: its two teams with their score, and what is happening at its table.

/** @import { FixtureInfo } from "../network/protocol.js" */
/** @import { Tournament } from "../session/tournament.js" */
/** @import { Child, Markup } from "./dom.js" */
import { liveAt, teamNumbered } from "../session/tournament.js";
import { dotted } from "../words/summary.js";
import { andBefore, awaitedName, statusText } from "../words/tournament.js";
import { classes, h } from "./dom.js";

/**
 * A full television cuts each name by itself, so that a long one doesn't hide the others.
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
    const isStruck = fixture.ending === "struck";
    const hasWon = fixture.winner === number && !(isStruck || team?.withdrawn);
    const outcome = fixture.winner !== null && (hasWon ? "victor" : "beaten");
    const look = team ? number === tournament.you.team && "yours" : "unknown";
    const tick = outcome === "victor" && Boolean(fixture.ending) && "✓ ";
    return h(
      "p",
      { class: classes(outcome, look, team?.withdrawn && "gone", isStruck && "struck") },
      teamNames(team?.names ?? [awaitedName(fixture, side)]),
      h("b", {}, tick, score?.[side]),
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
