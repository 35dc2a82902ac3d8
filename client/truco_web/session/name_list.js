// Reading a list of people, as it is typed or pasted from a chat or a spreadsheet.

import { tidied } from "./draft.js";

const NUMBER_OR_BULLET = /^(?:\d+(?:[\s.,):º°-]+|$)|[-–—*•·▪◦>]+)/u;
const BETWEEN_NAMES = /[,;/&+]|\s(?:y|and|con|[-–—])\s|\se\s(?=h?[ií])/iu;

/** @param {string} line */
export const namesIn = (line) =>
  tidied(line.trim().replaceAll("\t", ","))
    .replace(NUMBER_OR_BULLET, "")
    .split(BETWEEN_NAMES)
    .map((name) => name.trim())
    .filter(Boolean);

/**
 * Equal for names that differ only by case, accents or spacing.
 * @param {string} name
 */
export const plain = (name) =>
  name
    .normalize("NFKD")
    .replace(/[\p{M}\s]/gu, "")
    .toLowerCase();

/** @type {(names: string[], name: string) => string | undefined} */
export const namesake = (names, name) => names.find((each) => plain(each) === plain(name));
