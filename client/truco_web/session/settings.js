// A table's settings, by the server's own description of them.

import { remembered } from "../network/preferences.js";
/** @import { TableSettings } from "../network/protocol.js" */
import { HOUSE_RULES, SETTINGS } from "../network/protocol.js";

/** @typedef {keyof typeof SETTINGS} SettingName */

export const SETTING_NAMES = /** @type {SettingName[]} */ (Object.keys(SETTINGS));

/**
 * These settings alone, out of anything that carries them. The rest take their defaults.
 * @type {(source: Partial<TableSettings>) => TableSettings}
 */
export const settingsOf = (source) =>
  /** @type {TableSettings} */ (
    Object.fromEntries(SETTING_NAMES.map((name) => [name, source[name] ?? SETTINGS[name].default]))
  );

/** @type {(settings: TableSettings, name: SettingName) => boolean} */
export const matters = (settings, name) =>
  Object.entries(SETTINGS[name].needs).every(([other, values]) =>
    values.includes(settings[/** @type {SettingName} */ (other)]),
  );

/**
 * The settings by which the game differs from the usual rules.
 * @type {(settings: TableSettings) => SettingName[]}
 */
export const departures = (settings) =>
  HOUSE_RULES.filter(
    (name) =>
      name !== "players" && settings[name] !== SETTINGS[name].default && matters(settings, name),
  );

/**
 * A form hides what a real deck rules out, but keeps its value. The server would refuse it.
 * @type {(settings: TableSettings) => TableSettings}
 */
export function fitForTheDeck(settings) {
  const kept = SETTING_NAMES.filter(
    (name) => !(settings.real_cards && "real_cards" in SETTINGS[name].needs),
  );
  return settingsOf(Object.fromEntries(kept.map((name) => [name, settings[name]])));
}

/** @typedef {"hosted" | "against_bots" | "sheet" | "tournament"} TableKind */

/** @type {(kind: TableKind, settings: TableSettings) => void} */
export const rememberSettings = (kind, settings) => remembered.set(kind, JSON.stringify(settings));

/** @type {(kind: TableKind, otherwise: Partial<TableSettings>) => TableSettings} */
export function lastSettings(kind, otherwise) {
  try {
    return settingsOf({ ...otherwise, ...JSON.parse(remembered.get(kind) ?? "{}") });
  } catch {
    return settingsOf(otherwise);
  }
}

/**
 * A form repeats the last PIN with the last settings, so that repeating them opens nothing.
 * @param {TableKind} kind
 */
export const lastPin = (kind) => remembered.get(`${kind}_pin`) ?? "";

/** @type {(kind: TableKind, pin: string) => void} */
export const rememberPin = (kind, pin) => remembered.set(`${kind}_pin`, pin);
