// What you can write on a score sheet. Its buttons and its keys both come from here.

/** @import { Update } from "../network/protocol.js" */
/** @import { Control } from "../session/gate.js" */
import { teamsInOrder } from "../draw/sheet_columns.js";
import { waitingMarks, writeOnSheet } from "../session/mark_queue.js";
import { keepsTheScore } from "../session/place.js";
import { state } from "../session/state.js";
import { isFixtureOver } from "../session/tournament.js";
import { t } from "../words/texts.js";
import { openSeating, seatingTitle } from "./seating.js";
import { openMarks } from "./sheet_marks.js";

/** @typedef {Control & {key: string, label: string, enabled: boolean}} SheetControl */

/** For each column: one to four points, and the falta. */
export const MARK_KEYS = ["12345", "67890"];
export const SHEET_KEYS = { undo: "backspace", hand_ended: "h", marks: "l", names: "n" };

/** @param {Update} place */
export const mayWrite = (place) => keepsTheScore(place) && !isFixtureOver(state.tournament, place);

/** @param {Update} place */
const mayMark = (place) => mayWrite(place) && place.table.phase === "playing";

/** @type {(place: Update, team: number) => SheetControl[]} */
export function markControls(place, team) {
  const keys = MARK_KEYS[teamsInOrder(place).indexOf(team)] ?? "";
  const falta = place.view.sheet?.falta[team] ?? 0;
  return [1, 2, 3, 4, falta].map((points, index) => {
    const isFalta = index === 4;
    return {
      key: keys.charAt(index),
      label: isFalta ? t("sheet.falta", { points }) : `+${points}`,
      // What a falta is worth after the marks that wait is for the server to say.
      enabled: mayMark(place) && !(isFalta && waitingMarks().length > 0),
      run: () => writeOnSheet(place, { type: "mark", team, points }),
      sends: true,
      repeats: !isFalta,
    };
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
  const all = [...markControls(place, 0), ...markControls(place, 1), ...toolControls(place)];
  return Object.fromEntries(all.filter(({ enabled }) => enabled).map((each) => [each.key, each]));
}
