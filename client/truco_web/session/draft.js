// The chat line being written, and who it is for. Only the player changes that.

import { remembered } from "../network/preferences.js";
import { BREAKS, FORBIDDEN, LITTER, MAX_CHAT } from "../network/protocol.js";

/** @typedef {"all" | "team"} Recipients */

/**
 * Removes the characters that the server would refuse from a line or a paste.
 * @param {string} typed
 */
export const tidied = (typed) =>
  typed
    .replace(new RegExp(LITTER, "gu"), "")
    .replace(new RegExp(BREAKS, "gu"), " ")
    .replace(new RegExp(FORBIDDEN, "gu"), "")
    .trim();

export class Draft {
  text = "";
  isOpen = false;
  /** The last choice made with the switch, which stays in view on the page. */
  #switchedTo;

  /** @param {Recipients} to */
  constructor(to) {
    this.to = this.#switchedTo = to;
    this.#address(to);
  }

  /** As it was before a reload, or the next secret would reach the rivals. */
  static restored() {
    return new Draft(remembered.get("audience") === "team" ? "team" : "all");
  }

  /** @param {Recipients} to */
  #address(to) {
    this.to = to;
    remembered.set("audience", to);
  }

  /**
   * A line begun for the team stays the team's, whichever key brings it back.
   * @param {Recipients} to
   */
  open(to = this.#switchedTo) {
    this.isOpen = true;
    if (to === "team" || !this.text.trim()) this.#address(to);
  }

  switch() {
    this.#switchedTo = this.to === "team" ? "all" : "team";
    this.#address(this.#switchedTo);
  }

  take() {
    const line = { text: tidied(this.text), to: this.to };
    this.text = "";
    return line;
  }

  /**
   * A refused line is not lost.
   * @param {{text: string, to: Recipients}} line
   */
  putBack({ text, to }) {
    this.text = `${text} ${this.text}`.trim().slice(0, MAX_CHAT);
    if (to === "team") this.#address(to);
  }
}
