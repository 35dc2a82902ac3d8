// The catalogue shared with the terminal client.

import { remembered } from "../network/preferences.js";

/** @type {Record<string, Record<string, string>>} */
let catalogue = {};
let language = remembered.get("language") ?? (/^es/i.test(navigator.language) ? "es" : "en");

export const currentLanguage = () => language;

/** @param {typeof catalogue} texts */
export function loadTexts(texts) {
  catalogue = texts;
}

/**
 * Makes each thing once in each language. A drawing that is the very same is not patched again.
 * @template Thing, Made
 * @param {(thing: Thing) => Made} make
 * @param {() => {get(thing: Thing): Made | undefined, set(thing: Thing, made: Made): unknown}} newStore
 * @returns {(thing: Thing) => Made}
 */
export function oncePerLanguage(make, newStore) {
  let [store, madeIn] = [newStore(), language];
  return (thing) => {
    if (madeIn !== language) [store, madeIn] = [newStore(), language];
    const made = store.get(thing) ?? make(thing);
    store.set(thing, made);
    return made;
  };
}

export function switchLanguage() {
  language = language === "es" ? "en" : "es";
  remembered.set("language", language);
}

/** @type {(key: string, values?: Record<string, string | number>) => string} */
export function t(key, values = {}) {
  const text = catalogue[key]?.[language];
  if (text === undefined) console.error(`No text for ${key}`);
  return (text ?? key).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * The text of the first key that has one, or else nothing.
 * @type {(keys: string[], values?: Record<string, string | number>) => string}
 */
export function first(keys, values) {
  const key = keys.find((each) => each in catalogue);
  return key ? t(key, values) : "";
}

/**
 * The text for a value of the protocol.
 * @type {(kind: string, word: string, values?: Record<string, string | number>) => string}
 */
export const word = (kind, word, values) => t(`${kind}.${word}`, values);

/**
 * What the server has worded, in the present language.
 * @param {Record<string, string> | null} [words]
 */
export const said = (words) => words?.[language] ?? "";

/** In the catalogue's order. */
export const textKeys = () => Object.keys(catalogue);
