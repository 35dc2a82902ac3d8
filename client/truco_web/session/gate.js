// Filters out keys and taps that the player can't have meant, such as words typed as moves.
// Keep it in step with the terminal's session/gate.py: tests/scenarios/gate-cases.toml tests both.

/** @import { Update } from "../network/protocol.js" */
import { ENVIDO_CALLS } from "../network/protocol.js";
import {
  GUARD_TIME_MS,
  SECOND_TAP_TIME_MS,
  SENTENCE_GAP_MS,
  STRAY_GAP_MS,
  WITHDRAWN_TIME_MS,
} from "./conventions.js";
import { handId, mustDiscard, questionId } from "./place.js";

/**
 * Something that a key or a tap does.
 * @typedef {object} Control
 * @property {() => unknown} run
 * @property {boolean} [sends] It sends a command. Otherwise it is harmless.
 * @property {string} [action] The move that it makes.
 * @property {boolean} [repeats] Pressing it twice in a row is normal, as in a replay.
 *
 * @typedef {"words" | "changed" | "withdrawn" | "hasty"} Rejection
 * @typedef {{key: string, time: number, control?: Control}} KeyPress
 */

const NEVER = -Infinity;

/** @param {string} key */
const isDigit = (key) => /^\d$/.test(key);
/** @param {string} key */
export const isCharacter = (key) => [...key].length === 1;
/**
 * Any single character but a digit, so spaces and commas too.
 * @param {string} key
 */
const isLetter = (key) => isCharacter(key) && !isDigit(key);

export class Gate {
  /** Delayed, in case its key begins a word. @type {Control | null} */
  held = null;
  #now;
  #later;
  #reject;
  /** @type {Update | null} */
  #place = null;
  /** @type {KeyPress} */
  #last = { key: "", time: NEVER };
  #wordsUntil = NEVER;
  #handAt = NEVER;
  #questionAt = NEVER;
  #windowChangedAt = NEVER;
  /** @type {number | null} */
  #coveredAt = null;
  #withdrawn = { keys: /** @type {string[]} */ ([]), time: NEVER };
  /** @type {Map<string, number>} */
  #shownAt = new Map();
  #tapped = { target: "", time: NEVER };

  /**
   * @param {() => number} now In milliseconds.
   * @param {(delay: number, callback: () => void) => unknown} later
   * @param {(rejection: Rejection) => unknown} reject
   */
  constructor(now, later, reject) {
    this.#now = now;
    this.#later = later;
    this.#reject = reject;
  }

  /** @param {Update | null} place */
  setPlace(place) {
    const before = this.#place;
    this.#place = place;
    if (place && handId(place) !== (before && handId(before))) this.#handAt = this.#now();
    if (place && questionId(place) !== (before && questionId(before))) {
      this.#questionAt = this.#now();
    }
    // The three cards that stay slide under the finger that chose the fourth.
    if (place && before && mustDiscard(before.view) && !mustDiscard(place.view)) {
      this.#handAt = this.#now();
    }
  }

