// The chat line being written, and who it is for. Only the player changes that.

/** @import { Update } from "../network/protocol.js" */
import { remembered } from "../network/preferences.js";
import { BREAKS, FORBIDDEN, LITTER, MAX_CHAT } from "../network/protocol.js";
import { isOfThree } from "./sides.js";

/**
 * @typedef {"all" | "team"} Recipients
 * @typedef {{match: number, deal: number}} Deal
 */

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
  /** Among three, the deal whose partner this line was begun for. @type {Deal | null} */
  #deal = null;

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

  /**
   * Ties a line for the team to the deal in which it is begun, until it is sent or rubbed out.
   * @param {Update | null} place
   */
  bind(place) {
    if (!this.text.trim()) this.#deal = null;
    else if (this.to === "team" && place && isOfThree(place.table)) {
      this.#deal ??= { match: place.table.match ?? 0, deal: place.view.deal };
    }
  }

  /**
   * It was begun for the partner of an earlier deal.
   * @param {Update} place
   */
  isLate({ table, view }) {
    const begun = this.to === "team" && this.#deal;
    return Boolean(begun && (begun.deal !== view.deal || begun.match !== (table.match ?? 0)));
  }

  take() {
    const line = { text: tidied(this.text), to: this.to, ...(this.to === "team" && this.#deal) };
    this.text = "";
    this.#deal = null;
    return line;
  }

  /**
   * A refused line is not lost.
   * @param {{text: string, to: Recipients} & Partial<Deal>} line
   */
  putBack({ text, to, match = 0, deal }) {
    if (deal !== undefined) this.#deal = { match, deal };
    this.text = `${text} ${this.text}`.trim().slice(0, MAX_CHAT);
    if (to === "team") this.#address(to);
  }
}
