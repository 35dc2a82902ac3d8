// The score sheet's columns of matchstick squares, with the line between malas and buenas.

/** @import { Child, Markup } from "./dom.js" */
/** @import { Update } from "../network/protocol.js" */
import { rosterAt, teamColour, teamsInOrder } from "../session/sides.js";
import { state } from "../session/state.js";
import { columnText } from "../words/sheet.js";
import { t } from "../words/texts.js";
import { classes, h } from "./dom.js";
import { matchsticks } from "./matchsticks.js";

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
  const squares = Math.ceil(Math.max(buenas, target - buenas) / SQUARE);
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
      half("malas", points, buenas),
      half("buenas", points - buenas, target - buenas),
      fresh &&
        [fresh.team, fresh.partner].includes(team) &&
        h("p", { class: "fresh", key: fresh.number }, `+${fresh.points}`),
    ),
    controls,
  );
}

/** @type {(name: string, laid: number, room: number) => Markup} */
function half(name, laid, room) {
  const squares = Array.from({ length: Math.ceil(room / SQUARE) }, (_, index) =>
    matchsticks(laid - index * SQUARE, Math.min(SQUARE, room - index * SQUARE)),
  );
  return h("div", { class: name }, h("small", {}, t(`score.${name}`)), squares);
}
