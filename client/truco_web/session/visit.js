// Your standing with the server: your name, your place, and the commands that you send.

/** @import { News, Reply } from "../network/link.js" */
/** @import { Command, Ok, Refusal } from "../network/protocol.js" */
import { Link } from "../network/link.js";
import { IS_BIG_SCREEN, remembered } from "../network/storage.js";
import { hasCompany } from "./place.js";
import { change, state, toast, withdrawToast } from "./state.js";
import { hearChat, hearUpdate, leaveTable } from "./story.js";

const LIST_TABLES_MS = 2000;
const ANY_REFUSAL = "error.unknown";

/** @type {(() => void) | undefined} */
let whenGreeted;
/** The type of that command. */
let lastRefused = "";
/** The last that the server accepted. */
let goodName = state.name;
/** @type {(news: News) => void} */
let listener = () => {};

const link = new Link({
  status: (status) => change({ status }),
  news: hear,
  greeted,
  refused(refusal) {
    explain(refusal);
    if (refusal.code !== "bad_name") return;
    link.close();
    if (state.name === goodName) goodName = "";
    change({ name: goodName });
    if (goodName) link.open(goodName);
  },
});

/**
 * @param {string} name
 * @param {() => void} [then] Runs once, when the server has greeted you.
 */
export function connect(name, then) {
  whenGreeted = then ?? whenGreeted;
  change({ name });
  link.open(name);
}

/**
 * It is told each piece of news before the state is.
 * @param {typeof listener} callback
 */
export function onNews(callback) {
  listener = callback;
}

/** @param {News} news */
function hear(news) {
  listener(news);
  if (news.type === "update") {
    if (news.recap) remembered.set("table", news.table.table);
    hearUpdate(news);
    if (news.recap) inviteAgain();
  } else if (news.type === "chat") hearChat(news);
  else if (news.type === "left") {
    remembered.set("table", "");
    leaveTable(`left.${news.cause ?? news.why}`, "left.unknown");
    listTables();
  }
}

/** @param {Ok} ok */
async function greeted(ok) {
  change({ listening: ok.listening ?? null });
  withdrawToast("web.offline", ...(goodName === state.name ? [] : [ANY_REFUSAL]));
  goodName = state.name;
  remembered.set("name", goodName);
  const had = state.place || remembered.get("table");
  if (had && !ok.table) leaveTable(`left.${ok.lost?.cause}`, "link.seat_gone");
  remembered.set("table", ok.table ?? "");
  inviteAgain();
  await listTables();
  const then = whenGreeted;
  whenGreeted = undefined;
  then?.();
}

/** A server that has just started knows of no invitation. */
function inviteAgain() {
  const hasFriends = state.place && (IS_BIG_SCREEN || hasCompany(state.place));
  if (hasFriends && state.listening?.awaits_invitation) invite();
}

async function listTables() {
  if (state.status !== "online" || state.place) return;
  const reply = await link.send({ type: "tables" });
  if (reply.type === "ok") change({ tables: reply.tables ?? [] });
}

setInterval(() => document.hidden || listTables(), LIST_TABLES_MS);

/** @param {Refusal} refusal */
export function explain({ code, reason }) {
  toast(`reason.${reason}`, `error.${code}`, ANY_REFUSAL);
}

/**
 * Null while the link is down: a move made then could land much later, on another question.
 * @type {(command: Command) => Promise<Reply | null>}
 */
export async function request(command) {
  if (state.status !== "online") {
    toast("web.offline");
    return null;
  }
  const reply = await link.send(command);
  if (reply.type === "error") lastRefused = command.type;
  else if (lastRefused === command.type) withdrawToast(ANY_REFUSAL);
  return reply;
}

/** Has a server on this computer open to the network, for this table. */
export async function invite() {
  if (!state.listening) return;
  const reply = await link.send({ type: "invite" });
  if (reply.type === "ok") change({ listening: reply.listening });
  else explain(reply);
}

/**
 * Null if it was refused, and then the player has been told why.
 * @type {(command: Command) => Promise<Ok | null>}
 */
export async function send(command) {
  const reply = await request(command);
  if (reply?.type !== "error") return reply;
  explain(reply);
  return null;
}
