// Turning the cards up, at the table where the match has just ended.

/** @import { Update } from "../../network/protocol.js" */
import { h } from "../../draw/dom.js";
import { button, keyHint } from "../../draw/widgets.js";
import { KEYS } from "../../session/conventions.js";
import { actionsOf } from "../../session/place.js";
import { said, t } from "../../words/texts.js";
import { offerToReveal, openReplay } from "../history/replay.js";

/**
 * Null while it is up to the others.
 * @type {(place: Update) => {label: string, run: () => unknown} | null}
 */
export function revealControl(place) {
  const { match, undecided } = place.table;
  if (match === null || !place.guide?.has_played) return null;
  if (!undecided.length) return { label: t("reveal.see"), run: () => openReplay(match, 1) };
  const [agree] = actionsOf(place, "reveal");
  return agree ? { label: said(agree.label), run: () => offerToReveal(match) } : null;
}

/** @param {Update} place */
const isAsked = (place) => Boolean(place.guide?.reveal) && actionsOf(place, "reveal").length > 0;

/** @param {Update} place */
export function revealAtTableButton(place) {
  const control = revealControl(place);
  return (
    control &&
    button([control.label, keyHint(KEYS.reveal)], control.run, { class: isAsked(place) && "asked" })
  );
}

/** @param {Update} place */
export function revealStatus(place) {
  const attributes = isAsked(place) ? { class: "turn", role: "status" } : { class: "quiet" };
  return place.guide?.reveal && h("p", attributes, said(place.guide.reveal));
}
