// The list of a score sheet's marks: at the table, and as a finished match's replay.

/** @import { Markup } from "../../draw/dom.js" */
/** @import { ReplayedDeal, View } from "../../network/protocol.js" */
/** @import { Roster } from "../../session/sides.js" */
import { h } from "../../draw/dom.js";
import { rosterAt, rosterFor, teamColour, teamsInOrder } from "../../session/sides.js";
import { state } from "../../session/state.js";
import { columnText } from "../../words/sheet.js";
import { withPlayerNames } from "../../words/sides.js";
import { t } from "../../words/texts.js";
import { openDialog, openOverDialog } from "../dialogs.js";

const NAME_ROOM = 9;

/** The latest comes first, since that is the one in doubt. */
export function openMarks() {
  openDialog({
    title: () => t("sheet.marks"),
    body: () => state.place && marksTable(state.place.view, rosterAt(state.place), true),
    isValid: ({ view }) => view.sheet !== undefined,
  });
}

/** @param {ReplayedDeal} replay */
export function openPastMarks({ steps, names, teams }) {
  const last = steps.at(-1);
  if (!last) return;
  const roster = rosterFor(last.view, teams, last.names ?? names);
  openOverDialog({
    title: () => t("sheet.marks"),
    body: () => marksTable(last.view, roster, false),
  });
}

/** @type {(view: View, roster: Roster, latestFirst: boolean) => Markup} */
function marksTable({ sheet, score }, roster, latestFirst) {
  if (!sheet?.marks.length) return h("p", { class: "quiet" }, t("sheet.no_marks"));
  const teams = teamsInOrder(roster);
  /** @type {(tag: string, text: (team: number) => string | number | undefined) => Markup} */
  const row = (tag, text) =>
    h(
      "tr",
      {},
      teams.map((team) => h(tag, { class: teamColour(team, roster) }, text(team))),
    );
  const short = withPlayerNames(roster, NAME_ROOM);
  let hand = 0;
  const rows = sheet.marks.map(({ team, points, partner }) =>
    team === null
      ? h(
          "tr",
          {},
          h("td", { class: "quiet", colspan: teams.length }, t("web.hand_over", { hand: ++hand })),
        )
      : row("td", (each) => (each === team || each === partner ? `+${points}` : "")),
  );
  return h(
    "table",
    { class: "marks" },
    h(
      "thead",
      {},
      row("th", (team) => `${columnText("team", team, short)}: ${score[team]}`),
    ),
    h("tbody", {}, latestFirst ? rows.reverse() : rows),
  );
}
