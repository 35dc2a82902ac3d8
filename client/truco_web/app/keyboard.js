// What each key does, on the screen that is showing. All of them go through the gate.

/** @import { ReplayedDeal, Update } from "../network/protocol.js" */
/** @import { Control } from "../session/gate.js" */
/** @import { Dialog } from "../screens/dialogs.js" */
import { IS_BIG_SCREEN } from "../network/preferences.js";
import { closeDialog, currentDialog, goBackFromDialog } from "../screens/dialogs.js";
import {
  closeReplay,
  goToNextBluff,
  offerToReveal,
  openHands,
  stepDeal,
  stepMove,
} from "../screens/history/replay.js";
import { openHelp, openReplayKeys } from "../screens/home/help.js";
import { openInvitation, queryFor } from "../screens/home/invitation.js";
import { sheetKeys } from "../screens/sheet/controls.js";
import { runAction } from "../screens/table/actions.js";
import { askForAHint, lessonControls } from "../screens/table/coach.js";
import { switchCover } from "../screens/table/cover_buttons.js";
import {
  focusChat,
  isTyping,
  sendDraft,
  startTyping,
  stopTyping,
} from "../screens/table/log_and_chat.js";
import { lookBack, revealKey } from "../screens/table/look_back.js";
import { makeCall, throwCard } from "../screens/table/moves.js";
import { openSeating } from "../screens/table/seating.js";
import { changeLanguage, openMenu } from "../screens/table/table_menu.js";
import { advise, talkControls } from "../screens/table/talk_buttons.js";
import { openSignals } from "../screens/table/team_talk.js";
import {
  ACTION_KEYS,
  ADVICE_KEYS,
  CALL_KEYS,
  CARD_KEYS,
  KEYS,
  PICK_KEYS,
  REPLAY_KEYS,
} from "../session/conventions.js";
import { hasSecrets, isCovered } from "../session/cover.js";
import { closeTournament } from "../session/following.js";
import { isCharacter } from "../session/gate.js";
import { actionsOf, isPlaying, mustDiscard } from "../session/place.js";
import { change, gate, state, toast } from "../session/state.js";

const MODIFIERS = ["Shift", "CapsLock", "Control", "Alt", "AltGraph", "Meta"];

/** The dialog that was open when the present run of letters began. @type {Dialog | null} */
let dialogBeforeWord = null;

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const { target, key = "" } = event;
  if (event.isComposing || MODIFIERS.includes(key)) return;
  if ((event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph")) {
    return;
  }
  // An accent is the first half of a letter.
  const plain = key === "Dead" ? "´" : key.toLowerCase().replace(/^arrow/, "");
  const name = plain === "enter" && event.shiftKey ? KEYS.team_chat : plain;
  const inBox = target instanceof Element && target.matches("textarea, input:not([type=radio])");
  const focused = target instanceof HTMLButtonElement && focusedButton(target, name);
  if (!focused && (inBox || isTyping()) && (isCharacter(name) || name === "backspace")) {
    if (!inBox) focusChat();
    return gate.noteTyping(name);
  }
  const control = focused || controls()[name];
  if (control || (name === KEYS.team_chat && !inBox)) event.preventDefault();
  // A key that is kept down must not answer the next question too, or go on marking points.
  if (event.repeat && (!control?.repeats || control.sends || (focused && !state.replay))) return;
  if (!gate.inAWord()) dialogBeforeWord = currentDialog();
  gate.press(name, control);
  const dialog = currentDialog();
  if (gate.isReadingWords() && dialog && dialog !== dialogBeforeWord) closeDialog();
  change();
}

/** @type {(button: HTMLButtonElement, key: string) => Control | false} */
function focusedButton(button, key) {
  const repeats = button.hasAttribute("data-repeats");
  return ["enter", " "].includes(key) && { run: () => button.click(), sends: !repeats, repeats };
}

