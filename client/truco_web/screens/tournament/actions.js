// Lays out a tournament's actions, and opens the forms that some need.

/** @import { Attributes, Markup } from "../../draw/dom.js" */
/** @import { ListedAction } from "../../network/protocol.js" */
import { h } from "../../draw/dom.js";
import { button, field, form, submitButton } from "../../draw/widgets.js";
import { MAX_NAME } from "../../network/protocol.js";
import { state } from "../../session/state.js";
import { said, t } from "../../words/texts.js";
import { closeDialog } from "../dialogs.js";
import { openAddPeople } from "./add.js";
import { openTournamentDialog, perform } from "./orders.js";

const DANGEROUS = ["cancel", "withdraw_team", "remove_name", "remove_team", "clear", "put_out"];
const PRIMARY = ["confirm", "allow", "start"];
const ENDS_ITS_DIALOG = ["withdraw_team", "reinstate", "send_next", "clear"];
/**
 * For an action that takes a name which isn't among its choices, the key of its box's label.
 * @type {Record<string, string>}
 */
const OTHER_NAME = {
  rename: "web.tournament.right_name",
  replace: "web.tournament.someone_else",
  hand_controls: "web.tournament.a_watcher",
};

/** @type {(action: ListedAction, attributes?: Attributes) => Markup} */
export function tournamentActionButton(action, attributes) {
  const { name, needs = [] } = action;
  function run() {
    if (needs.includes("names") && state.tournament) openAddPeople(state.tournament);
    else if (needs.length) askWho(action);
    else perform(action, {}, ENDS_ITS_DIALOG.includes(name) ? closeDialog : undefined);
  }
  const look = DANGEROUS.includes(name) ? "danger" : PRIMARY.includes(name) && "primary";
  return button(said(action.label), run, { class: look, ...attributes });
}

/** @param {ListedAction[]} actions */
export const tournamentActionButtons = (actions) =>
  actions.flatMap((each) =>
    each.name === "in_place_of"
      ? [h("p", { class: "quiet" }, said(each.label)), nameButtons(each, each.choices)]
      : tournamentActionButton(each),
  );

/** @type {(action: ListedAction, who: string) => unknown} */
const pick = (action, who) =>
  who && perform(action, { [action.needs?.[0] ?? ""]: who }, closeDialog);

/** @type {(action: ListedAction, names?: string[]) => Markup} */
const nameButtons = (action, names = []) =>
  h(
    "div",
    { class: "known" },
    names.map((who) => button(who, () => pick(action, who))),
  );

/** @param {ListedAction} action */
function askWho(action) {
  const { name, choices } = action;
  const other = OTHER_NAME[name];
  const input = { name: "who", maxlength: MAX_NAME, required: true, spellcheck: "false" };
  const value = name === "rename" && "name" in action.command ? action.command.name : "";
  openTournamentDialog({
    title: () => said(action.label),
    body: (now) => [
      name === "replace" && h("p", { class: "quiet" }, t("web.tournament.replace_how")),
      nameButtons(action, name === "replace" ? now.spares : choices),
      other &&
        form(
          (value) => pick(action, value("who")),
          field(t(other), { ...input, value }),
          submitButton(t("common.ok")),
        ),
    ],
    holds: (now) => now.you.is_organiser,
  });
}
