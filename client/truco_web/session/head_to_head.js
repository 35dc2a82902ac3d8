// How the two sides at this table have done against each other.

/** @import { TableInfo } from "../network/protocol.js" */
import { request } from "./server_session.js";
import { change, state } from "./state.js";

/** @type {{about: string, text?: Record<string, string>}} */
let known = { about: "" };

/**
 * The server's words for it, between matches. It asks again once the seats or a result have changed.
 * @param {TableInfo} table
 */
export function headToHead({ table, match, phase, seats, tally, tournament }) {
  const hasAMatchAhead = phase === "lobby" || (phase === "finished" && !tournament);
  if (!hasAMatchAhead || seats.some((sitter) => !sitter || sitter.bot)) return undefined;
  const about = JSON.stringify([table, match, tally, seats.map((sitter) => sitter?.name)]);
  if (about === known.about) return known.text;
  if (state.status === "online") ask(about);
  return undefined;
}

/** @param {string} about */
async function ask(about) {
  known = { about };
  const asked = known;
  const reply = await request({ type: "head_to_head" });
  if (reply?.type === "ok") asked.text = reply.text;
  change();
}
