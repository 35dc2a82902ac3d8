// A table's settings, by the server's own description of them.

/** @import { TableSettings } from "../network/protocol.js" */
import { SETTINGS } from "../network/protocol.js";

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
