// Every key and tap passes here, and only what the player meant comes out.
// The terminal's session/gate.py is its twin: tests/scenarios/gate-cases.toml runs against both.

/** @import { Update } from "../network/protocol.js" */
import { ENVIDO_CALLS } from "../network/protocol.js";
import { MOMENT_MS, STRAY_GAP_MS, WITHDRAWN_LINGER_MS, WORDS_LINGER_MS } from "./conventions.js";
import { handId, questionId } from "./place.js";

/**
 * Something that a key or a tap does.
 * @typedef {object} Control
 * @property {() => unknown} run
 * @property {boolean} [sends] It tells the table something. Otherwise it is harmless.
 * @property {string} [action] The move that it makes.
 * @property {boolean} [repeats] Twice in a row is meant, as for the steps of a replay.
 *
 * @typedef {"words" | "changed" | "withdrawn" | "hasty"} Doubt
 * @typedef {{key: string, time: number, control?: Control}} Stroke
 */

const NEVER = -Infinity;

/** @param {string} key */
const isDigit = (key) => /^\d$/.test(key);
/** @param {string} key */
export const isCharacter = (key) => [...key].length === 1;
/**
 * Or a space, or a comma: whatever sentences have besides numbers.
 * @param {string} key
 */
const isLetter = (key) => isCharacter(key) && !isDigit(key);

export class Gate {
  /** Its key waits to see whether a letter follows. @type {Control | null} */
  held = null;
  #now;
  #later;
  #refuse;
  /** @type {Update | null} */
  #place = null;
  /** @type {Stroke} */
  #last = { key: "", time: NEVER };
  #wordsUntil = NEVER;
  #handAt = NEVER;
  #questionAt = NEVER;
  #stirredAt = NEVER;
  /** @type {number | null} */
  #coveredAt = null;
  #withdrawn = { keys: /** @type {string[]} */ ([]), time: NEVER };
  /** @type {Map<string, number>} */
  #shownAt = new Map();
  #tapped = { target: "", time: NEVER };

  /**
   * @param {() => number} now In milliseconds.
   * @param {(delay: number, callback: () => void) => unknown} later
   * @param {(doubt: Doubt) => unknown} refuse
   */
  constructor(now, later, refuse) {
    this.#now = now;
    this.#later = later;
    this.#refuse = refuse;
  }

  /** @param {Update | null} place */
  watch(place) {
    const before = this.#place;
    this.#place = place;
    if (place && handId(place) !== (before && handId(before))) this.#handAt = this.#now();
    if (place && questionId(place) !== (before && questionId(before))) {
      this.#questionAt = this.#now();
    }
  }

  /**
   * A window has opened or closed. What came behind one is new once the table shows.
   * @param {boolean} covered
   */
  stir(covered) {
    this.#stirredAt = this.#now();
    if (covered) this.#coveredAt ??= this.#stirredAt;
    else if (this.#coveredAt !== null) {
      if (this.#questionAt >= this.#coveredAt) this.#questionAt = this.#stirredAt;
      this.#coveredAt = null;
    }
  }

  /**
   * The table has closed a window, and these keys may still be on their way to it.
   * @param {string[]} keys
   */
  withdraw(keys) {
    this.held = null;
    this.#withdrawn = { keys, time: this.#now() };
    this.#refuse("withdrawn");
  }

  /**
   * What can be tapped now. A target names both a control and its place.
   * @param {string[]} targets
   */
  show(targets) {
    const now = this.#now();
    this.#shownAt = new Map(targets.map((target) => [target, this.#shownAt.get(target) ?? now]));
  }

  isReadingWords() {
    return this.#now() < this.#wordsUntil;
  }

  inAWord() {
    const { key, time, control } = this.#last;
    const recent = isLetter(key) && this.#isWithin(control ? MOMENT_MS : STRAY_GAP_MS, time);
    return recent || this.held !== null || this.isReadingWords();
  }

  /**
   * A key that went into a text box.
   * @param {string} key
   */
  write(key) {
    this.#last = { ...this.#last, key, time: this.#now() };
    this.#wordsUntil = NEVER;
  }

  /** @type {(key: string, control?: Control) => void} */
  press(key, control) {
    const [time, last, held] = [this.#now(), this.#last, this.held];
    const words = this.#place !== null && this.#continuesAWord(key, control);
    this.#last = { key, time, control };
    this.held = null;
    this.#wordsUntil = words ? time + WORDS_LINGER_MS : NEVER;
    const { keys, time: withdrawnAt } = this.#withdrawn;
    if (words) this.#refuse("words");
    else if (keys.includes(key) && this.#isWithin(WITHDRAWN_LINGER_MS, withdrawnAt)) {
      this.#refuse("withdrawn");
    } else if (control && !(held && key === "escape") && !this.#isABounce(key, last, control)) {
      const doubt = this.#doubt(control, isLetter(key));
      if (doubt) this.#refuse(doubt);
      else if (control.sends && isLetter(key) && this.#place) this.#hold(control);
      else control.run();
    }
  }

  /** @type {(target: string, control: Omit<Control, "run">) => boolean} */
  hears(target, control) {
    const again = target === this.#tapped.target && !control.repeats ? this.#tapped.time : NEVER;
    const since = Math.max(this.#shownAt.get(target) ?? NEVER, this.#stirredAt, again);
    return !this.#isWithin(MOMENT_MS, since) && !this.#doubt(control, false);
  }

  /** @type {(target: string, control: Control) => void} */
  tap(target, control) {
    if (this.hears(target, control)) {
      this.#tapped = { target, time: this.#now() };
      this.held = null;
      control.run();
    } else if (this.#doubt(control, false) === "changed") this.#refuse("changed");
  }

  /** @param {Control} control */
  #hold(control) {
    this.held = control;
    this.#later(MOMENT_MS, () => {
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

  /** @type {(key: string, last: Stroke, control: Control) => boolean} */
  #isABounce(key, last, control) {
    const twice = (key === "enter" && last.key === key) || (isDigit(key) && isDigit(last.key));
    return twice && !control.repeats && this.#isWithin(MOMENT_MS, last.time);
  }

  /** @type {(control: Omit<Control, "run">, byLetter: boolean) => Doubt | null} */
  #doubt({ action, sends }, byLetter) {
    if (action) {
      const since = this.#answersNothing(action) ? this.#handAt : this.#questionAt;
      if (this.#isWithin(MOMENT_MS, since)) return "changed";
    }
    const weighty = action || (sends && byLetter && this.#place);
    return weighty && this.#isWithin(MOMENT_MS, this.#stirredAt) ? "hasty" : null;
  }

  /**
   * A card or an opening call has to stand when it crosses another's call.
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
