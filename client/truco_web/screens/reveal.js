// Turning the cards up, at the table where the match has just ended.

/** @import { Update } from "../network/protocol.js" */
import { h } from "../draw/dom.js";
import { button, keyHint } from "../draw/widgets.js";
import { KEYS } from "../session/conventions.js";
import { ownName, playedTheMatch } from "../session/place.js";
import { t } from "../words/texts.js";
import { offerToReveal, openReplay } from "./replay.js";

/**
 * Null while it is up to the others.
 * @type {(place: Update) => {label: string, run: () => unknown} | null}
 */
export function revealControl(place) {
  const { match, undecided } = place.table;
  if (match === null || !playedTheMatch(place)) return null;
  if (!undecided.length) return { label: t("reveal.see"), run: () => openReplay(match, 1) };
  const isUpToYou = undecided.includes(ownName(place));
  return isUpToYou ? { label: t("reveal.agree"), run: () => offerToReveal(match) } : null;
}

/** @param {Update} place */
const isAsked = (place) =>
  place.table.agreed.length > 0 && place.table.undecided.includes(ownName(place));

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
  const { agreed, undecided } = place.table;
  if (isAsked(place))
    return h(
      "p",
      { class: "turn", role: "status" },
      t("reveal.asked", { names: agreed.join(", ") }),
    );
  const waits = undecided.length > 0 && agreed.includes(ownName(place));
  return waits && h("p", { class: "quiet" }, t("reveal.waiting", { names: undecided.join(", ") }));
}
