// Your standing with the server: your name, your place, and the commands that you send.

/** @import { Command, News, Ok, Refusal, Reply } from "./protocol.js" */
import { hearChat, hearUpdate, leaveTable } from "../play/news.js";
import { Link } from "./link.js";
import { change, state, toast } from "./state.js";
import { remembered } from "./storage.js";
import { t } from "./texts.js";

const LIST_TABLES_MS = 2000;

/** @type {(() => void) | undefined} */
let whenGreeted;

const link = new Link({
  status: (status) => change({ status }),
  news: hear,
  greeted,
  refused(refusal) {
    explain(refusal);
    if (refusal.code !== "bad_name") return;
    link.close();
    remembered.set("name", "");
    change({ name: "" });
  },
});

/**
 * @param {string} name
 * @param {() => void} [then] Runs once, when the server has greeted you.
 */
export function connect(name, then) {
  whenGreeted = then ?? whenGreeted;
  remembered.set("name", name);
  change({ name });
  link.open(name);
}

/** @param {News} news */
function hear(news) {
  if (news.type === "update") hearUpdate(news);
  else if (news.type === "chat") hearChat(news);
  else if (news.type === "left") {
    leaveTable(t(`left.${news.why}`));
    listTables();
  }
}

/** @param {Ok} ok */
async function greeted(ok) {
  if (state.place && !ok.table) leaveTable(t("link.seat_gone"));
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
  toast(t(reason ? `reason.${reason}` : `error.${code}`));
}

/**
 * Null while the link is down: a move made then could land much later, on another question.
 * @type {(command: Command) => Promise<Reply | null>}
 */
export async function request(command) {
  if (state.status === "online") return link.send(command);
  toast(t("web.offline"));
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
