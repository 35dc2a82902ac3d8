// Señas and quick phrases for your partners.

/** @import { Command, Update } from "../core/protocol.js" */
import { face } from "../art/icons.js";
import { h } from "../core/dom.js";
import { MAX_TANTO, PHRASES, SIGNALS } from "../core/protocol.js";
import { send } from "../core/session.js";
import { closeDialog, openDialog, state, toast } from "../core/state.js";
import { t } from "../core/texts.js";
import { button, form, keyHint } from "./widgets.js";

/** @param {Update} place */
export const hasPartners = ({ table, view }) => view.seat !== null && table.players > 2;

export const mayTalkToTeam = () =>
  state.place !== null &&
  hasPartners(state.place) &&
  !state.place.view.pica_pica &&
  state.place.view.awaited !== null;

/** @param {Command} command */
function tell(command) {
  closeDialog();
  send(command);
}

/** @type {(signal: string) => void} */
const give = (signal) => tell({ type: "signal", signal });
/** @type {(phrase: string, tanto?: number) => void} */
const say = (phrase, tanto) => tell({ type: "phrase", phrase, tanto });
export const sayMyTanto = () => say("my_tanto", state.place?.view.tanto ?? 0);

/**
 * One sheet holds both; the number keys go to the half that was asked for.
 * @param {"signal" | "phrase"} half
 */
export function openSignals(half) {
  if (!mayTalkToTeam()) return toast(t("error.no_team_talk"));
  const tanto = state.place?.view.tanto ?? 0;
  const picks =
    half === "signal"
      ? SIGNALS.map((signal) => () => give(signal))
      : [...PHRASES.map((phrase) => () => say(phrase)), sayMyTanto];
  /** @type {(of: string, index: number) => Element | false} */
  const hint = (of, index) => of === half && keyHint(String(index + 1));
  const signals = () =>
    SIGNALS.map((signal, index) => {
      const words = [h("b", {}, t(`meaning.${signal}`)), h("small", {}, t(`signal.${signal}`))];
      return button([face(signal), ...words, hint("signal", index)], () => give(signal));
    });
  const phrases = () =>
    PHRASES.map((phrase, index) =>
      button([t(`phrase.${phrase}`), hint("phrase", index)], () => say(phrase)),
    );
  openDialog({
    title: () => t("web.signals"),
    body: () => [
      h("div", { class: "signals" }, signals()),
      h("div", { class: "phrases" }, phrases(), tantoForm(tanto, hint("phrase", PHRASES.length))),
    ],
    keys: Object.fromEntries(picks.map((pick, index) => [index + 1, pick])),
    valid: mayTalkToTeam,
  });
}

/**
 * It offers the truth, and takes any lie.
 * @type {(tanto: number, hint: Element | false) => Element}
 */
function tantoForm(tanto, hint) {
  const number = { type: "number", name: "tanto", min: 0, max: MAX_TANTO, required: true };
  return form(
    (value) => say("my_tanto", Number(value("tanto"))),
    h("button", {}, t("phrase.my_tanto", { tanto: "…" }), hint),
    h("input", { ...number, value: tanto, "aria-label": t("web.tanto") }),
  );
}
