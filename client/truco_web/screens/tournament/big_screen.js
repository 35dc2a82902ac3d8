// A tournament on a television: the QR code, then the bracket or the standings, and the champions.

/** @import { Markup } from "../../draw/dom.js" */
/** @import { FixtureInfo } from "../../network/protocol.js" */
/** @import { Tournament } from "../../session/tournament.js" */
import { bracketPages } from "../../draw/bracket.js";
import { classes, h } from "../../draw/dom.js";
import { fixtureCard, teamNames } from "../../draw/fixture_card.js";
import { standingsTable } from "../../draw/standings.js";
import { button } from "../../draw/widgets.js";
import { change, state } from "../../session/state.js";
import { entrants, groupsOf, knockoutOf, partiesOf } from "../../session/tournament.js";
import { dotted } from "../../words/summary.js";
import { said, t } from "../../words/texts.js";
import { formatText, runnersUp, tournamentName } from "../../words/tournament.js";
import { qrWithAddress } from "../home/invitation.js";
import { followInvitation, invitedTournament } from "../home/join_table.js";

export const PAGE_MS = 10000;
const PARTIES_ON_A_PAGE = 66;
const FEW_PARTIES = 32;
const GROUPS_ON_A_PAGE = 8;
const ROWS_IN_A_COLUMN = 16;
const ROWS_UNDER_CHAMPIONS = 12;
const A_LINES_WIDTH = 3;
const ROOMINESS = [1, 0.66, 0.33, 0];

let pagesTurned = 0;

export function turnThePage() {
  pagesTurned++;
  change();
}

/** The letters shrink to their usual size before any name is cut. Runs after each render. */
export function fitTheHall() {
  const root = document.documentElement;
  const sticksOut = (/** @type {Element} */ each) =>
    each.matches(".names")
      ? each.scrollWidth > each.clientWidth + 1
      : each.scrollHeight > each.clientHeight + A_LINES_WIDTH;
  const parts = [
    ...document.querySelectorAll(".hall > div, .bracket li, .hall :not(.far *).names"),
  ];
  root.classList.remove("full");
  const fits = ROOMINESS.some((each) => {
    root.style.setProperty("--roominess", String(each));
    return !parts.some(sticksOut);
  });
  root.classList.toggle("full", !fits);
}

/** @type {<T>(all: T[], size: number) => T[][]} */
const inChunks = (all, size) =>
  Array.from({ length: Math.ceil(all.length / size) }, (_, index) =>
    all.slice(index * size, (index + 1) * size),
  );

/** @param {Tournament | null} tournament */
export function tournamentBigScreen(tournament) {
  if (!tournament) return nothingToShow();
  const pages = pagesOf(tournament);
  const page = pagesTurned % pages.length;
  const isOver = tournament.champion !== null;
  return h(
    "main",
    { class: classes("hall", isOver && "over"), key: "hall" },
    h(
      "header",
      {},
      h("h1", {}, tournamentName(tournament)),
      h("p", {}, state.screenMaySleep ? t("screen.tap") : formatText(tournament)),
      pages.length > 1 && h("b", {}, `${page + 1}/${pages.length}`),
    ),
    isOver && h("p", { class: "champions" }, said(tournament.guide?.outlook)),
    isOver && h("p", { class: "podium" }, dotted(...runnersUp(tournament))),
    pages[page],
  );
}

function nothingToShow() {
  const isListed = state.tournaments.some((each) => each.tournament === invitedTournament());
  const next = isListed
    ? button(t("tables.watch"), followInvitation, { class: "primary" })
    : h("p", { class: "lead" }, t(state.tables ? "error.no_such_tournament" : "link.connecting"));
  return h("main", { class: "page centred", key: "off" }, h("h1", {}, "Truco"), next);
}

/** @type {(tournament: Tournament) => Markup[]} */
function pagesOf(tournament) {
  const { phase, format, fixtures } = tournament;
  if (phase === "signing_up") return signUpPages(tournament);
  if (format === "league") return [leaguePage(tournament, null)];
  const playing = fixtures.filter(({ group, winner }) => group !== null && winner === null);
  const groups = groupsOf(tournament);
  const groupPages = inChunks(groups, GROUPS_ON_A_PAGE)
    .filter((some) => playing.some(({ group }) => some.includes(group)))
    .map((some) => (groups.length > 1 ? groupsPage(tournament, some) : leaguePage(tournament, 1)));
  const hasBracket = !playing.length || knockoutOf(tournament).some(({ table }) => table);
  return [...groupPages, ...(hasBracket ? bracketPages(tournament) : [])];
}

/** @param {Tournament} tournament */
function signUpPages(tournament) {
  const parties = partiesOf(tournament);
  const count = entrants(tournament).length;
  return (count ? inChunks(parties, PARTIES_ON_A_PAGE) : [[]]).map((some) =>
    h(
      "div",
      { class: classes("signing-up", parties.length <= FEW_PARTIES && "roomy") },
      qrWithAddress(`tournament=${tournament.tournament}`, t("web.tournament.scan")),
      h(
        "section",
        {},
        h("h2", {}, t(count ? "web.tournament.people" : "tournament.nobody_yet", { count })),
        h(
          "ul",
          {},
          some.map((names) => h("li", {}, teamNames(names))),
        ),
      ),
    ),
  );
}

/** @type {(tournament: Tournament, group: number | null) => FixtureInfo[]} */
const inPlay = ({ fixtures }, group) =>
  fixtures
    .filter((each) => each.table && each.group === group)
    .sort((one, other) => (one.number ?? 0) - (other.number ?? 0));

/** @type {(tournament: Tournament, group: number | null) => Markup} */
function leaguePage(tournament, group) {
  const count = tournament.standings.length;
  const rows = tournament.phase === "finished" ? ROWS_UNDER_CHAMPIONS : ROWS_IN_A_COLUMN;
  const columns = Math.ceil(count / rows);
  const size = Math.ceil(count / columns);
  const tables = Array.from({ length: columns }, (_, at) =>
    h("section", {}, standingsTable(tournament, group, at * size, (at + 1) * size)),
  );
  const cards = inChunks(inPlay(tournament, group), ROWS_IN_A_COLUMN / 2).map((some) =>
    h(
      "section",
      {},
      some.map((each) => fixtureCard(tournament, each)),
    ),
  );
  return h("div", { class: classes("league", count <= rows / 2 && "roomy") }, tables, cards);
}

/** @type {(tournament: Tournament, groups: (number | null)[]) => Markup} */
function groupsPage(tournament, groups) {
  const panels = groups.map((group) =>
    h(
      "section",
      {},
      standingsTable(tournament, group),
      inPlay(tournament, group).map((each) => fixtureCard(tournament, each)),
    ),
  );
  const areFew = groups.length <= GROUPS_ON_A_PAGE / 2;
  const inThrees = groups.length === 5 || groups.length === 6;
  return h("div", { class: classes("groups", areFew && "roomy", inThrees && "in-threes") }, panels);
}
