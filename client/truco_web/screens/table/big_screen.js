// The big screen, for a television: the board, beside the series, the line and the QR code.

import { banner } from "../../draw/banner.js";
/** @import { Update } from "../../network/protocol.js" */
import { board } from "../../draw/board.js";
import { classes, h } from "../../draw/dom.js";
import { button } from "../../draw/widgets.js";
import { headToHead } from "../../session/head_to_head.js";
import { byTeams, rosterAt, teamColour } from "../../session/sides.js";
import { change, state } from "../../session/state.js";
import { eventQueue } from "../../session/table_log.js";
import { namesInLine, settingsText } from "../../words/summary.js";
import { said, t } from "../../words/texts.js";
import { qrWithAddress } from "../home/invitation.js";
import { followInvitation, invitedTable } from "../home/join_table.js";
import { sheetOnShow } from "../sheet/sheet.js";
import { sceneOf } from "./table.js";
import { verseCard } from "./talk_buttons.js";

/** How many names the line's box has room for. */
let rowsForTheLine = 1;

/** A random name, so that two big screens don't clash. */
export const screenName = () =>
  `TV ${1000 + ((crypto.getRandomValues(new Uint16Array(1))[0] ?? 0) % 9000)}`;

/** @param {Update | null} present */
export function bigScreen(present) {
  if (!present) {
    const isClosed = state.tables?.every(({ table }) => table !== invitedTable());
    const next = isClosed
      ? h("p", { class: "lead" }, t("screen.closed"))
      : button(t("tables.watch"), followInvitation, { class: "primary" });
    return h("main", { class: "page centred", key: "off" }, h("h1", {}, "Truco"), next);
  }
  const place = eventQueue.asShown(present);
  const { table } = place;
  return h(
    "div",
    { class: "room television", key: "television" },
    mainView(place),
    h(
      "aside",
      { class: table.queue.length > 0 && "with-line" },
      h("p", { class: "lead" }, said(place.guide?.tally)),
      table.phase === "finished" && h("p", { class: "met" }, said(headToHead(table))),
      h("p", { class: "lead" }, table.next_up.length > 0 && said(place.guide?.status)),
      table.queue.length > 0 && h("h3", {}, t("line.names", { names: "" })),
      h("ol", {}, lineRows(namesInLine(table))),
      state.screenMaySleep && h("p", { class: "quiet" }, t("screen.tap")),
      qrWithAddress(`table=${table.table}`, t("screen.scan")),
    ),
  );
}

/** @param {Update} place */
function mainView(place) {
  if (place.table.phase === "lobby") return lineUp(place);
  if (place.table.real_cards) return sheetOnShow(place);
  const parts = { corner: verseCard(place), banner: banner(place, null), controls: null };
  return board(sceneOf(place), parts);
}

/** @param {string[]} names */
function lineRows(names) {
  const shown = names.length > rowsForTheLine ? names.slice(0, rowsForTheLine - 1) : names;
  const count = names.length - shown.length;
  return [
    ...shown.map((name) => h("li", {}, name)),
    count > 0 && h("li", { class: "more" }, t("line.more", { count })),
  ];
}

/** Runs after each render, since the room depends on what else the column holds. */
export function fitTheLine() {
  const row = document.querySelector(".television aside li");
  if (!row?.parentElement) return;
  const rows = Math.max(
    1,
    Math.floor(row.parentElement.clientHeight / row.getBoundingClientRect().height),
  );
  if (rows === rowsForTheLine) return;
  rowsForTheLine = rows;
  change();
}

/** @param {Update} place */
function lineUp(place) {
  const { table } = place;
  const teams = [...new Set(table.teams)].map((team) =>
    h(
      "section",
      { class: classes("team", teamColour(team, byTeams(rosterAt(place)))) },
      table.seats.map(
        (sitter, seat) =>
          table.teams[seat] === team &&
          h(
            "div",
            { class: classes("chair", !sitter && "free") },
            sitter?.name ?? t("seat.nobody"),
          ),
      ),
    ),
  );
  return h(
    "main",
    { class: "line-up" },
    h("h1", {}, said(place.guide?.title)),
    h("p", {}, settingsText(table)),
    h(
      "div",
      { class: `teams of-${teams.length}` },
      teams.map((team, at) => [at > 0 && h("p", {}, t("screen.against")), team]),
    ),
    h("p", { class: "met" }, said(headToHead(table))),
  );
}
