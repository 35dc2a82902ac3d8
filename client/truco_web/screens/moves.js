// Giving orders. Whether a move is legal is the server's business, and it says why not.

/** @import { Command, Update } from "../network/protocol.js" */
/** @import { Order } from "../session/orders.js" */
import { act } from "../session/orders.js";
import { sitsOut } from "../session/place.js";
import { state, toast } from "../session/state.js";
import { explain, request } from "../session/visit.js";
import { t } from "../words/texts.js";
import { closeDialog, confirm } from "./dialog.js";
import { askPin } from "./secrets.js";

/**
 * Asks first, if the order says so.
 * @param {Order} order
 */
export function give({ command, question, stands }) {
  const proceed = () => deliver(command);
  if (!question || state.status !== "online") proceed();
  else confirm(() => t(question.key, question.values), proceed, stands);
}

/**
 * The table may have been given a PIN since this watcher came.
 * @param {Command} command
 */
async function deliver(command) {
  const reply = await request(command);
  const hadPin = "pin" in command;
  if (reply?.type === "ok" && hadPin) closeDialog();
  if (reply?.type !== "error") return;
  if (reply.code !== "wrong_pin" || hadPin) explain(reply);
  else askPin((pin) => deliver(Object.assign({ pin }, command)));
}

/** @type {(place: Update, slot: number) => void} */
export function throwCard(place, slot) {
  const card = place.view.cards[slot];
  if (card) give(act(place, "play", card));
  else toast(sitsOut(place) ? "table.sitting_out" : "reason.not_your_card");
}
