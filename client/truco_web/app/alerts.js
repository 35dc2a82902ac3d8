// News that must be noticed: told to screen readers, and rung when the table waits for you.

/** @import { News } from "../network/link.js" */
import { announce } from "../draw/announcer.js";
import { ring } from "../session/bell.js";
import { isAwaited, wantedFor } from "../session/place.js";
import { change, state } from "../session/state.js";
import { castOf } from "../session/story.js";
import { narrate } from "../words/narration.js";
import { awaitedText, dotted, seatNames, stakesText, turnText } from "../words/summary.js";

/** @param {News} news */
export function alertTo(news) {
  if (news.type === "chat") announce(narrate(news, { names: [], seat: null }));
  if (news.type !== "update") return;
  const { view, events, recap } = news;
  if (!recap) for (const event of events) announce(narrate(event, castOf(news)));
  const wanted = wantedFor(news);
  if (!wanted || (state.place && wantedFor(state.place) === wanted)) return;
  const stakes = view.call && view.stakes && stakesText(view.stakes, view.call.seat, view.seat);
  announce(isAwaited(news) ? dotted(awaitedText(view, seatNames(news)), stakes) : turnText(news));
  change({ replay: null });
  ring();
}
