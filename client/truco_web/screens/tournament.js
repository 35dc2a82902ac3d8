// A tournament on a phone: what it asks of you first, and then everything else.

/** @import { Tournament } from "../session/tournament.js" */
import { classes, h } from "../draw/dom.js";
import { icon } from "../draw/icons.js";
import { iconButton } from "../draw/widgets.js";
import { closeTournament } from "../session/following.js";
import { liveAt, ownFixture, playsIn } from "../session/tournament.js";
import { t } from "../words/texts.js";
import { formatText, outlookText, tournamentName } from "../words/tournament.js";
import { confirmButton, deckButton, fixtureRow, goButton } from "./fixture.js";
import { tournamentLists } from "./tournament_lists.js";
import { openTournamentMenu } from "./tournament_menu.js";
import { ownEntry, signUpParts } from "./tournament_sign_up.js";
import { spareButtons } from "./tournament_team.js";

/** @param {Tournament} tournament */
export function tournamentScreen(tournament) {
  const { phase, you } = tournament;
  const fixture = ownFixture(tournament);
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
    h("div", { class: "links" }, fixture && deckButton(tournament, fixture)),
    phase !== "finished" && you.is_organiser && needsTheOrganiser(tournament),
    isOpen ? signUpParts(tournament) : tournamentLists(tournament),
  );
}

/** @param {Tournament} tournament */
function ownPart(tournament) {
  const [fixture, outlook] = [ownFixture(tournament), outlookText(tournament)];
  const isLit = fixture || tournament.phase === "finished";
  const confirm = fixture && confirmButton(tournament, fixture);
  return h(
    "section",
    { class: classes("stack outlook", outlook && "panel", isLit && "lit", fixture && "called") },
    outlook && h("p", { class: "lead" }, outlook),
    fixture && (confirm || goButton(fixture)),
    ownEntry(tournament),
  );
}

/**
 * Latecomers, and tables that have come to a stop.
 * @param {Tournament} tournament
 */
function needsTheOrganiser(tournament) {
  const stopped = tournament.fixtures.filter((each) => {
    const live = liveAt(tournament, each);
    if (!live || playsIn(tournament, each)) return false;
    return each.real_cards ? live.to_confirm !== null : live.away.length > 0;
  });
  return h(
    "section",
    { class: "stack" },
    spareButtons(tournament),
    stopped.length > 0 &&
      h(
        "ul",
        { class: "list stopped" },
        stopped.map((each) => fixtureRow(tournament, each)),
      ),
  );
}
