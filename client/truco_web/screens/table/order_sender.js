// Sends orders to the server: asks for confirmation where needed, and shows refusals.

/** @import { ListedAction } from "../../network/protocol.js" */
/** @import { Order } from "../../session/orders.js" */
import { handInBrief } from "../../draw/hand_in_brief.js";
import { send } from "../../session/server_session.js";
import { state } from "../../session/state.js";
import { said } from "../../words/texts.js";
import { confirm, currentDialog } from "../dialogs.js";

/** @param {Order} order */
export function submitOrder({ command, question, isValid }) {
  const proceed = () => send(command);
  if (!question || state.status !== "online") proceed();
  else {
    confirm(() => said(question), proceed, isValid);
    const dialog = currentDialog();
    const isAboutTheHand = command.type === "act" || command.type === "advise";
    if (dialog && isAboutTheHand) dialog.preface = () => handInBrief(state.place);
  }
}

/** @type {(action: ListedAction) => (now: {guide?: {actions: ListedAction[]}}) => boolean} */
export const isStillListed = (action) => (now) =>
  (now.guide?.actions ?? []).some((each) => JSON.stringify(each) === JSON.stringify(action));

/**
 * An action's command, with what it needed. A bot gets the level that is chosen.
 * @type {(action: ListedAction, more?: object) => ListedAction["command"]}
 */
export function commandOf({ command }, more) {
  const levels = ["level", "bot"].filter((each) => each in command);
  return { ...command, ...Object.fromEntries(levels.map((e) => [e, state.botLevel])), ...more };
}

/**
 * Stops at a refusal. Returns whether there was none.
 * @type {(...orders: Order[]) => Promise<boolean>}
 */
export async function sendInTurn(...orders) {
  for (const { command } of orders) if (!(await send(command))) return false;
  return true;
}
