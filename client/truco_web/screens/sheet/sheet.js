// A table that only keeps the score of a real deck: during its match, and just after it.

/** @import { Attributes, Child, Markup } from "../../draw/dom.js" */
/** @import { Update } from "../../network/protocol.js" */
/** @import { SheetControl } from "./controls.js" */
import { classes, h } from "../../draw/dom.js";
import { sheetColumns } from "../../draw/sheet_columns.js";
import { button, keyHint } from "../../draw/widgets.js";
import { KEYS } from "../../session/conventions.js";
import { headToHead } from "../../session/head_to_head.js";
import { areMarksHeldUp, waitingMarks } from "../../session/mark_queue.js";
import { actionsOf } from "../../session/place.js";
import { rosterAt } from "../../session/sides.js";
import { state } from "../../session/state.js";
import { isJustLooking } from "../../session/tournament.js";
import { columnText, lastMarkText, sheetHeadline, strokesText } from "../../words/sheet.js";
import { dotted, lineText, settingText, tieBreakText } from "../../words/summary.js";
import { said, t } from "../../words/texts.js";
import { runAction } from "../table/actions.js";
import { chatButton, withLogAndChat } from "../table/log_and_chat.js";
import { placeButtons } from "../table/seat_changes.js";
import { menuButton } from "../table/table_menu.js";
import { fixtureButton, tournamentButton, waitText } from "../tournament/table.js";
import { markControls, mayWrite, pairControls, toolControls } from "./controls.js";

/** @param {Update} place */
export function sheetScreen(place) {
  const { table, guide } = place;
  const marks = mayWrite(place);
  const pairs = pairControls(place).map((control) => controlButton(control));
  const next = table.tournament && waitText(place);
  const about = dotted(
    table.tournament && said(guide?.title),
    said(guide?.tally) || settingText(table, "target"),
    said(guide?.waiting) ||
      dotted(said(guide?.position), table.next_up.length ? said(guide?.status) : lineText(table)),
    said(headToHead(table)),
    !marks &&
      !table.tournament &&
      table.scorekeeper &&
      t("sheet.scorekeeper", { name: table.scorekeeper }),
  );
  return withLogAndChat(
    h(
      "main",
      { class: "scoresheet", key: "scoresheet" },
      h("header", { class: "bar" }, h("p", {}, about), chatButton(), menuButton()),
      sheetNews(place, startButton(place) || fixtureButton(place)),
      sheetColumns(place, (team) => marks && markButtons(place, team)),
      h(
        "footer",
        {},
        (!marks || table.phase === "finished") && !guide?.is_owner && placeButtons(place),
        pairs.length > 0 && h("div", { class: "row pairs" }, pairs),
        next && h("p", { class: "met" }, next),
        isJustLooking(state.tournament, place) &&
          h("div", { class: "row" }, tournamentButton(place)),
        h(
          "div",
          { class: "row snug" },
          toolControls(place).map((control) => controlButton(control)),
        ),
      ),
    ),
  );
}

/**
 * The sheet with nothing to tap, for the big screen.
 * @param {Update} place
 */
export const sheetOnShow = (place) =>
  h("main", { class: "scoresheet" }, sheetNews(place), sheetColumns(place));

/** @type {(place: Update, action?: Child) => Markup} */
function sheetNews(place, action) {
  const { view, table } = place;
  const isOver = view.winner !== null;
  const waiting = areMarksHeldUp() && waitingText(place);
  const conceded = table.conceded_by && t("notice.conceded", { name: table.conceded_by });
  const headline = dotted(sheetHeadline(place), conceded, tieBreakText(place));
  return h(
    "div",
    { class: classes("news", waiting ? "waiting" : (isOver || view.pica_pica) && "lit") },
    h("p", {}, waiting || headline || lastMarkText(place)),
    action,
  );
}

/** @param {Update} place */
function waitingText(place) {
  const what = strokesText(waitingMarks(), rosterAt(place));
  return what && t("web.waiting_to_write", { what });
}

/**
 * It appears where nothing marks, so that a tap too many can't start the next match.
 * @param {Update} place
 */
function startButton(place) {
  const [start] = actionsOf(place, "start");
  const label = [said(start?.label), keyHint(KEYS.start)];
  return start && button(label, () => runAction(start), { class: "primary" });
}

/**
 * The first lies over the whole column.
 * @type {(place: Update, team: number) => Child}
 */
function markButtons(place, team) {
  const whose = columnText("for", team, rosterAt(place));
  const [one, ...larger] = markControls(place, team).map((control) =>
    controlButton(control, { "aria-label": `${control.label} ${whose}` }),
  );
  return [
    h("div", { class: "one" }, one),
    h("div", { class: classes("larger", place.view.winner !== null && "spent") }, larger),
  ];
}

/** @type {(control: SheetControl, attributes?: Attributes) => Markup} */
const controlButton = ({ label, key, run, enabled, repeats }, attributes) =>
  button([h("span", {}, label), key && keyHint(key)], run, {
    disabled: !enabled,
    "data-repeats": repeats,
    ...attributes,
  });
