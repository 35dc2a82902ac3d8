// A table's settings, stakes and state, in a few words.

/** @import { PastMatch, SeatInfo, Stakes, TableInfo, TableSettings, Update, View } from "../network/protocol.js" */
/** @import { SettingName } from "../session/settings.js" */
import { SETTINGS } from "../network/protocol.js";
import { teamOf } from "../session/place.js";
import { matters, SETTING_NAMES, settingsOf } from "../session/settings.js";
import { teamText } from "./narration.js";
import { first, t, word } from "./texts.js";

/** @param {Stakes} stakes */
export const prize = (stakes) => (stakes.match ? t("stakes.match") : stakes.accepted);

/** @type {(stakes: Stakes, caller: number, seat: number | null) => string} */
export const stakesText = (stakes, caller, seat) =>
  t("stakes.call", {
    accepted: prize(stakes),
    declined: stakes.declined,
    for_team: teamText("for", teamOf(caller), seat),
  });

/** @type {(view: View, names: string[]) => string} */
export function awaitedText({ awaited, seat, call }, names) {
  if (awaited === null) return "";
  if (awaited === seat) return t(call ? "game.your_answer" : "game.your_turn");
  return t(call ? "game.answer_of" : "game.turn_of", { name: names[awaited] ?? "" });
}

/** @param {SeatInfo} seat */
export function presenceText(seat) {
  if (seat.bot) return t("seat.bot", { level: word("level", seat.bot) });
  if (seat.stand_in) return t("seat.stand_in");
  return seat.connected ? "" : t("seat.away");
}

/** @param {TableInfo} table */
export const ownerName = (table) => table.seats[table.owner]?.name ?? "";

/** @type {(update: Update) => string} */
export function tallyText({ table, view }) {
  const [first, second] = teamOf(view.seat ?? 0) ? [...table.tally].reverse() : table.tally;
  return t("table.tally", { first: first ?? 0, second: second ?? 0 });
}

/**
 * Empty for one that makes no difference here, or whose default goes without saying.
 * @type {(settings: TableSettings, name: SettingName) => string}
 */
function settingText(settings, name) {
  const value = settings[name];
  const keys = [`summary.${name}.${written(value)}`];
  if (SETTINGS[name].headline || value !== SETTINGS[name].default) keys.push(`summary.${name}`);
  return matters(settings, name) ? first(keys, { value: written(value) }) : "";
}

/** @type {(value: boolean | number | string) => string} */
const written = (value) => (typeof value === "boolean" ? (value ? "yes" : "no") : String(value));

/**
 * As a form shows it.
 * @type {(name: string, value: boolean | number | string) => string}
 */
export function valueText(name, value) {
  if (typeof value === "boolean") return t(`common.${written(value)}`);
  return first([`setting.${name}.${value}`, `setting.${name}.value`], { value }) || String(value);
}

/** @param {TableInfo} table */
export const settingsText = (table) =>
  dotted(
    ...SETTING_NAMES.map((name) => settingText(table, name)),
    table.locked && t("tables.locked"),
  );

/** @param {PastMatch} past */
export const rulesText = (past) =>
  dotted(
    ...SETTING_NAMES.filter((name) => SETTINGS[name].headline).map((name) =>
      settingText(settingsOf(past), name),
    ),
  );

/** @param {Update} place */
export const seatNames = ({ table }) => table.seats.map((seat) => seat?.name ?? t("seat.free"));

/** @type {(...parts: (string | false | null | undefined)[]) => string} */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");
