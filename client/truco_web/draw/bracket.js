// A knockout for a television. A large one is two halves that meet in the middle.

/** @import { FixtureInfo } from "../network/protocol.js" */
/** @import { Tournament } from "../session/tournament.js" */
/** @import { Markup } from "./dom.js" */
import { fixtureNumbered, forThirdOf, knockoutOf, teamSize } from "../session/tournament.js";
import { roundName } from "../words/tournament.js";
import { classes, h } from "./dom.js";
import { fixtureCard } from "./fixture_card.js";

/** Those of 32 teams. */
const MOST_ROUNDS = 5;
const FEWEST_ROUNDS = 3;
const NAMES_IN_A_COLUMN = 16;
/** In a column of more fixtures, each team gets one line. */
const MOST_WITH_ROOM = 4;

/** @typedef {(FixtureInfo | undefined)[]} Slots A round's, from the top. A bye leaves one empty. */

/**
 * One for each part that fits a screen. Rounds that are over give their room to the rest.
 * @type {(tournament: Tournament) => Markup[]}
 */
export function bracketPages(tournament) {
  const fixtures = knockoutOf(tournament);
  const [start = 1, last = 1] = [fixtures[0]?.round, fixtures.at(-1)?.round];
  const present = fixtures.find(({ winner }) => winner === null)?.round ?? last;
  const first = Math.max(start, Math.min(present, last - FEWEST_ROUNDS + 1));
  const middle = Math.min(last, first + MOST_ROUNDS - 1);
  const parts = fixtures
    .filter(({ round }) => round === middle)
    .map((each) => roundsUpTo(tournament, each, first));
  const inPlay = parts.filter((rounds) => rounds.flat().some((each) => each?.table));
  return (inPlay.length ? inPlay : parts).map((rounds) => bracket(tournament, rounds, middle));
}

/** @type {(tournament: Tournament, fixture: FixtureInfo, first: number) => Slots[]} Latest first. */
function roundsUpTo(tournament, fixture, first) {
  /** @type {Slots[]} */
  const rounds = [[fixture]];
  for (let round = fixture.round; round > first; round--) {
    const before = rounds.at(-1)?.flatMap((each) => each?.after ?? [null, null]) ?? [];
    rounds.push(before.map((number) => fixtureNumbered(tournament, number)));
  }
  return rounds;
}

/** @type {(tournament: Tournament, rounds: Slots[], middle: number) => Markup} */
function bracket(tournament, [centre = [], ...earlier], middle) {
  const people = 2 * (earlier.at(-1) ?? centre).length * teamSize(tournament);
  const third = forThirdOf(tournament);
  const isSmall = earlier.length < FEWEST_ROUNDS && people <= NAMES_IN_A_COLUMN;
  /** @type {(slots: Slots, round: number, side: string) => Markup} */
  function column(slots, round, side) {
    const isKnown = isSmall || slots.some((each) => each?.teams.some((team) => team !== null));
    return h(
      "section",
      { class: classes(side, !isKnown && "far", slots.length > MOST_WITH_ROOM && "crowded") },
      h("h3", {}, isKnown && roundName(tournament, round)),
      h(
        "ol",
        {},
        slots.map((each) => h("li", {}, each && fixtureCard(tournament, each))),
      ),
      third &&
        third.round === round + 1 &&
        third.teams.some((team) => team !== null) &&
        h(
          "footer",
          {},
          h("h3", {}, roundName(tournament, third.round)),
          fixtureCard(tournament, third),
        ),
    );
  }
  const left = earlier.map((slots, back) =>
    column(isSmall ? slots : slots.slice(0, slots.length / 2), middle - back - 1, "left"),
  );
  const right = (isSmall ? [] : earlier).map((slots, back) =>
    column(slots.slice(slots.length / 2), middle - back - 1, "right"),
  );
  return h(
    "div",
    {
      class: classes(
        "bracket",
        earlier.length < FEWEST_ROUNDS && "roomy",
        people <= NAMES_IN_A_COLUMN / 2 && earlier.length + 1 < FEWEST_ROUNDS && "large",
        earlier.length + 1 < MOST_ROUNDS && "tall",
      ),
    },
    left.reverse(),
    column(centre, middle, "middle"),
    right,
  );
}
