// Your session with the server: your name, your place, and sending commands.

/** @import { Incoming, Reply } from "../network/connection.js" */
/** @import { Command, Ok, Refusal } from "../network/protocol.js" */
import { Connection } from "../network/connection.js";
import { IS_BIG_SCREEN, remembered } from "../network/preferences.js";
import { rememberLesson } from "./lesson_progress.js";
import { hasOtherPeople } from "./place.js";
import { change, state, toast, withdrawToast } from "./state.js";
import { addChat, addUpdate, clearTable } from "./table_log.js";

const LIST_TABLES_MS = 2000;
const ANY_REFUSAL = "error.unknown";

/** @type {(() => void) | undefined} */
let whenGreeted;
/** The type of the last command that was refused. */
let lastRefused = "";
/** The last name that the server accepted. */
let acceptedName = state.name;
/** @type {(message: Incoming) => void} */
let listener = () => {};
/** @type {(hello: Ok) => Promise<void>} */
let resume = async () => {};

const connection = new Connection({
  status: (status) => change({ status }),
  message: receive,
  greeted,
  refused(refusal) {
    showRefusal(refusal);
    if (refusal.code !== "bad_name") return;
    connection.close();
    if (state.name === acceptedName) acceptedName = "";
    change({ name: acceptedName });
    if (acceptedName) connection.open(acceptedName);
  },
});

/**
 * @param {string} name
 * @param {() => void} [then] Runs once, when the server has greeted you.
 */
export function connect(name, then) {
  whenGreeted = then ?? whenGreeted;
  change({ name });
  connection.open(name);
}

/**
 * The callback gets each message before the state is changed.
 * @param {typeof listener} callback
 */
export function onMessage(callback) {
  listener = callback;
}

/**
 * The callback runs after each hello, to ask again for what the server has forgotten.
 * @param {typeof resume} callback
 */
export function onGreeted(callback) {
  resume = callback;
}

/** @param {Incoming} message */
function receive(message) {
  listener(message);
  if (message.type === "update") {
    if (message.recap) {
      remembered.set("table", message.table.table);
      remembered.set("taken_read", "");
      state.takenAt = "";
    }
    if (message.teaching) rememberLesson(message.teaching);
    addUpdate(message);
    if (message.recap) inviteAgain();
  } else if (message.type === "chat") addChat(message);
  else if (message.type === "left") {
    remembered.set("table", "");
    clearTable(`left.${message.cause ?? message.why}`, "left.unknown");
    noteANamesake(message);
    listTables();
  }
}

/** @param {{table: string, cause?: string}} lost */
function noteANamesake({ table, cause }) {
  if (cause !== "namesake") return;
  withdrawToast("left.namesake");
  if (remembered.get("taken_read") !== table) change({ takenAt: table });
}

/** @param {Ok} ok */
async function greeted(ok) {
  change({ listening: ok.listening ?? null });
  withdrawToast("web.offline", ...(acceptedName === state.name ? [] : [ANY_REFUSAL]));
  acceptedName = state.name;
  remembered.set("name", acceptedName);
  const had = state.place || remembered.get("table");
  if (had && !ok.table) clearTable(`left.${ok.lost?.cause}`, "link.seat_gone");
  if (ok.lost) noteANamesake(ok.lost);
  remembered.set("table", ok.table ?? "");
  inviteAgain();
  await Promise.all([resume(ok), listTables()]);
  const then = whenGreeted;
  whenGreeted = undefined;
  then?.();
}

/** A server that has just started knows of no invitation. */
function inviteAgain() {
  const hasFriends = state.place && (IS_BIG_SCREEN || hasOtherPeople(state.place));
  if (hasFriends && state.listening?.awaits_invitation) invite();
}

export async function listTables() {
  if (state.status !== "online" || state.place || state.tournamentOpen) return;
  const reply = await connection.send({ type: "tables" });
  if (reply.type === "ok")
    change({ tables: reply.tables ?? [], tournaments: reply.tournaments ?? [] });
}

setInterval(() => document.hidden || listTables(), LIST_TABLES_MS);

/** @param {Refusal} refusal */
export function showRefusal({ code, reason }) {
  toast(`reason.${reason}`, `error.${code}`, ANY_REFUSAL);
}

/**
 * Null while disconnected: a move made then could land much later, on another question.
 * @type {(command: Command) => Promise<Reply | null>}
 */
export async function request(command) {
  if (state.status !== "online") {
    toast("web.offline");
    return null;
  }
  const reply = await connection.send(command);
  if (reply.type === "error") lastRefused = command.type;
  else if (lastRefused === command.type) withdrawToast(ANY_REFUSAL);
  return reply;
}

/**
 * Waits for the connection if it must. The server carries out each id only once.
 * @type {(command: Command, id: string) => Promise<Reply>}
 */
export const sendOnce = (command, id) => connection.send(command, id);

/** Asks a server on this computer to open to the network, for this table or tournament. */
export async function invite() {
  if (!state.listening) return;
  const reply = await connection.send({ type: "invite" });
  if (reply.type === "ok") change({ listening: reply.listening });
  else showRefusal(reply);
}

/**
 * Null if it was refused, and then the player has been told why.
 * @type {(command: Command) => Promise<Ok | null>}
 */
export async function send(command) {
  const reply = await request(command);
  if (reply?.type !== "error") return reply;
  showRefusal(reply);
  return null;
}
