// The standings of a league or a group, with what parted the teams that have the same wins.

/** @import { TeamStanding } from "../network/protocol.js" */
/** @import { Tournament } from "../session/tournament.js" */
/** @import { Markup } from "./dom.js" */
import { teamNumbered } from "../session/tournament.js";
import { t, word } from "../words/texts.js";
import { classes, h } from "./dom.js";
import { teamNames } from "./fixture_card.js";

const GO_THROUGH = 2;

/** @type {(tournament: Tournament, group: number | null, from?: number, to?: number) => Markup} */
export function standingsTable(tournament, group, from = 0, to = undefined) {
  const rows = tournament.standings.filter((each) => each.group === group);
  const title = group === null ? t("tournament.standings") : t("tournament.group", { group });
  const showsScored = rows.some((each) => each.played > 0 && each.decided_by === "scored");
  const headings = ["played", "won", "difference", showsScored && "scored"].map(
    (key) => key && h("th", {}, t(`web.tournament.${key}`)),
  );
  return h(
    "table",
    { class: "ranks" },
    h("thead", {}, h("tr", {}, h("th", { colspan: 2 }, title), headings)),
    h(
      "tbody",
      {},
      rows.map((each, index) => row(tournament, each, index + 1, showsScored)).slice(from, to),
    ),
  );
}

/** @type {(tournament: Tournament, standing: TeamStanding, position: number, showsScored: boolean) => Markup} */
function row(
  tournament,
  { team, group, played, won, scored, conceded, decided_by },
  position,
  showsScored,
) {
  const { names = [], withdrawn } = teamNumbered(tournament, team) ?? {};
  // Before anyone has played, the lot parts them all.
  const note = withdrawn
    ? t("tournament.withdrawn")
    : played > 0 && decided_by && `▲ ${word("tournament.decided_by", decided_by)}`;
  const leads = !withdrawn && played > 0 && position <= (group === null ? 1 : GO_THROUGH);
  return h(
    "tr",
    { class: classes(leads && "leads", team === tournament.you.team && "yours") },
    h("td", {}, position),
    h("td", {}, teamNames(names), note && h("small", {}, note)),
    h("td", {}, played),
    h("td", {}, won),
    h("td", {}, scored > conceded && "+", scored - conceded),
    showsScored && h("td", {}, scored),
  );
}
