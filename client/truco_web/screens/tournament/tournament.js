// A tournament on a phone: what it asks of you first, and then everything else.

/** @import { ListedAction } from "../../network/protocol.js" */
/** @import { Tournament } from "../../session/tournament.js" */
import { classes, h } from "../../draw/dom.js";
import { icon } from "../../draw/icons.js";
import { button, iconButton } from "../../draw/widgets.js";
import { closeTournament } from "../../session/following.js";
import { actionsOf } from "../../session/place.js";
import { fixtureNumbered, ownFixture, playsIn } from "../../session/tournament.js";
import { said, t } from "../../words/texts.js";
import { formatText, runnersUp, tournamentName } from "../../words/tournament.js";
import { shareButton } from "../history/share.js";
import { tournamentActionButtons } from "./actions.js";
import { fixtureRow, goButton } from "./fixture.js";
import { tournamentLists } from "./lists.js";
import { openTournamentMenu } from "./menu.js";
import { ownEntry, signUpParts } from "./sign_up.js";
import { openSpare } from "./team.js";

/** @param {Tournament} tournament */
export function tournamentScreen(tournament) {
  const { phase, you } = tournament;
  const isOpen = phase === "signing_up";
  return h(
    "main",
    { class: "page tournament", key: "tournament" },
    h(
      "header",
      { class: "bar" },
      iconButton(t("common.back"), icon("previous"), closeTournament),
      h("h1", {}, tournamentName(tournament)),
      iconButton(t("web.menu"), icon("menu"), openTournamentMenu),
    ),
    isOpen && h("p", { class: "quiet snug" }, formatText(tournament)),
    ownPart(tournament),
    h("div", { class: "links" }, tournamentActionButtons(ownActions(tournament, "deck"))),
    phase !== "finished" && you.is_organiser && needsTheOrganiser(tournament),
    isOpen ? signUpParts(tournament) : tournamentLists(tournament),
  );
}

/** @type {(tournament: Tournament, name: string) => ListedAction[]} Those about your fixture. */
const ownActions = (tournament, name) =>
  actionsOf(tournament, name).filter(
    ({ command }) => "fixture" in command && command.fixture === ownFixture(tournament)?.fixture,
  );

/** @param {Tournament} tournament */
function ownPart(tournament) {
  const [fixture, outlook] = [ownFixture(tournament), said(tournament.guide?.outlook)];
  const isWon = tournament.champion !== null && !fixture;
  const isLit = fixture || isWon;
  const [confirm] = tournamentActionButtons(ownActions(tournament, "confirm"));
  return h(
    "section",
    { class: classes("stack outlook", outlook && "panel", isLit && "lit", fixture && "called") },
    outlook && h("p", { class: "lead" }, outlook),
    isWon && runnersUp(tournament).map((each) => h("p", { class: "podium" }, each)),
    isWon && shareButton(tournament.tournament),
    fixture && (confirm || goButton(fixture)),
    ownEntry(tournament),
  );
}

/**
 * Latecomers, and tables that have come to a stop.
 * @param {Tournament} tournament
 */
function needsTheOrganiser(tournament) {
  const matters = tournament.guide?.matters ?? [];
  const stopped = matters
    .flatMap(({ fixture }) => fixtureNumbered(tournament, fixture) ?? [])
    .filter((each) => !playsIn(tournament, each));
  return h(
    "section",
    { class: "stack" },
    matters.map(
      ({ label, name }) => name && button(said(label), () => openSpare(name), { class: "asked" }),
    ),
    stopped.length > 0 &&
      h(
        "ul",
        { class: "list stopped" },
        stopped.map((each) => fixtureRow(tournament, each)),
      ),
  );
}
