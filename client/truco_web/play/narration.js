// Events in words: a line for the log, and what is said aloud at the table.

/** @import { ChatLine, GameEvent } from "../core/protocol.js" */
/** @import { Bubble, Cast } from "../core/state.js" */
import { t } from "../core/texts.js";
import { cardName, teamText } from "./words.js";

/**
 * Empty for an event that needs no words, or that this page doesn't know.
 * @type {(event: GameEvent, cast: Cast) => string}
 */
export function narrate(event, { names, seat }) {
  const name = ("seat" in event && names[event.seat ?? -1]) || "";
  switch (event.type) {
    case "dealt": {
      const key = event.pica_pica ? "event.dealt_pica_pica" : "event.dealt";
      return t(key, { deal: event.deal, name: names[event.mano] ?? "" });
    }
    case "duel_started": {
      const [first = "", second = ""] = event.seats.map((each) => names[each]);
      return t("event.duel_started", { duel: event.duel, first, second });
    }
    case "played":
      return t("event.played", { name, card: cardName(event.card) });
    case "said": {
      const shout = t(`shout.${event.action}`);
      return t(event.waits ? "event.said_waits" : "event.said", { name, shout });
    }
    case "envido_annulled":
      return t("event.envido_annulled");
    case "spoke":
      if (event.tanto === null) return t("event.spoke.pass", { name });
      return t(`event.spoke.${event.contest}`, { name, tanto: event.tanto });
    case "trick_ended": {
      const trick = t(`game.trick.${event.trick}`);
      return t(event.seat === null ? "event.trick_parda" : "event.trick_won", { name, trick });
    }
    case "scored":
      return t("event.scored", {
        points: event.points,
        for_team: teamText("for", event.team, seat),
        reason: t(`scored.${event.reason}`),
      });
    case "shown": {
      const cards = event.cards.map(cardName).join(", ");
      return t(`event.shown.${event.contest}`, { name, tanto: event.tanto, cards });
    }
    case "hand_ended":
      return event.team === null ? "" : teamText("game.hand", event.team, seat);
    case "match_ended":
      return teamText("game.match", event.team, seat);
    case "signalled":
      return t(event.caught ? "event.signal_caught" : "event.signalled", {
        name,
        gesture: t(`signal.${event.signal}`),
        meaning: t(`meaning.${event.signal}`),
      });
    case "phrased":
      return t("chat.team_line", { name, text: speech(event)?.text ?? "" });
    case "notice":
      return t(`notice.${event.kind}`, { name: event.name });
    default:
      return "";
  }
}

/** @type {(event: GameEvent) => Bubble | null} */
export function speech(event) {
  switch (event.type) {
    case "said":
      return { kind: "call", text: t(`shout.${event.action}`) };
    case "spoke":
      return { kind: "call", text: String(event.tanto ?? t("shout.son_buenas")) };
    case "phrased":
      return { kind: "whisper", text: t(`phrase.${event.phrase}`, { tanto: event.tanto ?? 0 }) };
    default:
      return null;
  }
}

/** @param {ChatLine} line */
export const chatText = ({ to, name, text }) =>
  t(to === "team" ? "chat.team_line" : "chat.line", { name, text });
