// What a tournament's dialogs share: staying true to its latest state, asking first, and sending.

/** @import { Child } from "../draw/dom.js" */
/** @import { Command, Refusal } from "../network/protocol.js" */
/** @import { Tournament } from "../session/tournament.js" */
import { request } from "../session/server_session.js";
import { state, toast } from "../session/state.js";
import { fixtureNumbered } from "../session/tournament.js";
import { t } from "../words/texts.js";
import { fixtureName } from "../words/tournament.js";
import { confirm, openOverDialog } from "./dialogs.js";

const MOST_NAMED = 4;

/** @typedef {(now: Tournament) => unknown} Condition */

/** @type {(condition: Condition) => () => boolean} */
function whileTrue(condition) {
  const opened = state.tournament?.tournament;
  return () => {
    const now = state.tournament;
    return Boolean(now && now.tournament === opened && condition(now));
  };
}

/**
 * It is drawn from the latest state, and closes once `holds` is false.
 * @param {{title: (now: Tournament) => string, body: (now: Tournament) => Child, holds: Condition}} dialog
 */
export function openTournamentDialog({ title, body, holds }) {
  openOverDialog({
    title: () => (state.tournament ? title(state.tournament) : ""),
    body: () => state.tournament && body(state.tournament),
    holds: whileTrue(holds),
    resumes: true,
  });
}

/** @type {(question: string, proceed: () => unknown, holds?: Condition) => void} */
export const askFirst = (question, proceed, holds = () => true) =>
  confirm(() => question, proceed, undefined, whileTrue(holds));

/**
 * The keys of its text. The usual ones speak of a table and its owner.
 * @param {Refusal} refusal
 */
export const refusalKeys = ({ code, reason }) => [
  `reason.${reason}`,
  `web.tournament.error.${code}`,
  `error.${code}`,
  "error.unknown",
];

/**
 * Says why if it is refused, and asks before it voids matches that have begun.
 * @type {(command: Command, done?: () => unknown) => Promise<void>}
 */
export async function arrange(command, done) {
  const reply = await request(command);
  const { tournament } = state;
  if (reply?.type === "ok") done?.();
  else if (reply?.code === "would_lose" && tournament) {
    const fixtures = lostText(tournament, reply.fixtures ?? []);
    const insist = () => arrange(Object.assign({ confirm: true }, command), done);
    askFirst(t("tournament.would_lose", { fixtures }), insist);
  } else if (reply) toast(...refusalKeys(reply));
}

/** @type {(tournament: Tournament, numbers: number[]) => string} */
function lostText(tournament, numbers) {
  const names = numbers
    .flatMap((number) => fixtureNumbered(tournament, number) ?? [])
    .map((fixture) => fixtureName(tournament, fixture));
  const count = names.length - MOST_NAMED;
  return [...names.slice(0, MOST_NAMED), ...(count > 0 ? [t("line.more", { count })] : [])].join(
    "; ",
  );
}
