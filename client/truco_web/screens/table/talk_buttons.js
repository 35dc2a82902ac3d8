// Talk that is one tap away during a hand: a question for the team, advice, your tanto, a verse.

/** @import { Command, Update } from "../../network/protocol.js" */
/** @import { Control } from "../../session/gate.js" */
import { h } from "../../draw/dom.js";
import { button, keyHint } from "../../draw/widgets.js";
import { KEYS } from "../../session/conventions.js";
import { act, adviceOrder, whisper } from "../../session/orders.js";
import { offerOf } from "../../session/place.js";
import { send } from "../../session/server_session.js";
import { state } from "../../session/state.js";
import { spoken } from "../../words/events.js";
import { seatNames } from "../../words/summary.js";
import { said, t } from "../../words/texts.js";
import { submitOrder } from "./order_sender.js";
import { sayTanto } from "./team_talk.js";

/** @type {(place: Update, advice: string) => void} */
export const advise = (place, advice) => submitOrder(adviceOrder(place, advice));

/** @type {(place: Update) => (Control & {key: string, label: string})[]} */
export function talkControls(place) {
  const { view, version } = place;
  const consult = () => submitOrder(whisper(place, { type: "consult", seen: version }));
  const tanto = t("phrase.my_tanto", { tanto: view.tanto ?? 0 });
  const fitting = [
    verseOffer(place),
    view.owes_tanto && { key: KEYS.my_tanto, label: tanto, run: () => sayTanto(place) },
    view.owed_signals.length > 0 && {
      key: KEYS.my_signals,
      label: t("phrase.my_signals"),
      run: () => giveOwedSignals(place),
    },
    view.consult && { key: KEYS.consult, label: said(place.words?.labels?.consult), run: consult },
  ];
  return fitting.flatMap((each) => (each ? [{ ...each, sends: true }] : []));
}

/** @param {Update} place */
function giveOwedSignals(place) {
  for (const signal of place.view.owed_signals) {
    submitOrder(whisper(place, /** @type {Command} */ ({ type: "signal", signal })));
  }
}

/** @param {Update} place */
export function talkButtons(place) {
  const buttons = talkControls(place).map(({ key, label, run }) =>
    button([label, keyHint(key)], run, { key, class: "whispering", "aria-keyshortcuts": key }),
  );
  return buttons.slice(0, 2);
}

/**
 * A verse is offered with your flor, or just after another's flor made you sing yours.
 * @param {Update} place
 */
function verseOffer(place) {
  const recite = () => submitOrder(whisper(place, { type: "recite" }));
  const sing = async () => (await send(act(place, "flor").command)) && recite();
  if (offerOf(place, "flor")) return { key: KEYS.verse, label: t("verse.with_flor"), run: sing };
  const latest = state.log.findLast(
    ({ event }) =>
      event.type === "dealt" || (event.type === "recited" && event.seat === place.view.seat),
  );
  const isDue = place.words?.may_recite && latest?.event.type !== "recited";
  return isDue && { key: KEYS.verse, label: t("verse.title"), run: recite };
}

/** @param {Update} place */
export function verseCard(place) {
  const { verse } = state;
  const lines = verse ? spoken(verse).split(" / ") : [];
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
