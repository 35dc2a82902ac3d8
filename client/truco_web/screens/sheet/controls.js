// What you can write on a score sheet. Its buttons and its keys both come from here.

/** @import { Update } from "../../network/protocol.js" */
/** @import { Control } from "../../session/gate.js" */
import { h } from "../../draw/dom.js";
import { button, keyHint } from "../../draw/widgets.js";
import { KEYS, SHEET_KEYS, SIDE_KEYS } from "../../session/conventions.js";
import {
  dropRefusedMarks,
  hasOthersMarkSince,
  refusedMarks,
  sendRefusedMarks,
  waitingMarks,
  writeOnSheet,
} from "../../session/mark_queue.js";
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
/** @type {[number, number][]} */
const PAIRS = [
  [0, 1],
  [0, 2],
  [1, 2],
];

/** One to four points, and the falta. */
export const AMOUNT_KEYS = [..."1234", SHEET_KEYS.falta];

/** @param {Update} place */
export const mayWrite = (place) => actionsOf(place, "sheet").length > 0;

/** @param {Update} place */
export const mayMark = (place) => mayWrite(place) && place.table.phase === "playing";

/** @type {(place: Update, team: number, partner?: number) => SheetControl[]} */
export function markControls(place, team, partner) {
  const roster = rosterAt(place);
  const side = isOfThree(roster) ? "" : SIDE_KEYS[teamsInOrder(roster).indexOf(team)];
  // A falta that pays the match must take both of a pair to the target.
  const falta = Math.max(
    ...[team, partner ?? team].map((each) => place.view.sheet?.falta[each] ?? 0),
  );
  return [1, 2, 3, 4, falta].map((points, index) => {
    const isFalta = index === 4;
    return {
      key: (partner === undefined ? index === 0 && side : AMOUNT_KEYS[index]) || "",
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
  return PAIRS.map(([team, partner]) => ({
    key: "",
    label: columnText("team", team, roster, partner),
    enabled: mayMark(place),
    run: () => openPairMarks(place, team, partner),
  }));
}

/** @type {(place: Update, team: number, partner: number) => void} */
function openPairMarks(place, team, partner) {
  const for_team = columnText("for", team, rosterAt(place), partner);
  askHowToMark(
    () => t("web.pair_points", { for_team }),
    () => markControls(state.place ?? place, team, partner),
  );
}

/**
 * After the key of an amount, asks for whom. Among three, a player or a pair is picked by number.
 * @type {(place: Update, amount: number) => void}
 */
function askWhose(place, amount) {
  const roster = withPlayerNames(rosterAt(place), NAME_ROOM);
  const scorers = [
    ...teamsInOrder(roster).map((team) => [team]),
    ...(isOfThree(roster) ? PAIRS : []),
  ];
  const controls = () =>
    scorers.flatMap(([team = 0, partner], at) =>
      markControls(state.place ?? place, team, partner)
        .slice(amount, amount + 1)
        .map((control) => ({
          ...control,
          key: isOfThree(roster) ? String(at + 1) : (SIDE_KEYS[at] ?? ""),
          label: `${columnText("team", team, roster, partner)} · ${control.label}`,
        })),
    );
  const isFalta = AMOUNT_KEYS[amount] === SHEET_KEYS.falta;
  askHowToMark(
    () => t(isFalta ? "sheet.whose_falta" : "sheet.whose", { points: amount + 1 }),
    controls,
  );
}

/** @type {(title: () => string, choices: () => SheetControl[]) => void} */
function askHowToMark(title, choices) {
  const opened = performance.now();
  const controls = () =>
    choices().map((control) => ({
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
    title,
    body: () => h("div", { class: "row wrapping pair-points" }, controls().map(draw)),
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
    { key: KEYS.players, label: seatingTitle(place), enabled: true, run: openSeating },
  ];
}

/** @type {(place: Update) => Record<string, Control>} */
export function sheetKeys(place) {
  const marks = teamsInOrder(rosterAt(place)).flatMap((team) => markControls(place, team));
  // With two columns, an arrow marks one point by itself.
  const amounts = AMOUNT_KEYS.map((key, amount) => ({
    key,
    label: "",
    enabled: mayMark(place) && (amount > 0 || isOfThree(place.table)),
    run: () => askWhose(place, amount),
  }));
  return { ...byKey([...marks, ...amounts, ...toolControls(place)]), ...refusedMarksKeys(place) };
}

/** @param {Update} place */
const refusedMarksKeys = (place) =>
  refusedMarks().length > 0 && {
    ...(mayMark(place) &&
      refusedMarks().every(({ table }) => table === place.table.table) && {
        [KEYS.yes]: { run: () => sendRefusedMarks(place), sends: true },
      }),
    [KEYS.no]: { run: dropRefusedMarks, sends: true },
  };

/** @type {(controls: SheetControl[]) => Record<string, Control>} */
const byKey = (controls) =>
  Object.fromEntries(controls.filter(({ enabled }) => enabled).map((each) => [each.key, each]));
