// What screen readers are told.

import { byId } from "./dom.js";

const KEPT = 12;

/** @param {string} text */
export function announce(text) {
  if (!text) return;
  const region = byId("announcer");
  region.appendChild(document.createElement("p")).textContent = text;
  if (region.childElementCount > KEPT) region.firstChild?.remove();
}
