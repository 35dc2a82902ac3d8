// Your standing with the server: your name, your place, and the commands that you send.

/** @import { News, Reply } from "../network/link.js" */
/** @import { Command, Ok, Refusal } from "../network/protocol.js" */
import { Link } from "../network/link.js";
import { remembered } from "../network/storage.js";
import { change, state, toast } from "./state.js";
import { hearChat, hearUpdate, leaveTable } from "./story.js";

const LIST_TABLES_MS = 2000;

/** @type {(() => void) | undefined} */
let whenGreeted;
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
  } else if (news.type === "chat") hearChat(news);
  else if (news.type === "left") {
    remembered.set("table", "");
    leaveTable(`left.${news.cause ?? news.why}`, "left.unknown");
    listTables();
  }
}

/** @param {Ok} ok */
async function greeted(ok) {
  goodName = state.name;
  remembered.set("name", goodName);
  const had = state.place || remembered.get("table");
  if (had && !ok.table) leaveTable(`left.${ok.lost?.cause}`, "link.seat_gone");
  remembered.set("table", ok.table ?? "");
  await listTables();
  const then = whenGreeted;
  whenGreeted = undefined;
  then?.();
}

async function listTables() {
  if (state.status !== "online" || state.place) return;
  const reply = await link.send({ type: "tables" });
  if (reply.type === "ok") change({ tables: reply.tables ?? [] });
}

setInterval(() => document.hidden || listTables(), LIST_TABLES_MS);

/** @param {Refusal} refusal */
export function explain({ code, reason }) {
  toast(`reason.${reason}`, `error.${code}`, "error.unknown");
}

/**
 * Null while the link is down: a move made then could land much later, on another question.
 * @type {(command: Command) => Promise<Reply | null>}
 */
export async function request(command) {
  if (state.status === "online") return link.send(command);
  toast("web.offline");
  return null;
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
