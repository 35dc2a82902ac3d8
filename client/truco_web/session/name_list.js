// Comparing and finding names.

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
