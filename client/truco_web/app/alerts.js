// News that must be noticed: told to screen readers, sounded, and rung when the table waits for you.

/** @import { News } from "../network/link.js" */
/** @import { GameEvent, Update } from "../network/protocol.js" */
import { announce } from "../draw/announcer.js";
import { lookAgain } from "../screens/replay.js";
import { ARRIVALS } from "../session/conventions.js";
import { hasCompany, isAwaited, wantedFor } from "../session/place.js";
import { knock, ring, sayAloud, slap } from "../session/sounds.js";
import { change, changeByNextFrame, toast, withdrawToast } from "../session/state.js";
import { castOf } from "../session/story.js";
import { narrate, spoken, verseText } from "../words/narration.js";
import {
  awaitedText,
  departuresText,
  dotted,
  seatNames,
  stakesText,
  turnText,
} from "../words/summary.js";
import { inSpanish } from "../words/texts.js";

const BACKING_DOWN = ["no_quiero", "achico", "mazo"];

let rangFor = "";

/** @param {News} news */
export function alertToNews(news) {
  if (news.type === "update" && news.recap) tellALatecomerTheRules(news);
  if (news.type === "chat") announce(narrate(news, { names: [], seat: null }));
}

/** @param {Update} update */
function tellALatecomerTheRules({ table, events }) {
  const rules = departuresText(table);
  const arrives = events.some(
    (each) => "kind" in each && ARRIVALS.some((kind) => kind === each.kind),
  );
  if (!rules || !arrives || table.phase === "lobby") return;
  change({ toastValues: { rules } });
  toast("house.told");
}

/** @type {(event: GameEvent, update: Update) => void} */
export function alertToEvent(event, update) {
  announce(narrate(event, castOf(update)));
  if (event.type === "played" || event.type === "dealt") slap(event.type === "dealt" ? 3 : 1);
  else if (event.type === "recited")
    sayAloud(inSpanish(() => verseText(event)).replaceAll("/", ""), event.seat);
  else if (event.type === "said" || event.type === "spoke") {
    const said = sayAloud(
      inSpanish(() => spoken(event)),
      event.seat,
    );
    if (!said && event.type === "said") knock(BACKING_DOWN.includes(event.action));
  } else if (event.type === "table_news" && event.kind.includes("reveal")) lookAgain();
}

/** @param {Update | null} place */
export function alertToTurn(place) {
  const before = rangFor;
  rangFor = place ? wantedFor(place) : "";
  if (!place || !rangFor || rangFor === before) return;
  const { view } = place;
  const stakes = view.call && view.stakes && stakesText(view.stakes, view.call.seat, view.seat);
  if (isAwaited(place)) {
    announce(dotted(awaitedText(place, seatNames(place)), stakes));
    withdrawToast("reason.not_your_turn", "reason.not_your_answer");
  } else announce(turnText(place));
  // A replay never keeps other people waiting.
  if (hasCompany(place)) changeByNextFrame({ replay: null });
  ring();
}
