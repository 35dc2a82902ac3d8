// The big screen, for a television: the board, beside the series, the line and the QR code.

import { banner } from "../draw/banner.js";
/** @import { Update } from "../network/protocol.js" */
import { board } from "../draw/board.js";
import { classes, h } from "../draw/dom.js";
import { button } from "../draw/widgets.js";
import { side, teamOf } from "../session/place.js";
import { state } from "../session/state.js";
import { eventQueue } from "../session/table_log.js";
import { nextUpText, settingsText, tallyText } from "../words/summary.js";
import { t } from "../words/texts.js";
import { qrWithAddress } from "./invitation.js";
import { followInvitation } from "./join_table.js";
import { sceneOf } from "./table.js";
import { verseCard } from "./talk_buttons.js";

/** A random name, so that two big screens don't clash. */
export const screenName = () =>
  `TV ${1000 + ((crypto.getRandomValues(new Uint16Array(1))[0] ?? 0) % 9000)}`;

/** @param {Update | null} present */
export function bigScreen(present) {
  if (!present) {
    const retry = button(t("tables.watch"), followInvitation, { class: "primary" });
    return h("main", { class: "page centred", key: "off" }, h("h1", {}, "Truco"), retry);
  }
  const place = eventQueue.asShown(present);
  const { table } = place;
  const parts = {
    corner: verseCard(place),
    banner: banner(place, null),
    controls: null,
  };
  return h(
    "div",
    { class: "room television", key: "television" },
    table.phase === "lobby" ? lineUp(place) : board(sceneOf(place), parts),
    h(
      "aside",
      {},
      h("p", { class: "lead" }, tallyText(place)),
      h("p", { class: "lead" }, nextUpText(place)),
      table.queue.length > 0 && h("h3", {}, t("line.names", { names: "" })),
      h(
        "ol",
        {},
        table.queue.map((name) => h("li", {}, name)),
      ),
      state.screenMaySleep && h("p", { class: "quiet" }, t("screen.tap")),
      qrWithAddress(`table=${table.table}`, t("screen.scan")),
    ),
  );
}

/** @param {Update} place */
function lineUp({ table }) {
  const teams = [0, 1].map((team) =>
    h(
      "section",
      { class: classes("team", side(team, null)) },
      table.seats.map(
        (sitter, seat) =>
          teamOf(seat) === team &&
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
    h("h1", {}, t("lobby.title", { table: table.table })),
    h("p", {}, settingsText(table)),
    h("div", { class: "teams" }, teams[0], h("p", {}, t("screen.against")), teams[1]),
  );
}
