// The form for a new tournament.

/** @import { Markup } from "../../draw/dom.js" */
import { h } from "../../draw/dom.js";
import { choice, form, submitButton } from "../../draw/widgets.js";
import { SETTINGS } from "../../network/protocol.js";
import { PLAYERS_AT_A_NEW_TABLE } from "../../session/conventions.js";
import { request } from "../../session/server_session.js";
import {
  fitForTheDeck,
  lastPin,
  lastSettings,
  rememberPin,
  rememberSettings,
  SETTING_NAMES,
} from "../../session/settings.js";
import { change, toast } from "../../session/state.js";
import { matchesForEach, mostTeams } from "../../session/tournament.js";
import { valueText } from "../../words/summary.js";
import { t } from "../../words/texts.js";
import { openDialog } from "../dialogs.js";
import { houseRulesOf, pinField, settingChoices } from "../home/table_form.js";
import { openTournament } from "./open_tournament.js";
import { refusalKeys } from "./orders.js";

const FORMATS = /** @type {const} */ (["knockout", "league", "groups"]);
const FINALS = /** @type {const} */ ([1, 3, 5]);
const OFFERED = SETTING_NAMES.filter((name) => !SETTINGS[name].tucked && name !== "winners_stay");
const TWO_SIDED = SETTINGS.players.usual.filter((players) => players % 2 === 0);
const USUAL_TEAMS = 8;

export function openNewTournament() {
  const settings = lastSettings("tournament", { players: PLAYERS_AT_A_NEW_TABLE });
  const houseRules = houseRulesOf(settings);
  const plan = {
    format: /** @type {typeof FORMATS[number]} */ ("knockout"),
    final_best_of: /** @type {typeof FINALS[number]} */ (1),
    seeded: false,
    third_place: false,
  };
  let expected = USUAL_TEAMS;
  let isSending = false;

  /** @type {<K extends keyof typeof plan>(name: K, values: readonly (typeof plan)[K][], chosen?: unknown) => Markup} */
  const planChoice = (name, values, chosen = plan[name]) =>
    choice({
      name,
      legend: t(`tournament.${name}`),
      values,
      chosen: values.find((each) => each === chosen) ?? plan[name],
      label: (value) =>
        name === "format" ? t(`tournament.format.${value}`) : valueText(name, value),
      pick(value) {
        plan[name] = value;
        change();
      },
    });

  function forecast() {
    const most = mostTeams(plan.format, settings);
    const teams = Math.min(expected, most);
    const options = Array.from({ length: most - 1 }, (_, index) =>
      h("option", { selected: index + 2 === teams }, index + 2),
    );
    /** @param {Event} event */
    function onchange({ target }) {
      expected = Number(/** @type {HTMLSelectElement} */ (target).value);
      change();
    }
    const select = h("select", { onchange, key: most }, options);
    return [
      h("label", { class: "choice" }, t("tournament.expected_teams"), select),
      h("p", { class: "met", role: "status" }, matchesText(plan.format, teams)),
    ];
  }

  function longerFinal() {
    const lengths = FINALS.filter((each) => each >= settings.best_of);
    const chosen = Math.max(plan.final_best_of, settings.best_of);
    const matters = plan.format !== "league" && lengths.length > 1;
    return matters && planChoice("final_best_of", lengths, chosen);
  }

  /** @param {string} pin */
  async function create(pin) {
    if (isSending) return;
    isSending = true;
    const rules = fitForTheDeck(settings);
    const reply = await request({ type: "tournament_create", ...rules, ...plan, pin });
    if (reply?.type === "error") toast(...refusalKeys(reply));
    else if (reply?.tournament) {
      rememberSettings("tournament", settings);
      rememberPin("tournament", pin);
      await openTournament(reply.tournament);
    }
    isSending = false;
  }

  openDialog({
    title: () => t("tournament.new"),
    body: () =>
      form(
        (value) => create(value("pin")),
        h("div", { class: "house" }, planChoice("format", FORMATS)),
        forecast(),
        settingChoices(settings, OFFERED, TWO_SIDED),
        longerFinal(),
        plan.format !== "league" && planChoice("third_place", [false, true]),
        planChoice("seeded", [false, true]),
        houseRules(),
        pinField(lastPin("tournament")),
        submitButton(t("web.tournament.open")),
      ),
  });
}

/** @type {(format: string, teams: number) => string} */
function matchesText(format, teams) {
  const { least, most } = matchesForEach(format, teams);
  const text =
    least === most
      ? t("tournament.matches_each", { count: most })
      : t("tournament.matches_between", { least, most });
  return t(most === 1 ? "web.tournament.match" : "web.tournament.matches", { text });
}
