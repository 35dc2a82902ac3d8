// What screen readers are told.

import { byId, h } from "./dom.js";

const KEPT = 12;

/** @param {string} text */
export function announce(text) {
  if (!text) return;
  const region = byId("announcer");
  region.append(h("p", {}, text));
  if (region.childElementCount > KEPT) region.firstChild?.remove();
}