/** @returns {Record<string, Control>} */
function controls() {
  const { place } = state;
  if (!state.name || state.status === "replaced") return {};
  if (isTyping()) return chatControls();
  const dialog = currentDialog();
  const allow = !dialog?.confirms && actionKeys(place, "request");
  if (dialog) return { ...allow, ...dialog.keys, escape: { run: goBackFromDialog } };
  const anywhere = {
    [KEYS.help]: { run: openHelp },
    [KEYS.language]: { run: changeLanguage, sends: true },
  };
  if (state.replay) return { ...anywhere, ...allow, ...replayControls(state.replay.deal) };
  if (IS_BIG_SCREEN) return anywhere;
  if (state.tournamentOpen) return { ...anywhere, ...allow, escape: { run: closeTournament } };
  if (!place) return anywhere;
  return {
    ...anywhere,
    [KEYS.chat]: { run: () => startTyping() },
    [KEYS.team_chat]: { run: () => startTyping("team") },
    [KEYS.menu]: { run: openMenu },
    [KEYS.invite]: { run: () => openInvitation(queryFor(place.table)) },
    ...(place.table.phase !== "lobby" && { [KEYS.players]: { run: openSeating } }),
    ...actionKeys(place, "start", "table", "settings"),
    ...(place.guide?.reveal && revealKey(place)),
    ...allow,
    ...(place.table.real_cards
      ? place.table.phase !== "lobby" && sheetKeys(place)
      : cardControls(place)),
    ...(place.teaching?.over &&
      Object.fromEntries(lessonControls(place).map((each) => [each.key, each]))),
  };
}

/**
 * Of the listed actions that share a key, the first has it.
 * @type {(place: Update | null, ...kinds: string[]) => Record<string, Control>}
 */
function actionKeys(place, ...kinds) {
  const keyed = kinds
    .flatMap((kind) => actionsOf(place, kind))
    .filter(({ name }) => name in ACTION_KEYS && name !== "reveal");
  return Object.fromEntries(
    keyed
      .reverse()
      .map((action) => [
        ACTION_KEYS[/** @type {keyof typeof ACTION_KEYS} */ (action.name)],
        { run: () => runAction(action), sends: true },
      ]),
  );
}

function chatControls() {
  function sendToTeam() {
    state.draft.open("team");
    sendDraft();
  }
  return {
    enter: { run: sendDraft },
    [KEYS.team_chat]: { run: sendToTeam },
    escape: { run: stopTyping },
  };
}

/** @param {ReplayedDeal} deal */
const replayControls = (deal) => ({
  left: { run: () => stepMove(-1), repeats: true },
  right: { run: () => stepMove(1), repeats: true },
  up: { run: () => stepDeal(-1), repeats: true },
  down: { run: () => stepDeal(1), repeats: true },
  escape: { run: closeReplay },
  [KEYS.help]: { run: openReplayKeys },
  [REPLAY_KEYS.hands]: { run: () => openHands(deal) },
  [REPLAY_KEYS.next_bluff]: { run: goToNextBluff, repeats: true },
  ...(deal.may_reveal && { [KEYS.yes]: { run: () => offerToReveal(deal.match) } }),
});

/** @type {(place: Update) => Record<string, Control>} */
const cardControls = (place) => ({
  [KEYS.look_back]: { run: lookBack },
  ...(hasSecrets(place) && { [KEYS.cover]: { run: switchCover, repeats: true } }),
  ...(state.nextCard && { escape: { run: () => change({ nextCard: null }) } }),
  ...(isPlaying(place) && playControls(place)),
});

/** @type {(place: Update) => Record<string, Control>} */
function playControls(place) {
  const calls = Object.entries(CALL_KEYS).map(([action, key]) => [
    key,
    { run: () => makeCall(place, action), sends: true, action },
  ]);
  const discards = mustDiscard(place.view);
  const cardKeys = discards ? PICK_KEYS : CARD_KEYS;
  const cards = cardKeys.map((key, slot) => [
    key,
    { run: () => throwCard(place, slot), sends: true, action: discards ? "discard" : "play" },
  ]);
  const advice = Object.entries(ADVICE_KEYS)
    .filter(([each]) => place.view.advise?.advice.includes(each))
    .map(([each, key]) => [key, { run: () => advise(place, each), sends: true, action: "advise" }]);
  const others = talkControls(place).map((control) => [control.key, control]);
  return {
    ...Object.fromEntries([...calls, ...cards, ...advice, ...others]),
    [KEYS.signals]: { run: () => openSignals(place, "signal") },
    [KEYS.phrases]: { run: () => openSignals(place, "phrase") },
    [KEYS.hint]: {
      run: () => (isCovered() ? toast("cover.no_hint") : askForAHint(place)),
      sends: true,
    },
  };
}
