// Reading a list of people, as it is typed or pasted from a chat or a spreadsheet.

import { BETWEEN_NAMES, LIST_PREFIX } from "./conventions.js";
import { tidied } from "./draft.js";

/** @param {string} line */
export const namesIn = (line) =>
  tidied(line.trim().replaceAll("\t", ","))
    .replace(new RegExp(LIST_PREFIX, "u"), "")
    .split(new RegExp(BETWEEN_NAMES, "iu"))
    .map((name) => name.trim().replace(/\s+/g, " "))
    .filter(Boolean);

/**
 * Equal for names that differ only by case, accents or spacing. An ñ is a letter of its own.
 * @param {string} name
 */
export const plain = (name) =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("n\u0303", "ñ")
    .replace(/[\p{M}\s]/gu, "");

/**
 * A search finds Peña for someone who types "pena".
 * @type {(name: string, sought: string) => boolean}
 */
export const isFoundBy = (name, sought) =>
  [plain(name), plain(name).replaceAll("ñ", "n")].some((each) => each.includes(plain(sought)));

/** @type {(names: string[], name: string) => string | undefined} */
export const namesake = (names, name) => names.find((each) => plain(each) === plain(name));
