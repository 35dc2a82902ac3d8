// A tournament on paper. What isn't known yet is left blank, to be filled in by hand.

/** @import { FixtureInfo } from "../network/protocol.js" */
/** @import { Tournament } from "../session/tournament.js" */
/** @import { Child, Markup } from "./dom.js" */
import {
  fixtureNumbered,
  forThirdOf,
  groupsOf,
  knockoutOf,
  partiesOf,
} from "../session/tournament.js";
import { said } from "../words/texts.js";
import { formatText, listed, roundName, runnersUp, tournamentName } from "../words/tournament.js";
import { h } from "./dom.js";
import { fixtureCard } from "./fixture_card.js";
import { standingsTable } from "./standings.js";

/** Those of 32 teams. */
const ROUNDS_ON_A_SHEET = 5;

/** @param {Tournament} tournament */
export function paper(tournament) {
  const isWon = tournament.champion !== null;
  const entered = partiesOf(tournament).map((names) => h("li", {}, listed(names)));
  return h(
    "main",
    { class: "paper", key: "paper" },
    h("h1", {}, tournamentName(tournament)),
    h("p", {}, formatText(tournament)),
    isWon && [
      h("h2", {}, said(tournament.guide?.outlook)),
      h("p", {}, runnersUp(tournament).join(" · ")),
    ],
    tournament.phase === "signing_up" && h("ol", {}, entered),
    groupsOf(tournament).map((group) => groupPart(tournament, group)),
    trees(tournament),
  );
}

/** @type {(tournament: Tournament, group: number | null) => Markup} */
function groupPart(tournament, group) {
  const fixtures = tournament.fixtures.filter((each) => each.group === group);
  const cards = fixtures.map((each) =>
    fixtureCard(tournament, each, {
      note: group === null ? roundName(tournament, each.round) : "",
    }),
  );
  return h(
    "section",
    { class: group === null ? "whole" : "group" },
    standingsTable(tournament, group),
    h("div", {}, cards),
  );
}

/** @type {(tournament: Tournament) => Child} One for each sheet. */
function trees(tournament) {
  const [fixtures, third] = [knockoutOf(tournament), forThirdOf(tournament)];
  const [start = 1, last = 0] = [fixtures[0]?.round, fixtures.at(-1)?.round];
  const roots = fixtures.filter(
    ({ round }) => round === last || (round - start + 1) % ROUNDS_ON_A_SHEET === 0,
  );
  return roots.map((root) => {
    const first = root.round - ((root.round - start) % ROUNDS_ON_A_SHEET);
    const rounds = Array.from({ length: root.round - first + 1 }, (_, at) => first + at);
    const note = third && roundName(tournament, third.round);
    return h(
      "section",
      { class: `tree of-${rounds.length}` },
      h(
        "header",
        {},
        rounds.map((each) => h("h3", {}, roundName(tournament, each))),
      ),
      branch(tournament, root, first),
      third &&
        root.round === last &&
        h("div", { class: "branch" }, fixtureCard(tournament, third, { note })),
    );
  });
}

/** @type {(tournament: Tournament, fixture: FixtureInfo, first: number) => Markup} */
function branch(tournament, fixture, first) {
  const earlier = fixture.after
    .flatMap((number) => fixtureNumbered(tournament, number) ?? [])
    .filter(({ round }) => round >= first)
    .map((each) => branch(tournament, each, first));
  return h(
    "div",
    { class: "branch" },
    earlier.length > 0 && h("div", { class: "earlier" }, earlier),
    fixtureCard(tournament, fixture),
  );
}
