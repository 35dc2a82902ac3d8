// Hints, lessons and reviews, in words. Keep it in step with the terminal's words/coaching.py.

/** @import { Hint, Moment, Update } from "../network/protocol.js" */
import { ENVIDO_CALLS, RANKING } from "../network/protocol.js";
import { STRENGTH_TIERS } from "../session/conventions.js";
import { isAwaited, mustDiscard, offerOf } from "../session/place.js";
import { cardName } from "./narration.js";
import { prize } from "./summary.js";
import { currentLanguage, first, t, word } from "./texts.js";

/** @typedef {{title: string, text: string, hint?: string, showsRanking?: boolean}} Tip */

/** @type {(place: Update, hint: Hint | null, isBeginner: boolean) => Tip | null} */
export function tipFor(place, hint, isBeginner) {
  const hinted = hint ? `${aboutAMove("hint", hint)} ${groundsText(hint)}` : "";
  const question = isAwaited(place) ? questionExplained(place) : "";
  if (place.teaching) {
    const { lesson, lessons, title, text, strayed, over, shows_ranking } = place.teaching;
    const astray = over ? t("lesson.ended_elsewhere") : `${t("lesson.strayed")} ${question}`;
    return {
      title: t("lesson.heading", { lesson, lessons, title: title[currentLanguage()] ?? "" }),
      text: strayed ? astray : (text?.[currentLanguage()] ?? question),
      hint: hinted,
      showsRanking: shows_ranking,
    };
  }
  if (hinted) return { title: t("hint.title"), text: hinted };
  return isBeginner && question ? { title: t("beginner.question"), text: question } : null;
}

/** @type {(moment: Moment) => Tip} */
export function momentTip({ deal, made, better, cards, tanto }) {
  const thrownAway =
    cards &&
    t(tanto === undefined ? "review.threw_away" : "review.threw_away_tanto", {
      cards: cards.map(cardName).join(", "),
      tanto: tanto ?? 0,
    });
  const isNoCall = better?.action === "play" && !better.card;
  const verdict =
    better && (isNoCall ? t("review.better.none") : aboutAMove("review.better", better));
  return {
    title: aboutAMove("review.made", made, { deal }),
    text: [thrownAway, verdict ?? t("review.unlucky"), groundsText(better ?? made)]
      .filter(Boolean)
      .join(" "),
  };
}

/** @param {string} card */
export function strengthOf(card) {
  const tier = RANKING.findIndex((cards) => cards.some((each) => each === card));
  return STRENGTH_TIERS.filter((step) => tier < step).length;
}

/** @type {(key: string, move: Hint, values?: {deal: number}) => string} */
function aboutAMove(key, { action, card }, values) {
  const ofACard = action === "discard" ? `web.${key}.discard` : `${key}.card`;
  if (card) return t(ofACard, { move: cardName(card), ...values });
  return t(`${key}.call`, { move: word("action", action), ...values });
}

/** @param {Hint} hint */
const groundsText = ({ grounds, percent = 0 }) => first([`grounds.${grounds}`], { percent });

/** @param {Update} place */
function questionExplained(place) {
  const { call, stakes } = place.view;
  const achico = offerOf(place, "achico");
  if (mustDiscard(place.view)) return t("web.explain.discard");
  if (offerOf(place, "flor")) return t("explain.sing");
  if (achico) return t("explain.flor", { declined: achico.points ?? 0 });
  if (!call || !stakes)
    return t(offerOf(place, "envido") ? "explain.card_or_envido" : "explain.card");
  const ofCards = call.action.includes("flor") ? "contraflor" : "truco";
  const kind = ENVIDO_CALLS.some((each) => each === call.action) ? "envido" : ofCards;
  return t(`explain.${kind}`, { accepted: prize(stakes), declined: stakes.declined });
}
