// Events in words: a line for the log, and what is said aloud at the table.

/** @import { ChatLine, GameEvent } from "../network/protocol.js" */
/** @import { Cast, Speech } from "../session/state.js" */
import { teamOf } from "../session/place.js";
import { first, t, word } from "./texts.js";

/** @param {string} card */
export const cardName = (card) =>
  t("card.name", { number: card.slice(0, -1), suit: t(`suit.${card.slice(-1)}`) });

/**
 * The text `kind.us` or `kind.them`. A watcher has no side, and gets the team's number.
 * @type {(kind: string, team: number, seat: number | null) => string}
 */
export function teamText(kind, team, seat) {
  if (seat === null) return t(`${kind}.${team}`);
  return t(`${kind}.${teamOf(seat) === team ? "us" : "them"}`);
}

/**
 * A line of the log. Empty for what needs no words, or is news to this release.
 * @type {(event: GameEvent | ChatLine, cast: Cast) => string}
 */
export function narrate(event, cast) {
  const { seat } = cast;
  const names = cast.names.map((name) => name ?? t("seat.nobody"));
  const name = ("seat" in event && names[event.seat ?? -1]) || "";
  switch (event.type) {
    case "dealt": {
      const key = event.pica_pica ? "event.dealt_pica_pica" : "event.dealt";
      return t(key, { deal: event.deal, name: names[event.mano] ?? "" });
    }
    case "duel_started": {
      const [mano = "", rival = ""] = event.seats.map((each) => names[each]);
      return t("event.duel_started", { duel: event.duel, first: mano, second: rival });
    }
    case "played":
      return t("event.played", { name, card: cardName(event.card) });
    case "said":
      return t(event.waits ? "event.said_waits" : "event.said", { name, shout: spoken(event) });
    case "envido_annulled":
      return t("event.envido_annulled");
    case "spoke":
      if (event.tanto === null) return t("event.spoke.pass", { name });
      return first([`event.spoke.${event.contest}`, "event.spoke.envido"], {
        name,
        tanto: event.tanto,
      });
    case "trick_ended": {
      const trick = t(`game.trick.${event.trick}`);
      return t(event.seat === null ? "event.trick_parda" : "event.trick_won", { name, trick });
    }
    case "scored":
      return t("event.scored", {
        points: event.points,
        for_team: teamText("for", event.team, seat),
        reason: word("scored", event.reason),
      });
    case "shown": {
      const cards = event.cards.map(cardName).join(", ");
      return first([`event.shown.${event.contest}`, "event.shown.envido"], {
        name,
        tanto: event.tanto,
        cards,
      });
    }
    case "hand_ended":
      return ""; // Its points have been told already.
    case "match_ended":
      return teamText("game.match", event.team, seat);
    case "signalled":
      return t(event.caught ? "event.signal_caught" : "event.signalled", {
        name,
        gesture: word("signal", event.signal),
        meaning: word("meaning", event.signal),
      });
    case "phrased":
      return t("chat.team_line", { name, text: spoken(event) });
    case "notice":
      return first([`notice.${event.kind}`], { name: event.name });
    case "table_news":
      return first([`news.${event.kind}`], { name: event.name, other: event.other ?? "" });
    case "chat":
      return t(event.to === "all" ? "chat.line" : "chat.team_line", {
        name: event.name,
        text: event.text,
      });
    default:
      return unheardOf(event);
  }
}

/**
 * The type checker refuses any event of this release that comes here.
 * @param {never} _event
 */
const unheardOf = (_event) => "";

/**
 * What a speech bubble says.
 * @type {(speech: Speech) => string}
 */
export function spoken(speech) {
  switch (speech.type) {
    case "said":
      return word("shout", speech.action);
    case "spoke":
      return speech.tanto === null ? t("shout.son_buenas") : t("shout.tanto", { n: speech.tanto });
    case "phrased":
      return word("phrase", speech.phrase, { tanto: speech.tanto ?? 0 });
    case "chat":
      return speech.text;
  }
}
