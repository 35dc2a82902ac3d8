// The score sheet's columns of matchstick squares, with the line between malas and buenas.

/** @import { Child, Markup } from "./dom.js" */
/** @import { Update } from "../network/protocol.js" */
import { rosterAt, teamColour, teamsInOrder } from "../session/sides.js";
import { state } from "../session/state.js";
import { columnText } from "../words/sheet.js";
import { classes, h } from "./dom.js";
import { matchsticks, runsOfSquares } from "./matchsticks.js";

const SQUARE = 5;

/** @type {(place: Update, controls?: (team: number) => Child) => Markup} */
export const sheetColumns = (place, controls) =>
  h(
    "div",
    { class: `columns of-${place.view.score.length}` },
    teamsInOrder(rosterAt(place)).map((team) => column(place, team, controls?.(team))),
  );

/** @type {(place: Update, team: number, controls: Child) => Markup} */
function column(place, team, controls) {
  const { target, buenas } = place.table;
  const { score, winner } = place.view;
  const roster = rosterAt(place);
  const points = score[team] ?? 0;
  const name = columnText("team", team, roster);
  const squares = Math.ceil(buenas / SQUARE);
  const runs = runsOfSquares(points, buenas, target).map(({ name, label, from, to }) => {
    const drawn = Array.from(
      { length: Math.ceil((to - from) / SQUARE) },
      (_, at) => from + at * SQUARE,
    ).map((first) => matchsticks(first, Math.min(first + SQUARE, to), points, buenas));
    return h("div", { class: name }, h("small", {}, label), drawn);
  });
  const fresh = state.freshMark;
  return h(
    "section",
    {
      class: classes(
        "column",
        teamColour(team, roster),
        winner === team && !place.table.annulled && "winner",
      ),
      "aria-label": name,
    },
    h("header", {}, h("h2", {}, name), h("b", { key: points }, points)),
    h(
      "div",
      { class: `tally squares-${squares}`, "aria-hidden": "true" },
      runs,
      fresh &&
        [fresh.team, fresh.partner].includes(team) &&
        h("p", { class: "fresh", key: fresh.number }, `+${fresh.points}`),
    ),
    controls,
  );
}
