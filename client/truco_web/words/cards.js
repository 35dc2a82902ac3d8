// The cards' names.

import { first, t } from "./texts.js";

/** @param {string} card */
export const cardName = (card) =>
  first([`card.${card}`, "card.name"], {
    number: card.slice(0, -1),
    suit: t(`suit.${card.slice(-1)}`),
  });
