// What you can write on a score sheet. Its buttons and its keys both come from here.

/** @import { Update } from "../../network/protocol.js" */
/** @import { Control } from "../../session/gate.js" */
import { h } from "../../draw/dom.js";
import { button, keyHint } from "../../draw/widgets.js";
import { hasOthersMarkSince, waitingMarks, writeOnSheet } from "../../session/mark_queue.js";
import { actionsOf } from "../../session/place.js";
import { isOfThree, rosterAt, teamsInOrder } from "../../session/sides.js";
import { state } from "../../session/state.js";
import { columnText } from "../../words/sheet.js";
import { withPlayerNames } from "../../words/sides.js";
import { t } from "../../words/texts.js";
import { closeDialog, openDialog } from "../dialogs.js";
import { openSeating, seatingTitle } from "../table/seating.js";
import { openMarks } from "./marks.js";

/** @typedef {Control & {key: string, label: string, enabled: boolean}} SheetControl */

const NAME_ROOM = 9;

/** For each column: one to four points, and the falta. */
export const MARK_KEYS = ["12345", "67890", "zxcvb"];
/** Among three, for each pair. */
export const PAIR_KEYS = "asd";
export const SHEET_KEYS = { undo: "backspace", hand_ended: "h", marks: "l", names: "n" };

/** @param {Update} place */
export const mayWrite = (place) => actionsOf(place, "sheet").length > 0;

/** @param {Update} place */
export const mayMark = (place) => mayWrite(place) && place.table.phase === "playing";

/** @type {(place: Update, team: number, partner?: number) => SheetControl[]} */
export function markControls(place, team, partner) {
  const column = partner === undefined ? teamsInOrder(rosterAt(place)).indexOf(team) : 0;
  const keys = MARK_KEYS[column] ?? "";
  // A falta that pays the match must take both of a pair to the target.
  const falta = Math.max(
    ...[team, partner ?? team].map((each) => place.view.sheet?.falta[each] ?? 0),
  );
  return [1, 2, 3, 4, falta].map((points, index) => {
    const isFalta = index === 4;
    return {
      key: keys.charAt(index),
      label: isFalta ? t("sheet.falta", { points }) : `+${points}`,
      // What a falta is worth after the marks that wait is for the server to say.
      enabled: mayMark(place) && !(isFalta && waitingMarks().length > 0),
      run: () => writeOnSheet(place, { type: "mark", team, points, partner }),
      sends: true,
      repeats: !isFalta,
    };
  });
}

/**
 * Among three, each asks for the points of one pair.
 * @type {(place: Update) => SheetControl[]}
 */
export function pairControls(place) {
  const roster = withPlayerNames(rosterAt(place), NAME_ROOM);
  if (!isOfThree(roster) || !mayWrite(place)) return [];
  const [left = 0, middle = 0, right = 0] = teamsInOrder(roster);
  /** @type {[number, number][]} */
  const pairs = [
    [left, middle],
    [left, right],
    [middle, right],
  ];
  return pairs.map(([team, partner], index) => ({
    key: PAIR_KEYS.charAt(index),
    label: columnText("team", team, roster, partner),
    enabled: mayMark(place),
    run: () => openPairMarks(place, team, partner),
  }));
}

/** @type {(place: Update, team: number, partner: number) => void} */
function openPairMarks(place, team, partner) {
  const opened = performance.now();
  const controls = () =>
    markControls(state.place ?? place, team, partner).map((control) => ({
      ...control,
      repeats: false,
      run() {
        closeDialog();
        control.run();
      },
    }));
  /** @param {SheetControl} control */
  const draw = ({ label, key, run, enabled }) =>
    button([label, keyHint(key)], run, { disabled: !enabled });
  openDialog({
    title: () =>
      t("web.pair_points", { for_team: columnText("for", team, rosterAt(place), partner) }),
    body: () => h("div", { class: "row pair-points" }, controls().map(draw)),
    get keys() {
      return byKey(controls());
    },
    // It closes if someone else marks meanwhile, since that may be these very points.
    isValid: (now) => mayMark(now) && !hasOthersMarkSince(opened),
  });
}

/** @type {(place: Update) => SheetControl[]} */
export function toolControls(place) {
  const undo = {
    key: SHEET_KEYS.undo,
    label: t("sheet.undo"),
    enabled: Boolean(place.view.sheet?.may_unmark) || waitingMarks().length > 0,
    run: () => writeOnSheet(place, { type: "unmark" }),
    sends: true,
    repeats: true,
  };
  const endHand = {
    key: SHEET_KEYS.hand_ended,
    label: t("sheet.hand_ended"),
    enabled: mayMark(place),
    run: () => writeOnSheet(place, { type: "mark_hand" }),
    sends: true,
  };
  return [
    ...(mayWrite(place) ? [undo] : []),
    ...(mayWrite(place) && place.table.pica_pica_applies ? [endHand] : []),
    { key: SHEET_KEYS.marks, label: t("sheet.marks"), enabled: true, run: openMarks },
    { key: SHEET_KEYS.names, label: seatingTitle(place), enabled: true, run: openSeating },
  ];
}

/** @type {(place: Update) => Record<string, Control>} */
export function sheetKeys(place) {
  const marks = teamsInOrder(rosterAt(place)).flatMap((team) => markControls(place, team));
  return byKey([...marks, ...pairControls(place), ...toolControls(place)]);
}

/** @type {(controls: SheetControl[]) => Record<string, Control>} */
const byKey = (controls) =>
  Object.fromEntries(controls.filter(({ enabled }) => enabled).map((each) => [each.key, each]));
