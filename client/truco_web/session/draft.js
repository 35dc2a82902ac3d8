// The chat line being written, and who it is for. Only the player changes that.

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
  /** @type {Recipients} */
  to = "all";
  isOpen = false;
  /** The last choice made with the switch, which stays in view on the page. @type {Recipients} */
  #switchedTo = "all";

  /**
   * A line begun for the team stays the team's, whichever key brings it back.
   * @param {Recipients} to
   */
  open(to = this.#switchedTo) {
    this.isOpen = true;
    if (to === "team" || !this.text.trim()) this.to = to;
  }

  switch() {
    this.to = this.#switchedTo = this.to === "team" ? "all" : "team";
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
    if (to === "team") this.to = to;
  }
}
