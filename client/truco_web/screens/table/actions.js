// Lays out the actions that the server lists at a table, and opens the forms that some need.

/** @import { Attributes, Markup } from "../../draw/dom.js" */
/** @import { ListedAction } from "../../network/protocol.js" */
import { h } from "../../draw/dom.js";
import { button } from "../../draw/widgets.js";
import { invite, send } from "../../session/server_session.js";
import { state } from "../../session/state.js";
import { dotted } from "../../words/summary.js";
import { said, t } from "../../words/texts.js";
import { closeDialog, openDialog } from "../dialogs.js";
import { qrWithAddress } from "../home/invitation.js";
import { codeButton } from "../home/join_table.js";
import { askPin } from "../home/pin_and_code.js";
import { openSettings } from "../home/table_form.js";
import { askName } from "../sheet/names.js";
import { commandOf, isStillListed, submitOrder } from "./order_sender.js";
import { askScore } from "./start_score.js";

const DANGEROUS = ["put_out", "concede", "leave"];

/** @param {ListedAction} action */
export function runAction(action) {
  const { name, menu, needs, question } = action;
  if (menu === "own" && !question) closeDialog();
  if (name === "settings" || name === "pin") openSettings(action);
  else if (name === "move") showACode(action);
  else if (needs?.includes("score")) askScore(action);
  else if (needs?.includes("name")) askName(action);
  else if (needs?.includes("pin"))
    askPin(async (pin) => (await send(commandOf(action, { pin }))) && closeDialog());
  else submitOrder({ command: commandOf(action), question, isValid: isStillListed(action) });
}

/** @type {(action: ListedAction, attributes?: Attributes) => Markup} */
export const actionButton = (action, attributes) =>
  button(said(action.label), () => runAction(action), {
    class: DANGEROUS.includes(action.name) && "danger",
    ...attributes,
  });

/**
 * Those that share a heading go in a dialog of their own.
 * @type {(actions: ListedAction[], primary?: string) => Markup[]}
 */
export const actionButtons = (actions, primary) =>
  byGroup(actions).flatMap(([group, some]) =>
    group
      ? [button(group, () => openGroup(some))]
      : some.map((each) => actionButton(each, each.name === primary ? { class: "primary" } : {})),
  );

/** @type {(actions: ListedAction[]) => [string, ListedAction[]][]} */
export const byGroup = (actions) =>
  [...new Set(actions.map(({ group }) => said(group)))].map((heading) => [
    heading,
    actions.filter(({ group }) => said(group) === heading),
  ]);

/** @param {ListedAction[]} actions */
function openGroup(actions) {
  /** @param {ListedAction} action */
  const choice = (action) =>
    button(dotted(said(action.label), said(action.note)), () => {
      closeDialog();
      runAction(action);
    });
  const table = actions[0]?.name === "ask" && state.place?.table.table;
  openDialog({
    title: () => said(actions[0]?.group),
    body: () => [actions.map(choice), table && codeButton(table)],
    isValid: (now) => actions.every((each) => isStillListed(each)(now)),
  });
}

/** @param {ListedAction} action */
async function showACode({ command }) {
  const code = (await send(command))?.code;
  if (!code) return;
  invite();
  openDialog({
    title: () => t("move.title"),
    body: () => [
      h("p", { class: "quiet" }, t("move.how")),
      h("p", { class: "seat-code" }, code),
      qrWithAddress(`table=${state.place?.table.table}&code=${code}`),
    ],
    isValid: () => true,
  });
}
