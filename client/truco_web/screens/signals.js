// Señas and quick phrases for your partners.

/** @import { Markup } from "../draw/dom.js" */
/** @import { Command, Update } from "../network/protocol.js" */
import { h } from "../draw/dom.js";
import { face } from "../draw/icons.js";
import { button, form, keyHint } from "../draw/widgets.js";
import { PHRASES, SIGNALS, TANTOS } from "../network/protocol.js";
import { whisper } from "../session/orders.js";
import { handId, mayWhisper } from "../session/place.js";
import { toast } from "../session/state.js";
import { t } from "../words/texts.js";
import { closeDialog, openDialog } from "./dialog.js";
import { give } from "./moves.js";

const QUICK_PHRASES = PHRASES.filter((phrase) => phrase !== "my_tanto");

/** @type {(place: Update, command: Command) => void} */
function tell(place, command) {
  closeDialog();
  give(whisper(place, command));
}

/** @type {(place: Update, tanto?: number) => void} */
export function claimTanto(place, tanto = place.view.tanto ?? 0) {
  if (TANTOS.some((each) => each === tanto)) {
    tell(place, { type: "phrase", phrase: "my_tanto", tanto });
  } else toast("phrase.bad_tanto");
}

/**
 * One sheet holds both; the number keys go to the half that was asked for.
 * @type {(place: Update, half: "signal" | "phrase") => void}
 */
export function openSignals(place, half) {
  /** @param {Update} now */
  const sameHand = (now) => handId(now) === handId(place);
  if (!mayWhisper(place)) {
    // Still a window, to catch the number that comes next.
    const body = () => button(t("common.ok"), closeDialog, { autofocus: true });
    return openDialog({ title: () => t("error.no_team_talk"), body, keys: {}, stands: sameHand });
  }
  const signs = SIGNALS.map((signal) => () => tell(place, { type: "signal", signal }));
  const says = QUICK_PHRASES.map((phrase) => () => tell(place, { type: "phrase", phrase }));
  const askCards = () => tell(place, { type: "ask_cards" });
  const picks = half === "signal" ? signs : [...says, () => claimTanto(place), askCards];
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
    stands: (now) => mayWhisper(now) && sameHand(now),
  });
}

/**
 * It offers the truth, and takes any lie that three cards could make.
 * @type {(place: Update, hint: Markup | false) => Markup}
 */
function tantoForm(place, hint) {
  const number = { type: "number", name: "tanto", required: true, value: place.view.tanto };
  return form(
    (value) => claimTanto(place, Number(value("tanto"))),
    h("button", {}, t("phrase.my_tanto", { tanto: "…" }), hint),
    h("input", { ...number, "aria-label": t("web.tanto") }),
  );
}
