// The panel for a hint, a lesson or a moment of a review.

/** @import { Hint, Moment, Update } from "../network/protocol.js" */
import { RANKING } from "../network/protocol.js";
import { STRENGTH_TIERS } from "../session/conventions.js";
import { isAwaited } from "../session/place.js";
import { said, t } from "./texts.js";

/** @typedef {{title: string, text: string, hint?: string, showsRanking?: boolean}} Tip */

/** @type {(place: Update, hint: Hint | null, isBeginner: boolean) => Tip | null} */
export function tipFor(place, hint, isBeginner) {
  const hinted = said(hint?.text);
  const question = isAwaited(place) ? said(place.words?.explained) : "";
  if (place.teaching) {
    const { lesson, lessons, title, text, strayed, over, shows_ranking } = place.teaching;
    const astray = over ? t("lesson.ended_elsewhere") : `${t("lesson.strayed")} ${question}`;
    return {
      title: t("lesson.heading", { lesson, lessons, title: said(title) }),
      text: strayed ? astray : said(text) || question,
      hint: hinted,
      showsRanking: shows_ranking,
    };
  }
  if (hinted) return { title: t("hint.title"), text: hinted };
  return isBeginner && question ? { title: t("beginner.question"), text: question } : null;
}

/** @type {(moment: Moment) => Tip} */
export const momentTip = ({ title, text }) => ({ title: said(title), text: said(text) });

/** @param {string} card */
export function strengthOf(card) {
  const tier = RANKING.findIndex((cards) => cards.some((each) => each === card));
  return STRENGTH_TIERS.filter((step) => tier < step).length;
}
