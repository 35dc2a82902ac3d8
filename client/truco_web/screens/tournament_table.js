// What a tournament adds to other screens: the call to your match, and its tables' own controls.

/** @import { Child } from "../draw/dom.js" */
/** @import { Update } from "../network/protocol.js" */
/** @import { Tournament } from "../session/tournament.js" */
import { h } from "../draw/dom.js";
import { button } from "../draw/widgets.js";
import { state } from "../session/state.js";
import { callToPlay, fixtureAt, isFixtureOver, isJustLooking } from "../session/tournament.js";
import { t } from "../words/texts.js";
import { calledText, listed, outlookText } from "../words/tournament.js";
import { confirmButton, deckButton, goButton } from "./fixture.js";
import { backToTournament } from "./open_tournament.js";

/** @param {Tournament} tournament */
export function callStrip(tournament) {
  const fixture = callToPlay(tournament, state.place);
  if (!fixture) return null;
  return h(
    "div",
    { class: "claim call", role: "alert", key: fixture.table },
    h("p", {}, calledText(tournament, fixture)),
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

/**
 * What the table waits for, or once your fixture is over, what comes next for you.
 * @param {Update} place
 */
export function waitText(place) {
  const { tournament } = state;
  const { table, view } = place;
  if (table.expected.length) return t("tournament.expected", { names: listed(table.expected) });
  if (tournament && isFixtureOver(tournament, place))
    return view.seat === null || callToPlay(tournament, place) ? "" : outlookText(tournament);
  if (table.phase === "lobby" && table.real_cards) return t("web.tournament.needs_a_phone");
  if (table.phase !== "finished" || !tournament) return "";
  if (table.series_winner === null) return t("web.tournament.series_goes_on");
  return table.real_cards && !fixtureButton(place) ? t("tournament.to_confirm") : "";
}

/**
 * Choosing the deck before the match, and confirming a real deck's result after it.
 * @type {(place: Update) => Child}
 */
export function fixtureButton(place) {
  const { tournament } = state;
  const fixture = fixtureAt(tournament, place);
  if (!tournament || !fixture) return null;
  if (place.table.phase === "lobby") return deckButton(tournament, fixture);
  const isWon = place.table.series_winner !== null;
  return isWon && confirmButton(tournament, fixture, t("web.tournament.confirm"));
}
