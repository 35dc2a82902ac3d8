// Señas and quick phrases for your partners.

/** @import { Markup } from "../draw/dom.js" */
/** @import { Command, Update } from "../network/protocol.js" */
import { h } from "../draw/dom.js";
import { face } from "../draw/icons.js";
import { button, form, keyHint } from "../draw/widgets.js";
import { PHRASES, SIGNALS, TANTOS } from "../network/protocol.js";
import { whisper } from "../session/orders.js";
import { handId } from "../session/place.js";
import { toast } from "../session/state.js";
import { t } from "../words/texts.js";
import { closeDialog, openDialog } from "./dialogs.js";
import { submitOrder } from "./order_sender.js";

const QUICK_PHRASES = PHRASES.filter((phrase) => phrase !== "my_tanto");

/** @type {(place: Update, command: Command) => void} */
function sendToTeam(place, command) {
  closeDialog();
  submitOrder(whisper(place, command));
}

/** @type {(place: Update, tanto?: number) => void} */
export function sayTanto(place, tanto = place.view.tanto ?? 0) {
  if (TANTOS.some((each) => each === tanto)) {
    sendToTeam(place, { type: "phrase", phrase: "my_tanto", tanto });
  } else toast("phrase.bad_tanto");
}

/**
 * One sheet holds both; the number keys go to the half that was asked for.
 * @type {(place: Update, half: "signal" | "phrase") => void}
 */
export function openSignals(place, half) {
  /** @param {Update} now */
  const sameHand = (now) => handId(now) === handId(place);
  if (!place.view.team_talk) {
    // Open a dialog anyway, or the number typed next would throw a card.
    const body = () => button(t("common.ok"), closeDialog, { autofocus: true });
    return openDialog({ title: () => t("error.no_team_talk"), body, keys: {}, isValid: sameHand });
  }
  const signs = SIGNALS.map((signal) => () => sendToTeam(place, { type: "signal", signal }));
  const says = QUICK_PHRASES.map((phrase) => () => sendToTeam(place, { type: "phrase", phrase }));
  const askCards = () => sendToTeam(place, { type: "ask_cards" });
  const picks = half === "signal" ? signs : [...says, () => sayTanto(place), askCards];
  /** @type {(of: string, index: number) => Markup | false} */
  const hint = (of, index) => of === half && keyHint(String(index + 1));
  const signals = () =>
    SIGNALS.map((signal, index) => {
      const words = [h("b", {}, t(`meaning.${signal}`)), h("small", {}, t(`signal.${signal}`))];
      return button([face(signal), ...words, hint("signal", index)], () => signs[index]?.());
    });
  const phrases = () =>
    QUICK_PHRASES.map((phrase, index) =>
      button([t(`phrase.${phrase}`), hint("phrase", index)], () => says[index]?.()),
    );
  openDialog({
    title: () => t("web.signals"),
    body: () => [
      h("div", { class: "signals" }, signals()),
      h(
        "div",
        { class: "phrases" },
        phrases(),
        tantoForm(place, hint("phrase", says.length)),
        button([t("phrase.ask_cards"), hint("phrase", says.length + 1)], askCards),
      ),
    ],
    keys: Object.fromEntries(picks.map((run, index) => [index + 1, { run, sends: true }])),
    isValid: (now) => now.view.team_talk && sameHand(now),
  });
}

/**
 * Starts with your true tanto, and accepts any other that three cards could make.
 * @type {(place: Update, hint: Markup | false) => Markup}
 */
function tantoForm(place, hint) {
  const number = { type: "number", name: "tanto", required: true, value: place.view.tanto };
  return form(
    (value) => sayTanto(place, Number(value("tanto"))),
    h("button", {}, t("phrase.my_tanto", { tanto: "…" }), hint),
    h("input", { ...number, "aria-label": t("web.tanto") }),
  );
}
