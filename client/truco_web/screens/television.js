// A watcher's page for a television: the board, beside the series, the line and the way in.

/** @import { Update } from "../network/protocol.js" */
import { board } from "../draw/board.js";
import { classes, h } from "../draw/dom.js";
import { prompt } from "../draw/prompt.js";
import { button } from "../draw/widgets.js";
import { side, teamOf } from "../session/place.js";
import { state } from "../session/state.js";
import { teller } from "../session/story.js";
import { settingsText, tallyText, turnText } from "../words/summary.js";
import { t } from "../words/texts.js";
import { verseCard } from "./asides.js";
import { poster } from "./invitation.js";
import { followInvitation } from "./joining.js";
import { sceneOf } from "./table.js";

/** Told apart from another screen's. */
export const screenName = () =>
  `TV ${1000 + ((crypto.getRandomValues(new Uint16Array(1))[0] ?? 0) % 9000)}`;

/** @param {Update | null} present */
export function television(present) {
  if (!present) {
    const retry = button(t("tables.watch"), followInvitation, { class: "primary" });
    return h("main", { class: "page centred", key: "off" }, h("h1", {}, "Truco"), retry);
  }
  const place = teller.soFar(present);
  const { table } = place;
  const parts = {
    corner: verseCard(place),
    prompt: prompt(place, null),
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
      h("p", { class: "lead" }, turnText(place)),
      table.queue.length > 0 && h("h3", {}, t("line.names", { names: "" })),
      h(
        "ol",
        {},
        table.queue.map((name) => h("li", {}, name)),
      ),
      state.screenMaySleep && h("p", { class: "quiet" }, t("screen.tap")),
      poster(`table=${table.table}`, t("screen.scan")),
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
