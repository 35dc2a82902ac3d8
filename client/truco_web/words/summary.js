// A table's settings, stakes and state, in a few words.

/** @import { HandView, PastMatch, SeatInfo, Stakes, TableInfo, TableSettings, Update } from "../network/protocol.js" */
/** @import { Roster } from "../session/sides.js" */
/** @import { SettingName } from "../session/settings.js" */
import { SETTINGS } from "../network/protocol.js";
import { isAwaited } from "../session/place.js";
import { departures, matters, SETTING_NAMES, settingsOf } from "../session/settings.js";
import { teamsInOrder } from "../session/sides.js";
import { forSideOf } from "./sides.js";
import { currentLanguage, first, t, word } from "./texts.js";

const NAMES_OF_THE_LINE = 3;

/** @param {Stakes} stakes */
export const prize = (stakes) => (stakes.match ? t("stakes.match") : stakes.accepted);

/** @type {(stakes: Stakes, caller: number, roster: Roster) => string} */
export const stakesText = (stakes, caller, roster) =>
  t("stakes.call", {
    accepted: prize(stakes),
    declined: stakes.declined,
    for_team: forSideOf(caller, roster),
  });

/** @type {(place: Update, names: string[]) => string} */
export function awaitedText(place, names) {
  const { awaited, call } = place.view;
  if (awaited === null) return "";
  const name = names[awaited] ?? "";
  if (place.view.discard_due) {
    return t(isAwaited(place) ? "web.your_discard" : "web.discard_of", { name });
  }
  if (isAwaited(place)) return t(call ? "game.your_answer" : "game.your_turn");
  return t(call ? "game.answer_of" : "game.turn_of", { name });
}

/** @param {SeatInfo} seat */
export function presenceText(seat) {
  if (seat.bot) return t("seat.bot", { level: word("level", seat.bot) });
  if (seat.stand_in) return t("seat.stand_in");
  if (seat.no_device) return t("seat.no_device");
  return seat.connected ? "" : t("seat.away");
}

/** @param {TableInfo} table */
export const ownerName = (table) =>
  table.organiser || table.scorekeeper || (table.seats[table.owner]?.name ?? "");

/** @param {number} unixTime */
export const timeText = (unixTime) =>
  new Date(unixTime * 1000).toLocaleString(currentLanguage() === "es" ? "es-AR" : "en", {
    dateStyle: "medium",
    timeStyle: "short",
  });

/**
 * Among three, why only one of two with the same score has won.
 * @param {Update} place
 */
export const tieBreakText = ({ table, view }) =>
  view.score.filter((points) => points === table.target).length > 1 ? t("gallo.both_arrived") : "";

/** @param {TableInfo} table */
export const namesInLine = ({ queue, away }) =>
  queue.map((name) => (away.includes(name) ? t("line.away", { name }) : name));

/** @type {(table: TableInfo, most?: number) => string} */
export function lineText(table, most = NAMES_OF_THE_LINE) {
  const count = table.queue.length - most;
  const names = t("line.names", { names: namesInLine(table).slice(0, most).join(", ") });
  if (count > 0) return `${names} ${t("line.more", { count })}`;
  return table.queue.length ? names : "";
}

/**
 * The points of those duels, for that seat's team and for the other.
 * @type {(hands: HandView[], seat: number | null) => {ours: number, theirs: number}}
 */
export function pointsIn(hands, seat) {
  const [ours = 0, theirs = 0] = teamsInOrder({ teams: hands[0]?.sides ?? [], seat }).map((team) =>
    hands.reduce((total, { points }) => total + (points[team] ?? 0), 0),
  );
  return { ours, theirs };
}

/**
 * Empty for one that makes no difference here, or whose default goes without saying.
 * @type {(settings: TableSettings, name: SettingName) => string}
 */
export function settingText(settings, name) {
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

/**
 * Empty for the usual rules.
 * @param {TableSettings} settings
 */
export const departuresText = (settings) =>
  dotted(...departures(settings).map((name) => settingText(settings, name)));

/** @param {TableInfo} table */
export const settingsText = (table) =>
  dotted(
    ...SETTING_NAMES.map((name) => settingText(table, name)),
    table.locked && t("tables.locked"),
  );

/** @param {PastMatch} past */
export const rulesText = (past) =>
  dotted(
    ...SETTING_NAMES.filter((name) => SETTINGS[name].headline || SETTINGS[name].tucked).map(
      (name) => settingText(settingsOf(past), name),
    ),
  );

/** @param {Update} place */
export const seatNames = ({ table }) => table.seats.map((seat) => seat?.name ?? t("seat.nobody"));

/** @type {(...parts: (string | false | null | undefined)[]) => string} */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");
