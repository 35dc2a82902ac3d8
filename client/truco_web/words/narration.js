// Events in words: a line for the log, and what is said aloud at the table.

/** @import { Advised, AskedCards, ChatLine, Consulted, Phrased, Recited } from "../network/protocol.js" */
/** @import { Roster, Told } from "../session/sides.js" */
/** @import { Speech } from "../session/state.js" */
import { columnText } from "./sheet.js";
import { teamText } from "./sides.js";
import { first, t, word } from "./texts.js";

/** @param {string} card */
export const cardName = (card) =>
  first([`card.${card}`, "card.name"], {
    number: card.slice(0, -1),
    suit: t(`suit.${card.slice(-1)}`),
  });

/**
 * A line of the log. Empty for an event that needs no words, or that this release doesn't know.
 * @type {(event: Told | ChatLine, roster: Roster) => string}
 */
export function narrate(event, roster) {
  const names = roster.names.map((name) => name ?? t("seat.nobody"));
  const name = ("seat" in event && names[event.seat ?? -1]) || "";
  const partner = "partner" in event ? event.partner : undefined;
  const teamCalled = roster.isSheet ? columnText : teamText;
  switch (event.type) {
    case "dealt": {
      const gallo = names[event.gallo ?? -1] ?? "";
      const key = event.pica_pica ? "event.dealt_pica_pica" : "event.dealt";
      const values = { deal: event.deal, name: names[event.mano] ?? "", gallo };
      return t(gallo ? "event.dealt_gallo" : key, values);
    }
    case "discarded":
      return t(event.by_clock ? "event.discarded_by_clock" : "event.discarded", { name });
    case "duel_started": {
      const [mano = "", rival = ""] = event.seats.map((each) => names[each]);
      return t("event.duel_started", { duel: event.duel, first: mano, second: rival });
    }
    case "played":
      return t(event.by_clock ? "event.played_by_clock" : "event.played", {
        name,
        card: cardName(event.card),
      });
    case "said":
      if (event.by_clock) return t("event.said_by_clock", { name, shout: spoken(event) });
      return t(event.waits ? "event.said_waits" : "event.said", { name, shout: spoken(event) });
    case "envido_annulled":
      return t("event.envido_annulled");
    case "spoke":
      if (event.tanto === null)
        return t(`event.spoke.${event.passes ? "pass" : "son_buenas"}`, { name });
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
        for_team: teamText("for", event.team, roster, partner),
        reason: first([`declined.${event.call}`]) || word("scored", event.reason),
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
      // Its points have been told already.
      return name && t("event.duel_won", { name });
    case "match_ended":
      return teamCalled("game.match", event.team, roster);
    case "marked":
    case "unmarked":
      if (event.team === null) return t("event.hand_unmarked");
      return t(`event.${event.type}`, {
        points: event.points,
        for_team: teamCalled("for", event.team, roster, partner),
      });
    case "hand_marked":
      return t(event.pica_pica ? "event.hand_marked_pica_pica" : "event.hand_marked", {
        hand: event.hand,
      });
    case "signalled":
      return t(event.caught ? "event.signal_caught" : "event.signalled", {
        name,
        gesture: word("signal", event.signal),
        meaning: word("meaning", event.signal),
      });
    case "phrased":
    case "consulted":
    case "advised":
    case "asked_cards":
      return t("chat.team_line", { name, text: spoken(event) });
    case "quipped":
    case "recited": {
      const text = event.type === "quipped" ? spoken(event) : verseText(event);
      return text && t("chat.line", { name, text });
    }
    case "notice":
      return first([`notice.${event.kind}`], { name: event.name });
    case "table_news":
      return first([`news.${event.kind}`], { name: event.name, other: event.other ?? "" });
    case "chat":
      return chatText(event);
    default:
      return unknownEvent(event);
  }
}

/**
 * The type checker refuses any event of this release that comes here.
 * @param {never} _event
 */
const unknownEvent = (_event) => "";

/** @param {ChatLine} line */
export const chatText = ({ to, name, text }) =>
  t(to === "all" ? "chat.line" : "chat.team_line", { name, text });

/** @param {Recited} recited */
export const verseText = ({ verse }) => first([`verse.${verse}`]);

/** @type {(topic: {call: string, opens: boolean}) => string} */
export const questionText = ({ call, opens }) =>
  t(opens ? "consult.open" : "consult.answer", { call: word("action", call).toLowerCase() });

/** @type {(advice: string, opens: boolean) => string} */
export const adviceText = (advice, opens) =>
  (opens && first([`advice.open.${advice}`])) || word("advice", advice);

/**
 * What a speech bubble says.
 * @type {(speech: Speech | Phrased | Consulted | Advised | AskedCards) => string}
 */
export function spoken(speech) {
  switch (speech.type) {
    case "said":
      return word("shout", speech.action);
    case "spoke":
      if (speech.tanto === null) return t(speech.passes ? "shout.pass" : "shout.son_buenas");
      return t("shout.tanto", { n: speech.tanto });
    case "quipped":
      return first([`quip.${speech.occasion}.${speech.line}`]);
    case "consulted":
      return `${questionText(speech)} ${first([`leaning.${speech.leaning}`])}`.trim();
    case "advised":
      return adviceText(speech.advice, speech.opens);
    case "asked_cards":
      return t("phrase.ask_cards");
    case "phrased":
      return word("phrase", speech.phrase, { tanto: speech.tanto ?? 0 });
    case "chat":
      return speech.text;
  }
}
