// What a tournament adds to other screens: the call to your match, and its tables' own controls.

/** @import { Child } from "../../draw/dom.js" */
/** @import { Update } from "../../network/protocol.js" */
/** @import { Tournament } from "../../session/tournament.js" */
import { h } from "../../draw/dom.js";
import { button } from "../../draw/widgets.js";
import { actionsOf } from "../../session/place.js";
import { state } from "../../session/state.js";
import { callToPlay, fixtureAt, isJustLooking } from "../../session/tournament.js";
import { said, t } from "../../words/texts.js";
import { tournamentName } from "../../words/tournament.js";
import { requestStrip } from "../table/seat_changes.js";
import { tournamentActionButton } from "./actions.js";
import { goButton } from "./fixture.js";
import { backToTournament, openTournament } from "./open_tournament.js";
import { perform } from "./orders.js";

/**
 * A request for a seat that no player can answer.
 * @param {Tournament} tournament
 */
export const claimFromAfar = (tournament) => requestStrip(tournament, perform);

/** @param {Tournament} tournament */
export function callStrip(tournament) {
  const fixture = callToPlay(tournament, state.place);
  if (!fixture) return null;
  return h(
    "div",
    { class: "claim call", role: "alert", key: fixture.table },
    h("p", {}, said(tournament.guide?.outlook)),
    h("div", { class: "row" }, goButton(fixture)),
  );
}

/** @param {Update} place */
export function tournamentButton(place) {
  const { tournament } = state;
  const isFree = isJustLooking(tournament, place);
  const isCalled = tournament && callToPlay(tournament, place);
  return (
    Boolean(place.table.tournament) &&
    button(t(isFree ? "tournament.back" : "web.tournament.see"), () => backToTournament(place), {
      class: isFree && !isCalled && "primary",
    })
  );
}

/** At any other table, the way to yours, or to those that are signing up. */
export const otherTournamentButtons = () =>
  state.tournaments
    .filter(
      (each) => each.phase === "signing_up" || each.tournament === state.tournament?.tournament,
    )
    .map((each) => button(tournamentName(each), () => openTournament(each.tournament)));

/**
 * What the table waits for, or once your fixture is over, what comes next for you.
 * @param {Update} place
 */
export function waitText(place) {
  const { tournament } = state;
  const isOver = tournament && place.view.seat !== null && isJustLooking(tournament, place);
  if (!isOver) return said(place.guide?.status);
  return callToPlay(tournament, place) ? "" : said(tournament.guide?.outlook);
}

/**
 * Choosing the deck before the match, and confirming a real deck's result after it.
 * @type {(place: Update) => Child}
 */
export function fixtureButton(place) {
  const fixture = fixtureAt(state.tournament, place)?.fixture;
  const action = actionsOf(
    state.tournament,
    place.table.phase === "lobby" ? "deck" : "confirm",
  ).find(({ command }) => "fixture" in command && command.fixture === fixture);
  if (action?.name !== "confirm") return action && tournamentActionButton(action);
  return button(t("web.tournament.confirm"), () => perform(action), { class: "primary" });
}
