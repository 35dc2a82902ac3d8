// The connection to the server. It says hello, reconnects, and resends unanswered commands.

import { remembered, tabMemory } from "./preferences.js";
/** @import { Command, Message, Ok, Refusal } from "./protocol.js" */
import { CLOSED_AS_REPLACED, PROTOCOL_VERSION } from "./protocol.js";

const TICK_MS = 500;
const QUIET_MS = 2000;
const HEALTH_WAIT_MS = 1500;
/** Longer than a network takes to say that nobody has an address. */
const SILENCE_MS = 5000;
/** Long, as a browser may hold a dial back for seconds, and longer for each that is given up. */
const DIAL_WAIT_MS = 6000;
const REPLY_WAIT_MS = 4000;

/**
 * @typedef {Ok | Refusal} Reply
 * @typedef {Exclude<Message, Reply>} Incoming
 * @typedef {"idle" | "connecting" | "online" | "reconnecting" | "replaced"} Status
 * @typedef {object} Listener
 * @property {(status: Status) => void} status
 * @property {(message: Incoming) => void} message
 * @property {(ok: Ok) => void} greeted
 * @property {(refusal: Refusal) => void} refused A refusal that no caller is waiting for.
 */

/** `crypto.randomUUID` is missing on a plain-HTTP page. */
export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export class Connection {
  /** @type {Status} */
  #status = "idle";
  /** @type {WebSocket | null} */
  #socket = null;
  /** Kept across a reload too. @type {Map<string, Command>} */
  #unanswered = new Map(JSON.parse(tabMemory.get("unanswered") ?? "[]"));
  /** @type {Map<string, (reply: Reply) => void>} */
  #callers = new Map();
  #listener;
  #tab = newId();
  #name = "";
  #token = "";
  #helloId = "";
  #receivedAt = 0;
  #giveUpAt = Infinity;
  #healthSettledAt = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    setInterval(() => this.#tick(), TICK_MS);
    document.addEventListener("visibilitychange", () => this.#tick());
  }

  /**
   * Connects under this name, taking the seat over from any other tab.
   * @param {string} name
   */
  open(name) {
    this.#name = name;
    this.#token = remembered.get("token") ?? this.#token;
    remembered.set("tab", this.#tab);
    this.#hangUp("connecting");
    this.#dial();
  }

  close() {
    this.#hangUp("idle");
  }

  /** @type {(command: Command, id?: string) => Promise<Reply>} */
  send(command, id = newId()) {
    this.#unanswered.set(id, command);
    this.#save();
    if (this.#status === "online") this.#write(id, command);
    return new Promise((resolve) => this.#callers.set(id, resolve));
  }

  #tick() {
    if (this.#status === "idle" || this.#status === "replaced") return;
    const now = performance.now();
    if (now > this.#giveUpAt) this.#lost();
    if (!this.#socket) this.#checkHealth();
    else if (this.#giveUpAt === Infinity && now - this.#receivedAt > QUIET_MS) {
      this.#giveUpAt = now + REPLY_WAIT_MS;
      this.#write(newId(), { type: "ping" });
    }
  }

  /**
   * Browsers slow down each dial after one that failed, so none is made until the host answers.
   * But where packets just vanish, Chromium queues new health checks behind its old, ever slower
   * attempts to connect, and only a dial gets a fresh one.
   */
  async #checkHealth() {
    let worthDialling = false;
    const signal = AbortSignal.timeout(HEALTH_WAIT_MS);
    try {
      const { ok, headers } = await fetch("health", { cache: "no-store", signal });
      const version = headers.get("Truco-Page");
      if (version && version !== document.documentElement.dataset.version) return location.reload();
      worthDialling = ok;
    } catch {
      const silence = performance.now() - this.#healthSettledAt;
      worthDialling = signal.aborted && silence > SILENCE_MS;
    }
    if (!signal.aborted) this.#healthSettledAt = performance.now();
    const wanted = !this.#socket && !["idle", "replaced"].includes(this.#status);
    if (worthDialling && wanted) this.#dial();
  }

  #dial() {
    // A tab that slept while a newer one opened has missed the server's notice of that.
    if ((remembered.get("tab") ?? this.#tab) !== this.#tab) return this.#hangUp("replaced");
    const socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
    this.#socket = socket;
    this.#giveUpAt = performance.now() + DIAL_WAIT_MS;
    socket.onopen = () => this.#greet();
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) =>
      code === CLOSED_AS_REPLACED ? this.#hangUp("replaced") : this.#lost();
  }

  #greet() {
    this.#giveUpAt = performance.now() + REPLY_WAIT_MS;
    this.#helloId = newId();
    const player = { name: this.#name, token: this.#token || undefined };
    this.#write(this.#helloId, {
      type: "hello",
      protocol: PROTOCOL_VERSION,
      guided: true,
      ...player,
    });
  }

  /** @param {Incoming | Reply} message */
  #receive(message) {
    this.#receivedAt = performance.now();
    this.#giveUpAt = Infinity;
    if (message.type !== "ok" && message.type !== "error") this.#listener.message(message);
    else if (message.id !== this.#helloId) this.#answered(message);
    else if (message.type === "ok") this.#helloAccepted(message);
    else this.#helloRefused(message);
  }

  /** @param {Reply} reply */
  #answered(reply) {
    const id = reply.id ?? "";
    if (!this.#unanswered.delete(id)) return;
    this.#save();
    const caller = this.#callers.get(id);
    this.#callers.delete(id);
    if (caller) caller(reply);
    else if (reply.type === "error") this.#listener.refused(reply);
  }

  /** @param {Ok} ok */
  #helloAccepted(ok) {
    this.#keepToken(ok.token ?? this.#token);
    // In case the host was upgraded meanwhile.
    if (this.#status === "reconnecting") this.#checkHealth();
    for (const [id, command] of this.#unanswered) this.#write(id, command);
    this.#setStatus("online");
    this.#listener.greeted(ok);
  }

  /** @param {Refusal} refusal */
  #helloRefused(refusal) {
    this.#lost();
    if (refusal.code !== "unknown_token") return this.#listener.refused(refusal);
    // Another server has this address now: start afresh, and send it nothing meant for the old one.
    this.#keepToken("");
    for (const id of this.#unanswered.keys()) this.#answered({ ...refusal, id });
  }

  #lost() {
    if (this.#status === "online") this.#healthSettledAt = performance.now();
    this.#hangUp(this.#status === "connecting" ? "connecting" : "reconnecting");
  }

  /** @param {Status} status */
  #hangUp(status) {
    const socket = this.#socket;
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    }
    this.#socket = null;
    this.#giveUpAt = Infinity;
    this.#setStatus(status);
  }

  /** @param {Status} status */
  #setStatus(status) {
    if (status === this.#status) return;
    this.#status = status;
    this.#listener.status(status);
  }

  /** @type {(id: string, command: Command) => void} */
  #write(id, command) {
    this.#socket?.send(JSON.stringify({ ...command, id }));
  }

  /** @param {string} token */
  #keepToken(token) {
    this.#token = token;
    remembered.set("token", token);
  }

  #save() {
    tabMemory.set("unanswered", JSON.stringify([...this.#unanswered]));
  }
}
