// A table's settings: for a new table, for a match against bots, and for the owner between matches.

/** @import { Settings, Table } from "../core/protocol.js" */
import { LEVELS } from "../core/protocol.js";
import { send } from "../core/session.js";
import { change, closeDialog, openDialog, state } from "../core/state.js";
import { t } from "../core/texts.js";
import { freeSeats } from "../play/words.js";
import { PIN_INPUT } from "./joining.js";
import { choice, field, form, submitButton } from "./widgets.js";

/** @type {Settings} */
const DEFAULTS = {
  players: 4,
  target: 30,
  flor: false,
  pica_pica: true,
  clock: 0,
  catch_signals: false,
};
const CLOCKS = [0, 15, 30, 60];

export function openNewTable() {
  openDialog({
    title: () => t("tables.create"),
    body: () =>
      form(
        async (value) => {
          if (await send({ type: "create", ...read(value), pin: value("pin") })) closeDialog();
        },
        settingChoices(DEFAULTS),
        pinField(false),
        submitButton(t("web.open_table")),
      ),
  });
}

export function openBotMatch() {
  openDialog({
    title: () => t("web.play_bots"),
    body: () =>
      form(
        async (value) => {
          closeDialog();
          if (!(await send({ type: "create", ...read(value) }))) return;
          if (await fillWithBots()) send({ type: "start" });
        },
        settingChoices({ ...DEFAULTS, players: 2 }),
        levelChoice(),
        submitButton(t("lobby.start")),
      ),
  });
}

/** @param {Table} table */
export function openSettings(table) {
  openDialog({
    title: () => t("setting.title"),
    body: () =>
      form(
        async (value) => {
          // The page is never told the PIN, so an empty box keeps it.
          const pin = value("locked") === "false" ? "" : value("pin") || undefined;
          if (await send({ type: "configure", ...read(value), pin })) closeDialog();
        },
        settingChoices(table),
        table.locked && yesOrNo("locked", t("web.keep_pin"), true),
        pinField(table.locked),
        submitButton(t("common.ok")),
      ),
    valid: () => state.place !== null && state.place.table.phase !== "playing",
  });
}

export async function fillWithBots() {
  for (const seat of state.place ? freeSeats(state.place.table) : []) {
    if (!(await send({ type: "add_bot", seat, level: state.botLevel }))) return false;
  }
  return true;
}

export function levelChoice() {
  return choice({
    name: "level",
    legend: t("level.title"),
    values: LEVELS,
    chosen: state.botLevel,
    label: (level) => t(`level.${level}`),
    pick: (botLevel) => change({ botLevel }),
  });
}

/** @param {Settings} settings */
function settingChoices(settings) {
  /** @type {(name: "players" | "target" | "clock", values: number[], label?: (value: number) => string) => Element} */
  const numbers = (name, values, label = String) =>
    choice({ name, legend: t(`setting.${name}`), values, chosen: settings[name], label });
  const clocks = [...new Set([...CLOCKS, settings.clock])].sort((a, b) => a - b);
  return [
    numbers("players", [2, 4, 6]),
    numbers("target", [15, 30]),
    .../** @type {const} */ (["flor", "pica_pica", "catch_signals"]).map((name) =>
      yesOrNo(name, t(`setting.${name}`), settings[name]),
    ),
    numbers("clock", clocks, (seconds) => t(seconds ? "game.clock" : "common.no", { seconds })),
  ];
}

/** @type {(name: string, legend: string, chosen: boolean) => Element} */
function yesOrNo(name, legend, chosen) {
  const values = [false, true];
  return choice({
    name,
    legend,
    values,
    chosen,
    label: (on) => t(on ? "common.yes" : "common.no"),
  });
}

/** @param {boolean} locked */
function pinField(locked) {
  const placeholder = t(locked ? "web.same_pin" : "setting.pin_hint");
  return field(t("setting.pin"), { ...PIN_INPUT, placeholder, title: t("web.pin_digits") });
}

/** @type {(value: (name: string) => string) => Settings} */
const read = (value) => ({
  players: Number(value("players")),
  target: Number(value("target")),
  flor: value("flor") === "true",
  pica_pica: value("pica_pica") === "true",
  clock: Number(value("clock")),
  catch_signals: value("catch_signals") === "true",
});
