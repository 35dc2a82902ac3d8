// The one way in to a finished match: its replay, its review, and turning its cards up.

/** @import { Update } from "../../network/protocol.js" */
import { h } from "../../draw/dom.js";
import { button, keyHint } from "../../draw/widgets.js";
import { KEYS } from "../../session/conventions.js";
import { actionsOf } from "../../session/place.js";
import { state } from "../../session/state.js";
import { said, t } from "../../words/texts.js";
import { openDialog } from "../dialogs.js";
import { offerToReveal, openLastHand, openReplay } from "../history/replay.js";
import { openReview } from "../history/review.js";

/** During a match, its last hand. After it, a dialog with all that there is to see. */
export function lookBack() {
  const { table, teaching } = state.place ?? {};
  if (table?.phase !== "finished" || table.match === null || teaching) return openLastHand();
  const { match, teams } = table;
  const choices = [
    { label: "replay.last_hand", run: openLastHand },
    { label: "replay.whole", run: () => openReplay(match, 1) },
    { label: "review.title", run: () => openReview(match, teams) },
  ];
  openDialog({
    title: () => t("replay.look_back"),
    body: () => [
      choices.map(({ label, run }, at) => button([t(label), keyHint(String(at + 1))], run)),
      revealButtons(state.place),
    ],
    get keys() {
      const numbered = choices.map((each, at) => [at + 1, each]);
      return { ...Object.fromEntries(numbered), ...revealKey(state.place) };
    },
    isValid: (now) => now.table.match === match,
  });
}

export const lookBackButton = () =>
  button([t("replay.look_back"), keyHint(KEYS.look_back)], lookBack);

/** @param {Update | null} place */
export const revealKey = (place) =>
  actionsOf(place, "reveal").length > 0 && {
    [KEYS.yes]: { run: () => offerToReveal(place?.table.match ?? 0) },
  };

/** @param {Update | null} place */
const revealButtons = (place) =>
  actionsOf(place, "reveal").map(({ label }) =>
    button([said(label), keyHint(KEYS.yes)], () => offerToReveal(place?.table.match ?? 0), {
      class: place?.guide?.reveal && "asked",
    }),
  );

/**
 * Who has asked you to turn the cards up, or whom you are waiting for.
 * @param {Update} place
 */
export function revealRequest(place) {
  const buttons = revealButtons(place);
  const attributes = buttons.length ? { class: "turn", role: "status" } : { class: "quiet" };
  return (
    place.guide?.reveal &&
    h("div", { class: "row snug" }, h("p", attributes, said(place.guide.reveal)), buttons)
  );
}
