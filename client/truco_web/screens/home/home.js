// The first screens: your name, and the host's tables and tournaments.

/** @import { TableInfo, TournamentInfo } from "../../network/protocol.js" */
import { cardFace } from "../../draw/cards.js";
import { h } from "../../draw/dom.js";
import { button } from "../../draw/widgets.js";
import { RANKING } from "../../network/protocol.js";
import { spareSeatCount } from "../../session/place.js";
import { connect } from "../../session/server_session.js";
import { state } from "../../session/state.js";
import { dotted, ownerName, settingsText } from "../../words/summary.js";
import { t, word } from "../../words/texts.js";
import { formatText, tournamentName } from "../../words/tournament.js";
import { openHistory } from "../history/history.js";
import { learnButton } from "../table/coach.js";
import { languageButton } from "../table/table_menu.js";
import { openNewTournament } from "../tournament/form.js";
import { openTournament } from "../tournament/open_tournament.js";
import { openHelp } from "./help.js";
import { bigScreenLink } from "./invitation.js";
import {
  askName,
  enterTable,
  followInvitation,
  invitedTable,
  invitedTournament,
  nameForm,
} from "./join_table.js";
import { openBotMatch, openNewSheet, openNewTable } from "./table_form.js";

function masthead() {
  const bestCards = RANKING.slice(0, 4).flat();
  return h(
    "header",
    { class: "masthead" },
    h("div", { class: "fan", "aria-hidden": "true" }, bestCards.map(cardFace)),
    h("h1", {}, "Truco"),
  );
}

export function welcomeScreen() {
  const query = invitedTournament()
    ? `tournament=${invitedTournament()}`
    : invitedTable() && `table=${invitedTable()}`;
  return h(
    "main",
    { class: "page centred", key: "welcome" },
    masthead(),
    nameForm((name) => connect(name, followInvitation)),
    h("nav", { class: "links" }, languageButton(), query && bigScreenLink(query)),
  );
}

export function homeScreen() {
  const { tables, tournaments } = state;
  const rows = [...tournaments.map(tournamentRow), ...(tables ?? []).map(tableRow)];
  const empty = tables ? "tables.none" : "link.connecting";
  return h(
    "main",
    { class: "page", key: "home" },
    masthead(),
    h(
      "div",
      { class: "ways-in" },
      button(t("tables.create"), openNewTable, { class: "primary" }),
      button(t("web.play_bots"), openBotMatch),
      button(t("sheet.title"), openNewSheet),
      learnButton(),
    ),
    h(
      "div",
      { class: "bar heading" },
      h("h2", {}, t("tables.title")),
      h("div", { class: "links" }, button(t("tournament.new"), openNewTournament)),
    ),
    rows.length ? h("ul", { class: "list" }, rows) : h("p", { class: "panel quiet" }, t(empty)),
    h(
      "nav",
      { class: "links" },
      button(t("web.rename", { name: state.name }), () => askName()),
      button(t("history.title"), openHistory),
      button(t("rules.title"), openHelp),
      languageButton(),
    ),
  );
}

/** @param {TournamentInfo} info */
function tournamentRow(info) {
  return h(
    "li",
    { class: "panel entry", key: info.tournament },
    h(
      "div",
      { class: "about" },
      h("h3", {}, tournamentName(info), " ", h("code", {}, info.tournament)),
      h("p", { class: "quiet" }, formatText(info)),
      h("p", {}, word("tournament.phase", info.phase)),
    ),
    button(t("web.tournament.see"), () => openTournament(info.tournament), { class: "primary" }),
  );
}

/** @param {TableInfo} table */
function tableRow(table) {
  const count = spareSeatCount(table);
  const room = ["tables.full", "tables.free.one"][count] ?? "tables.free.many";
  const title = t("tables.of", { name: ownerName(table) });
  return h(
    "li",
    { class: "panel entry", key: table.table },
    h(
      "div",
      { class: "about" },
      h("h3", {}, title, " ", h("code", {}, table.table)),
      h("p", { class: "quiet" }, settingsText(table)),
      h("p", {}, dotted(word("phase", table.phase), t(room, { count }))),
    ),
    h(
      "div",
      { class: "row", role: "group", "aria-label": title },
      button(t("tables.watch"), () => enterTable({ type: "watch", table: table.table })),
      count > 0 &&
        button(t("tables.join"), () => enterTable({ type: "join", table: table.table }), {
          class: "primary",
        }),
    ),
  );
}
