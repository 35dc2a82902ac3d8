// The list of a score sheet's marks: at the table, and as a finished match's replay.

/** @import { Markup } from "../draw/dom.js" */
/** @import { ReplayedDeal, View } from "../network/protocol.js" */
/** @import { Sides } from "../words/sheet.js" */
import { h } from "../draw/dom.js";
import { side, teamOf } from "../session/place.js";
import { state } from "../session/state.js";
import { sidesAt, sideText } from "../words/sheet.js";
import { t } from "../words/texts.js";
import { openDialog, openOverDialog } from "./dialogs.js";

/** The latest comes first, since that is the one in doubt. */
export function openMarks() {
  openDialog({
    title: () => t("sheet.marks"),
    body: () => state.place && marksTable(state.place.view, sidesAt(state.place), true),
    isValid: ({ view }) => view.sheet !== undefined,
  });
}

/** @param {ReplayedDeal} replay */
export function openPastMarks({ steps, names }) {
  const last = steps.at(-1);
  if (!last) return;
  const sides = { names: last.names ?? names, seat: last.view.seat };
  openOverDialog({
    title: () => t("sheet.marks"),
    body: () => marksTable(last.view, sides, false),
  });
}

/** @type {(view: View, sides: Sides, latestFirst: boolean) => Markup} */
function marksTable({ sheet, score }, sides, latestFirst) {
  if (!sheet?.marks.length) return h("p", { class: "quiet" }, t("sheet.no_marks"));
  const teams = [teamOf(sides.seat ?? 0), 1 - teamOf(sides.seat ?? 0)];
  /** @type {(tag: string, text: (team: number) => string | number | undefined) => Markup} */
  const row = (tag, text) =>
    h(
      "tr",
      {},
      teams.map((team) => h(tag, { class: side(team, sides.seat) }, text(team))),
    );
  let hand = 0;
  const rows = sheet.marks.map(({ team, points }) =>
    team === null
      ? h("tr", {}, h("td", { class: "quiet", colspan: 2 }, t("web.hand_over", { hand: ++hand })))
      : row("td", (each) => (each === team ? `+${points}` : "")),
  );
  return h(
    "table",
    { class: "marks" },
    h(
      "thead",
      {},
      row("th", (team) => `${sideText("team", team, sides)}: ${score[team]}`),
    ),
    h("tbody", {}, latestFirst ? rows.reverse() : rows),
  );
}
