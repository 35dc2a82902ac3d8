// Talk that is one tap away during a hand: a question for the team, advice, your tanto, a verse.

/** @import { Command, Update } from "../../network/protocol.js" */
/** @import { Control } from "../../session/gate.js" */
import { h } from "../../draw/dom.js";
import { button, keyHint } from "../../draw/widgets.js";
import { KEYS, PHRASE_KEYS } from "../../session/conventions.js";
import { adviceOrder, whisper } from "../../session/orders.js";
import { offerOf } from "../../session/place.js";
import { state } from "../../session/state.js";
import { spoken } from "../../words/events.js";
import { seatNames } from "../../words/summary.js";
import { said, t } from "../../words/texts.js";
import { makeCall } from "./moves.js";
import { sendInTurn, submitOrder } from "./order_sender.js";

/** @type {(place: Update, advice: string) => void} */
export const advise = (place, advice) => submitOrder(adviceOrder(place, advice));

/** @type {(place: Update) => (Control & {key: string, label: string})[]} */
export function talkControls(place) {
  const fitting = [verseOffer(place), envidoFirst(place), reply(place) || consult(place)];
  return fitting.flatMap((each) => (each ? [{ ...each, sends: true }] : []));
}

/** @param {Update} place */
function envidoFirst(place) {
  const run = () => submitOrder(whisper(place, { type: "phrase", phrase: "call_envido" }));
  const isDue = place.words?.envido_first && !offerOf(place, "envido");
  return isDue && { key: PHRASE_KEYS.call_envido, label: t("phrase.call_envido"), run };
}

/**
 * Your tanto, your señas or both, as a partner has asked.
 * @param {Update} place
 */
function reply(place) {
  const { owes_tanto: owesTanto, owed_signals: signals, tanto } = place.view;
  const commands = /** @type {Command[]} */ ([
    ...signals.map((signal) => ({ type: "signal", signal })),
    ...(owesTanto ? [{ type: "phrase", phrase: "my_tanto", tanto }] : []),
  ]);
  const both = owesTanto ? "phrase.tanto_and_signals" : "phrase.my_signals";
  const label = t(signals.length ? both : "phrase.my_tanto", { tanto: tanto ?? 0 });
  const run = () => sendInTurn(...commands.map((each) => whisper(place, each)));
  return commands.length > 0 && { key: KEYS.say, label, run };
}

/** @param {Update} place */
function consult(place) {
  const run = () => submitOrder(whisper(place, { type: "consult", seen: place.version }));
  return place.view.consult && { key: KEYS.say, label: said(place.words?.labels?.consult), run };
}

/** @param {Update} place */
export const talkButtons = (place) =>
  talkControls(place)
    .slice(0, 2)
    .map(({ key, label, run }) =>
      button([label, keyHint(key)], run, { key, class: "whispering", "aria-keyshortcuts": key }),
    );

/**
 * A verse leads up to your flor, or follows one that another's flor made you sing.
 * @param {Update} place
 */
function verseOffer(place) {
  const recite = whisper(place, { type: "recite" });
  if (offerOf(place, "flor")) {
    const run = () => makeCall(place, "flor", recite);
    return { key: KEYS.verse, label: t("verse.with_flor"), run, action: "flor" };
  }
  const latest = state.log.findLast(
    ({ event }) =>
      event.type === "dealt" || (event.type === "recited" && event.seat === place.view.seat),
  );
  const isDue = place.words?.may_recite && latest?.event.type !== "recited";
  return isDue && { key: KEYS.verse, label: t("verse.title"), run: () => submitOrder(recite) };
}

/** @param {Update} place */
export function verseCard(place) {
  const { verse } = state;
  const lines = verse ? spoken(verse).split("\n") : [];
  return (
    verse &&
    h(
      "blockquote",
      { class: "verse", key: verse.verse },
      lines.map((line) => h("p", {}, line)),
      h("cite", {}, seatNames(place)[verse.seat]),
    )
  );
}
