// Sends orders to the server: asks for confirmation where needed, and shows refusals.

import { request, showRefusal } from "../session/server_session.js";
/** @import { Command } from "../network/protocol.js" */
/** @import { Order } from "../session/orders.js" */
import { state } from "../session/state.js";
import { t } from "../words/texts.js";
import { closeDialog, confirm } from "./dialogs.js";
import { askPin } from "./pin_and_code.js";

/**
 * Asks first, if the order says so.
 * @param {Order} order
 */
export function submitOrder({ command, question, isValid }) {
  const proceed = () => sendNow(command);
  if (!question || state.status !== "online") proceed();
  else confirm(() => t(question.key, question.values), proceed, isValid);
}

/**
 * Asks for a PIN if refused for one: the table may have been given it since this watcher came.
 * @param {Command} command
 */
async function sendNow(command) {
  const reply = await request(command);
  const hadPin = "pin" in command;
  if (reply?.type === "ok" && hadPin) closeDialog();
  if (reply?.type !== "error") return;
  if (reply.code !== "wrong_pin" || hadPin) showRefusal(reply);
  else askPin((pin) => sendNow(Object.assign({ pin }, command)));
}
