// Señas and quick phrases for your partners.

/** @import { Markup } from "../../draw/dom.js" */
/** @import { Command, Update } from "../../network/protocol.js" */
import { h } from "../../draw/dom.js";
import { handInBrief } from "../../draw/hand_in_brief.js";
import { face } from "../../draw/icons.js";
import { button, form, keyHint } from "../../draw/widgets.js";
import { PHRASES, SIGNALS, TANTOS } from "../../network/protocol.js";
import { PHRASE_KEYS } from "../../session/conventions.js";
import { isCovered } from "../../session/cover.js";
import { whisper } from "../../session/orders.js";
import { handId } from "../../session/place.js";
import { state, toast } from "../../session/state.js";
import { t } from "../../words/texts.js";
import { closeDialog, openDialog } from "../dialogs.js";
import { submitOrder } from "./order_sender.js";

/** @typedef {{key: string, label: string, run: () => void}} Saying */

/** @type {(place: Update, command: Command) => void} */
function sendToTeam(place, command) {
  closeDialog();
  submitOrder(whisper(place, command));
}

/** @type {(place: Update, tanto?: number) => void} */
function sayTanto(place, tanto = place.view.tanto ?? 0) {
  if (TANTOS.some((each) => each === tanto)) {
    sendToTeam(place, { type: "phrase", phrase: "my_tanto", tanto });
  } else toast("phrase.bad_tanto");
}

/**
 * One sheet holds both; the keys go to the half that was asked for.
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
  const signs = SIGNALS.map((signal, index) => ({
    signal,
    key: String(index + 1),
    run: () => sendToTeam(place, { type: "signal", signal }),
  }));
  /** @type {(of: string, key: string) => Markup | false} */
  const hint = (of, key) => of === half && keyHint(key);
  const signals = () =>
    signs.map(({ signal, key, run }) => {
      const words = [h("b", {}, t(`meaning.${signal}`)), h("small", {}, t(`signal.${signal}`))];
      return button([face(signal), ...words, hint("signal", key)], run);
    });
  const now = () => state.place ?? place;
  const mayTellTanto = () => now().view.phrases.includes("my_tanto");
  openDialog({
    title: () => t("web.signals"),
    preface: () => handInBrief(state.place),
    body: () => [
      h("div", { class: "signals" }, signals()),
      h(
        "div",
        { class: "phrases" },
        sayings(now()).map(({ key, label, run }) =>
          button([label, hint("phrase", key)], run, { key }),
        ),
        mayTellTanto() && tantoForm(place, hint("phrase", PHRASE_KEYS.my_tanto)),
      ),
    ],
    get keys() {
      const tantos = [
        { key: PHRASE_KEYS.my_tanto, run: () => sayTanto(place) },
        { key: PHRASE_KEYS.other_tanto, run: selectTanto },
      ];
      const picks =
        half === "signal" ? signs : [...sayings(now()), ...(mayTellTanto() ? tantos : [])];
      return Object.fromEntries(picks.map(({ key, run }) => [key, { run, sends: true }]));
    },
    isValid: (later) => later.view.team_talk && sameHand(later),
  });
}

/**
 * The phrases that make sense now, but for your tanto.
 * @type {(place: Update) => Saying[]}
 */
function sayings(place) {
  const fitting = PHRASES.filter(
    (each) => each !== "my_tanto" && place.view.phrases.includes(each),
  );
  const askCards = () => sendToTeam(place, { type: "ask_cards" });
  return [
    ...fitting.map((phrase) => ({
      key: PHRASE_KEYS[phrase],
      label: t(`phrase.${phrase}`),
      run: () => sendToTeam(place, { type: "phrase", phrase }),
    })),
    { key: PHRASE_KEYS.ask_cards, label: t("phrase.ask_cards"), run: askCards },
  ];
}

function selectTanto() {
  const box = document.querySelector(".phrases input");
  if (!(box instanceof HTMLInputElement)) return;
  box.focus();
  box.select();
}

/**
 * Starts with your true tanto, and accepts any other that three cards could make.
 * @type {(place: Update, hint: Markup | false) => Markup}
 */
function tantoForm(place, hint) {
  const shown = isCovered() ? null : place.view.tanto;
  const number = { type: "number", name: "tanto", value: shown };
  return form(
    (value) => sayTanto(place, value("tanto") ? Number(value("tanto")) : undefined),
    h("button", {}, t("phrase.my_tanto", { tanto: "…" }), hint),
    h("input", { ...number, "aria-label": t("web.tanto") }),
  );
}
