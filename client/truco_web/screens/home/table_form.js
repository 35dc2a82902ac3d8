// A table's settings: for a new table, a score sheet, a match against bots, and between matches.

/** @import { ListedAction, TableSettings } from "../../network/protocol.js" */
/** @import { SettingName } from "../../session/settings.js" */
import { h } from "../../draw/dom.js";
import { button, choice, field, form, submitButton } from "../../draw/widgets.js";
import { LEVELS, SETTINGS } from "../../network/protocol.js";
import { PLAYERS_AT_A_NEW_TABLE } from "../../session/conventions.js";
import { actionsOf } from "../../session/place.js";
import { invite, send } from "../../session/server_session.js";
import {
  departures,
  fitForTheDeck,
  lastPin,
  lastSettings,
  matters,
  rememberPin,
  rememberSettings,
  SETTING_NAMES,
  settingsOf,
} from "../../session/settings.js";
import { change, state } from "../../session/state.js";
import { valueText } from "../../words/summary.js";
import { t } from "../../words/texts.js";
import { closeDialog, openDialog } from "../dialogs.js";
import { commandOf, isStillListed } from "../table/order_sender.js";
import { PIN_INPUT } from "./pin_and_code.js";

export function openNewTable() {
  const settings = lastSettings("hosted", { players: PLAYERS_AT_A_NEW_TABLE });
  const houseRules = houseRulesOf(settings);
  openDialog({
    title: () => t("tables.create"),
    body: () =>
      form(
        async (value) => {
          if (!(await send({ type: "create", ...fitForTheDeck(settings), pin: value("pin") })))
            return;
          rememberSettings("hosted", settings);
          rememberPin("hosted", value("pin"));
          closeDialog();
          invite();
        },
        settingChoices(settings),
        houseRules(),
        pinField(lastPin("hosted")),
        submitButton(t("web.open_table")),
      ),
  });
}

export function openNewSheet() {
  const last = lastSettings("sheet", { players: PLAYERS_AT_A_NEW_TABLE });
  const settings = fitForTheDeck({ ...last, real_cards: true });
  const houseRules = houseRulesOf(settings, ["real_cards"]);
  openDialog({
    title: () => t("sheet.title"),
    body: () =>
      form(
        async (value) => {
          if (!(await send({ type: "create", ...settings, pin: value("pin") }))) return;
          rememberSettings("sheet", settings);
          rememberPin("sheet", value("pin"));
          await send({ type: "start", match: 0 });
          closeDialog();
        },
        h("p", { class: "quiet" }, t("sheet.about")),
        settingChoices(settings),
        houseRules(),
        pinField(lastPin("sheet")),
        submitButton(t("lobby.start")),
      ),
  });
}

export function openBotMatch() {
  const settings = { ...lastSettings("against_bots", { hints: true }), real_cards: false };
  const houseRules = houseRulesOf(settings, ["real_cards"]);
  openDialog({
    title: () => t("web.play_bots"),
    body: () =>
      form(
        async () => {
          closeDialog();
          if (!(await send({ type: "create", ...settings }))) return;
          rememberSettings("against_bots", settings);
          if (await fillWithBots()) send({ type: "start", match: 0 });
        },
        settingChoices(settings),
        levelChoice(),
        houseRules(),
        submitButton(t("lobby.start")),
      ),
  });
}

/** @param {ListedAction} action */
export function openSettings(action) {
  if (!state.place) return;
  const { table } = state.place;
  const settings = settingsOf(table);
  const hasBots = table.seats.some((sitter) => sitter?.bot);
  const houseRules = houseRulesOf(settings, hasBots ? ["real_cards"] : []);
  const inPlay = action.name === "pin";
  let asksForPin = true;
  const keepPin = () =>
    choice({
      name: "locked",
      legend: t("web.keep_pin"),
      values: [false, true],
      chosen: asksForPin,
      label: (value) => valueText("locked", value),
      pick(value) {
        asksForPin = value;
        change();
      },
    });
  openDialog({
    title: () => t("setting.title"),
    body: () =>
      form(
        async (value) => {
          // The page is never told the PIN, so an empty box keeps it.
          const pin = asksForPin ? value("pin") || undefined : "";
          const command = commandOf(action, { ...fitForTheDeck(settings), pin });
          if (!(inPlay && pin === undefined) && !(await send(command))) return;
          const kind = settings.real_cards ? "sheet" : "hosted";
          if (!inPlay) rememberSettings(kind, settings);
          if (pin !== undefined) rememberPin(kind, pin);
          closeDialog();
        },
        !inPlay && settingChoices(settings),
        !inPlay && houseRules(),
        table.locked && keepPin(),
        asksForPin && pinField("", table.locked),
        submitButton(t("common.ok")),
      ),
    isValid: isStillListed(action),
  });
}

/** @returns {Promise<boolean>} */
export async function fillWithBots() {
  const [action] = actionsOf(state.place, "add_bot");
  return !action || ((await send(commandOf(action))) !== null && fillWithBots());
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

/**
 * A row for each setting that makes a difference. Picking changes `settings`.
 * @param {TableSettings} settings
 */
export const settingChoices = (
  settings,
  names = SETTING_NAMES.filter((name) => !SETTINGS[name].tucked),
  players = [...SETTINGS.players.usual].sort(),
) =>
  names.map(
    (name) =>
      matters(settings, name) &&
      choice({
        name,
        legend: t(`setting.${name}`),
        values:
          name === "players" ? players : [...new Set([...SETTINGS[name].usual, settings[name]])],
        chosen: settings[name],
        label: (value) => valueText(name, value),
        pick(value) {
          Object.assign(settings, { [name]: value });
          change();
        },
      }),
  );

/**
 * Draws the less usual choices, which stay folded until they are asked for or in force.
 * @param {TableSettings} settings
 * @param {SettingName[]} fixed Those that this form doesn't offer.
 */
export function houseRulesOf(settings, fixed = []) {
  const tucked = SETTING_NAMES.filter((name) => SETTINGS[name].tucked && !fixed.includes(name));
  let unfolded = departures(settings).some((name) => tucked.includes(name));
  const [least, most] = SETTINGS.target.range;
  const targets = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  function unfold() {
    unfolded = true;
    change();
  }
  /** @param {Event} event */
  function onchange({ target }) {
    settings.target = Number(/** @type {HTMLSelectElement} */ (target).value);
    change();
  }
  const options = () =>
    targets.map((each) => h("option", { selected: each === settings.target }, each));
  const target = () =>
    h(
      "label",
      { class: "choice" },
      t("setting.target.other"),
      h("select", { onchange, key: settings.target }, options()),
    );
  return () =>
    unfolded
      ? h("div", { class: "stack house" }, target(), settingChoices(settings, tucked))
      : h("div", { class: "links" }, button(`${t("house.title")}…`, unfold));
}

/** @type {(value: string, locked?: boolean) => import("../../draw/dom.js").Markup} */
export function pinField(value, locked) {
  const placeholder = t(locked ? "web.same_pin" : "setting.pin_hint");
  return field(t("setting.pin"), { ...PIN_INPUT, value, placeholder, title: t("web.pin_digits") });
}
