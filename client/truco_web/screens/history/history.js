// The host's standings, past tournaments and past matches.

/** @import { Child, Markup } from "../../draw/dom.js" */
/** @import { Standing } from "../../network/protocol.js" */
import { h } from "../../draw/dom.js";
import { button } from "../../draw/widgets.js";
import { send } from "../../session/server_session.js";
import { change } from "../../session/state.js";
import { t } from "../../words/texts.js";
import { openDialog } from "../dialogs.js";
import { pastTournamentList } from "../tournament/open_tournament.js";
import { pastMatchRow } from "./past_match.js";
import { personLink } from "./person.js";
import { shareButton } from "./share.js";

export async function openHistory() {
  const first = await send({ type: "history" });
  if (!first) return;
  let { matches = [], more, night, standings = [], past_tournaments: tournaments = [] } = first;

  async function reload() {
    const now = await send({ type: "history" });
    if (!now) return;
    ({ matches = [], more, night, standings = [], past_tournaments: tournaments = [] } = now);
    change();
  }

  async function loadOlder() {
    const shown = matches;
    const page = await send({ type: "history", before: shown.at(-1)?.match });
    if (!page) return;
    matches = [...shown, ...(page.matches ?? [])];
    more = page.more;
    change();
  }

  const body = () => [
    tournaments.length > 0 && [h("h3", {}, t("tournament.past")), pastTournamentList(tournaments)],
    night &&
      night.people.length > 0 && [
        h("h3", {}, t("history.night")),
        standingsTable(night.people, night.partnerships),
        shareButton(),
      ],
    standings.length > 0 && [h("h3", {}, t("history.standings")), standingsTable(standings)],
    matches.length > 0 && h("h3", {}, t("history.matches")),
    h(
      "ul",
      { class: "list" },
      matches.map((past) => pastMatchRow(past, personLink)),
    ),
    more && button(t("history.more"), loadOlder),
  ];
  openDialog({
    title: () => t("history.title"),
    body: () =>
      matches.length + tournaments.length ? body() : h("p", { class: "quiet" }, t("history.empty")),
    reload,
  });
}

/**
 * A column that nobody has a figure for is left out.
 * @type {(people: Standing[], partnerships?: Standing[]) => Markup}
 */
function standingsTable(people, partnerships = []) {
  const hasRatings = people.some(({ rating }) => rating !== undefined);
  const hasBots = people.some(({ bot_played }) => bot_played);
  const columns = ["player", "played", "won", hasRatings && "rating", hasBots && "with_bots"];
  /** @type {(standing: Standing, name: Child) => Markup} */
  const row = ({ played, won, rating, bot_played, bot_won = 0 }, name) =>
    h(
      "tr",
      {},
      h("td", {}, name),
      h("td", {}, played),
      h("td", {}, won),
      hasRatings && h("td", {}, rating),
      hasBots && h("td", { class: "quiet" }, bot_played ? `${bot_won}/${bot_played}` : ""),
    );
  const headings = columns.map((key) => key && h("th", {}, t(`history.${key}`)));
  return h(
    "table",
    { class: "standings" },
    h("thead", {}, h("tr", {}, headings)),
    h(
      "tbody",
      {},
      people.map((each) => row(each, personLink(each.name))),
      partnerships.map((each) => row(each, each.name)),
    ),
  );
}
