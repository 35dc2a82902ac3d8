// What a tournament's dialogs share: staying true to its latest state, asking first, and sending.

/** @import { Child } from "../../draw/dom.js" */
/** @import { Command, ListedAction, Refusal } from "../../network/protocol.js" */
/** @import { Tournament } from "../../session/tournament.js" */
import { request } from "../../session/server_session.js";
import { change, state, toast } from "../../session/state.js";
import { liveAt } from "../../session/tournament.js";
import { said } from "../../words/texts.js";
import { confirm, openOverDialog } from "../dialogs.js";
import { commandOf, isStillListed } from "../table/order_sender.js";

/** @typedef {(now: Tournament) => unknown} Condition */

let performed = 0; // News of a table comes a little later than the answer to an order about it.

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

/**
 * A dialog about one fixture, team or person, whose actions are asked for again as things change.
 * @param {{fixture: number} | {team: number} | {name: string}} subject
 * @param {{title: (now: Tournament) => string, holds: Condition,
 *   body: (now: Tournament, actions: ListedAction[]) => Child}} dialog
 */
export async function openDialogAbout(subject, { title, body, holds }) {
  /** @type {ListedAction[]} */
  let actions = [];
  let [askedFor, askedAfter] = [state.tournament, performed];
  async function refresh() {
    [askedFor, askedAfter] = [state.tournament, performed];
    actions = (await listed(subject)) ?? actions;
    change();
  }
  await refresh();
  /** @param {Tournament} now */
  function fresh(now) {
    if ((now !== askedFor || performed !== askedAfter) && state.status === "online") refresh();
    return body(now, actions);
  }
  openTournamentDialog({ title, body: fresh, holds });
}

/** @param {object} about */
const listed = async (about) =>
  (await arrange({ type: "actions", tournament: state.tournament?.tournament, ...about }))?.actions;

/**
 * Asks its question first. The server words that once it has all that the action needs.
 * @type {(action: ListedAction, more?: object, done?: () => unknown) => Promise<void>}
 */
export async function perform(action, more, done) {
  const [whole] = action.needs
    ? ((await listed({ trying: commandOf(action, more) })) ?? [])
    : [action];
  if (!whole || !state.tournament) return;
  const proceed = async () => {
    if (!(await arrange(commandOf(whole)))) return;
    performed++;
    done?.();
    change();
  };
  const seen = situation(state.tournament, whole);
  const holds = whileTrue((now) => situation(now, whole) === seen);
  if (whole.question) confirm(() => said(whole.question), proceed, undefined, holds);
  else proceed();
}

/**
 * What a question is about. It is withdrawn when that changes.
 * @type {(now: Tournament, action: ListedAction) => string}
 */
function situation(now, action) {
  const own = Object.fromEntries(Object.entries(action.command));
  const about = now.fixtures.find(
    (e) => e.fixture === own.fixture || e.table === (own.table ?? ""),
  );
  const live = about && liveAt(now, about);
  return JSON.stringify([
    [now.phase, now.you.is_organiser, isStillListed(action)(now)],
    now.spares.filter((each) => Object.values(own).includes(each)),
    about && [about.teams, about.table, about.winner, about.score],
    live?.to_confirm && live.score,
    "seat" in own && [live?.away, live?.expected, live?.claims],
  ]);
}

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
 * Null if it was refused, and then the player has been told why.
 * @param {Command} command
 */
export async function arrange(command) {
  const reply = await request(command);
  if (reply?.type !== "error") return reply;
  toast(...refusalKeys(reply));
  return null;
}