  /**
   * A window opened or closed. A call made behind one counts as new once it closes.
   * @param {boolean} covered
   */
  windowChanged(covered) {
    this.#windowChangedAt = this.#now();
    if (covered) this.#coveredAt ??= this.#windowChangedAt;
    else if (this.#coveredAt !== null) {
      if (this.#questionAt >= this.#coveredAt) this.#questionAt = this.#windowChangedAt;
      this.#coveredAt = null;
    }
  }

  /**
   * A change at the table closed a window. Rejects its keys for a while.
   * @param {string[]} keys
   */
  withdraw(keys) {
    this.held = null;
    this.#withdrawn = { keys, time: this.#now() };
    this.#reject("withdrawn");
  }

  /**
   * Records what can be tapped now. A target names both a control and its position.
   * @param {string[]} targets
   */
  setTargets(targets) {
    const now = this.#now();
    this.#shownAt = new Map(targets.map((target) => [target, this.#shownAt.get(target) ?? now]));
  }

  isReadingWords() {
    return this.#now() < this.#wordsUntil;
  }

  inAWord() {
    const { key, time, control } = this.#last;
    const recent = isLetter(key) && this.#isWithin(control ? GUARD_TIME_MS : STRAY_GAP_MS, time);
    return recent || this.held !== null || this.isReadingWords();
  }

  /**
   * Records a key that went into a text box.
   * @param {string} key
   */
  noteTyping(key) {
    this.#last = { ...this.#last, key, time: this.#now() };
    this.#wordsUntil = NEVER;
  }

  /** @type {(key: string, control?: Control) => void} */
  press(key, control) {
    const [time, last, held] = [this.#now(), this.#last, this.held];
    // A call and then a card is how everybody plays, and no word goes that way.
    const call = held?.action && control?.action === "play" ? held : null;
    const words = !call && this.#place !== null && this.#continuesAWord(key, control);
    this.#last = { key, time, control };
    this.held = null;
    this.#wordsUntil = words ? time + SENTENCE_GAP_MS : NEVER;
    const { keys, time: withdrawnAt } = this.#withdrawn;
    if (words) this.#reject("words");
    else if (keys.includes(key) && this.#isWithin(WITHDRAWN_TIME_MS, withdrawnAt)) {
      this.#reject("withdrawn");
    } else if (control && !(held && key === "escape") && !this.#isABounce(key, last, control)) {
      const rejection = this.#reasonToReject(control, isLetter(key));
      if (rejection) this.#reject(rejection);
      else if (call) this.#hold({ run: () => [call.run(), control.run()] });
      else if (control.sends && isLetter(key) && this.#place) this.#hold(control);
      else control.run();
    }
  }

  /** @type {(target: string, control: Omit<Control, "run">) => boolean} */
  acceptsTap(target, control) {
    const shownAt = Math.max(this.#shownAt.get(target) ?? NEVER, this.#windowChangedAt);
    const cameOfATap = control.action && shownAt >= this.#tapped.time;
    if (cameOfATap && this.#isWithin(SECOND_TAP_TIME_MS, this.#tapped.time)) return false;
    const again = target === this.#tapped.target && !control.repeats ? this.#tapped.time : NEVER;
    const since = Math.max(shownAt, again);
    return !this.#isWithin(GUARD_TIME_MS, since) && !this.#reasonToReject(control, false);
  }

  /** @type {(target: string, control: Control) => void} */
  tap(target, control) {
    if (this.acceptsTap(target, control)) {
      this.#tapped = { target, time: this.#now() };
      this.held = null;
      control.run();
    } else if (this.#reasonToReject(control, false) === "changed") this.#reject("changed");
  }

  /** @param {Control} control */
  #hold(control) {
    this.held = control;
    this.#later(GUARD_TIME_MS, () => {
      if (this.held !== control) return;
      this.held = null;
      control.run();
    });
  }

  /** @type {(key: string, control?: Control) => boolean} */
  #continuesAWord(key, control) {
    if (!isCharacter(key) && !control?.sends) return false;
    // A harmless key may be followed at once by another, or by a pick from the menu it opened.
    const opener = this.#last.control;
    const chained = opener && !opener.sends && !this.isReadingWords();
    if (chained && control && !(control.sends && isLetter(key))) return false;
    return this.inAWord();
  }

  /** @type {(key: string, last: KeyPress, control: Control) => boolean} */
  #isABounce(key, last, control) {
    // A row's number may be followed at once by another, for the menu that it opens.
    const isASlip = key === last.key || !last.control || last.control.sends;
    const digits = isDigit(key) && isDigit(last.key) && Boolean(isASlip);
    const twice = (key === "enter" && last.key === key) || digits;
    const mayRepeat = control.repeats || last.control?.repeats;
    return twice && !mayRepeat && this.#isWithin(GUARD_TIME_MS, last.time);
  }

  /** @type {(control: Omit<Control, "run">, byLetter: boolean) => Rejection | null} */
  #reasonToReject({ action, sends }, byLetter) {
    if (action) {
      const since = this.#answersNothing(action) ? this.#handAt : this.#questionAt;
      if (this.#isWithin(GUARD_TIME_MS, since)) return "changed";
    }
    const isRisky = action || (sends && byLetter && this.#place);
    return isRisky && this.#isWithin(GUARD_TIME_MS, this.#windowChangedAt) ? "hasty" : null;
  }

  /**
   * True for a card or an opening call, which stays valid if it crosses another's call.
   * @param {string} action
   */
  #answersNothing(action) {
    /** @type {(call?: string) => boolean} */
    const isEnvido = (call) => ENVIDO_CALLS.some((each) => each === call);
    if (isEnvido(action)) return !isEnvido(this.#place?.view.call?.action);
    return ["play", "truco", "flor"].includes(action);
  }

  /** @type {(span: number, since: number) => boolean} */
  #isWithin(span, since) {
    return this.#now() < since + span;
  }
}
