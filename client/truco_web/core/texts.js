// The catalogue shared with the terminal client.

import { remembered } from "./storage.js";

/** @type {Record<string, Record<string, string>>} */
let catalogue = {};
export let language = remembered.get("language") ?? (/^es/i.test(navigator.language) ? "es" : "en");

export async function loadTexts() {
  catalogue = await (await fetch("texts.json")).json();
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

/** In the catalogue's order. */
export const textKeys = () => Object.keys(catalogue);
