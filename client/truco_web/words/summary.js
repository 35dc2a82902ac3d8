// A table's settings, stakes and state, in a few words.

/** @import { PastMatch, SeatInfo, Stakes, TableInfo, TableSettings, Update } from "../network/protocol.js" */
/** @import { SettingName } from "../session/settings.js" */
import { SETTINGS } from "../network/protocol.js";
import { isAwaited, isNext, ownClaim, teamOf } from "../session/place.js";
import { departures, matters, SETTING_NAMES, settingsOf } from "../session/settings.js";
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

/** @type {(place: Update, names: string[]) => string} */
export function awaitedText(place, names) {
  const { awaited, call } = place.view;
  if (awaited === null) return "";
  if (isAwaited(place)) return t(call ? "game.your_answer" : "game.your_turn");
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

/**
 * The matches won by each team. Empty until there is something to show.
 * @type {(update: Update) => string}
 */
export function tallyText({ table, view }) {
  const wins = table.round ? table.series : table.tally;
  const ours = teamOf(view.seat ?? 0);
  const score = { first: wins[ours] ?? 0, second: wins[1 - ours] ?? 0 };
  if (table.round && table.phase === "playing") {
    const round = word("round", table.round);
    return wins.some(Boolean) ? t("series.score", { ...score, round }) : round;
  }
  if (!wins.some(Boolean)) return "";
  return table.round
    ? t("series.score", { ...score, round: t("series.title") })
    : t("table.tally", score);
}

/** @param {TableInfo} table */
export function startLabel({ next_up, round, phase }) {
  if (next_up.length) return t("line.start");
  if (round && round !== "partido") return word("round", round);
  if (phase === "lobby") return t("lobby.start");
  return t(round ? "series.new" : "table.revancha");
}

/**
 * Who comes in next, or what a claim of yours waits for.
 * @param {Update} place
 */
export function nextUpText(place) {
  const { table } = place;
  const claim = ownClaim(place);
  if (claim) {
    const [asked] = claim.asked;
    if (asked === undefined) return t("claim.waiting_host");
    if (claim.own && asked === claim.seat) return t("claim.waiting_own");
    return t("claim.waiting", { name: table.seats[asked]?.name ?? "" });
  }
  if (isNext(place)) return t("line.you_next");
  return table.next_up.length ? t("line.next", { names: table.next_up.join(", ") }) : "";
}

/** @param {TableInfo} table */
export const lineText = ({ queue }) =>
  queue.length ? t("line.names", { names: queue.join(", ") }) : "";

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
