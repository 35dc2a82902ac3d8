// Following a tournament: keeping its state fresh, across reconnects too.

/** @import { Incoming, Reply } from "../network/connection.js" */
/** @import { Ok, TournamentInfo, TournamentState, TournamentWords, Update, YourPart } from "../network/protocol.js" */
import { IS_BIG_SCREEN } from "../network/preferences.js";
import { invite, listTables, request } from "./server_session.js";
import { change, changeByNextFrame, state, toast } from "./state.js";

/** The one that you run or play in. The server lets you follow only one at a time. */
let own = "";

/** @type {(tournament: string, pin?: string) => Promise<Reply | null>} */
export async function follow(tournament, pin) {
  const reply = await request({ type: "tournament_watch", tournament, pin });
  if (reply?.type === "ok" && reply.state && reply.you) {
    keep(reply.state, reply.you, reply.words);
    const showsTheCode = IS_BIG_SCREEN || reply.you.is_organiser;
    const isOn = reply.state.phase !== "finished";
    if (showsTheCode && isOn && state.listening?.awaits_invitation) invite();
  } else if (reply?.type === "error" && ["no_such_tournament", "wrong_pin"].includes(reply.code))
    forget(tournament, "error.no_such_tournament");
  return reply;
}

/** @type {(tournament: TournamentState, you: YourPart, words?: TournamentWords) => void} */
function keep(tournament, you, words) {
  if ((you.name || you.is_organiser) && tournament.phase !== "finished")
    own = tournament.tournament;
  changeByNextFrame({ tournament: { ...tournament, you, ...words } });
}

/** @type {(tournament: string, why: string) => void} */
function forget(tournament, why) {
  if (own === tournament) own = "";
  if (state.tournament?.tournament !== tournament) return;
  const tournaments = state.tournaments.filter((each) => each.tournament !== tournament);
  change({ tournament: null, tournamentOpen: false, tournaments });
  toast(why);
}

/**
 * The server forgets a follower who drops. A page that has just loaded opens on your tournament.
 * @param {Ok} hello
 */
export async function followAgain(hello) {
  const isFirst = !state.tournament;
  const wanted = state.tournament?.tournament ?? hello.tournament;
  own = hello.tournament ?? "";
  if (!wanted || (await follow(wanted))?.type !== "ok") return;
  if (isFirst && !hello.table) change({ tournamentOpen: true });
}

/** After a look at another tournament, your own must be able to call you again. */
export function closeTournament() {
  change({ tournamentOpen: false });
  listTables();
  const wanted = state.place?.table.tournament || own;
  if (wanted && wanted !== state.tournament?.tournament) follow(wanted);
}

/**
 * Runs before the message changes your place.
 * @param {Incoming} message
 */
export function noteTournamentNews(message) {
  const { tournament, place } = state;
  if (message.type === "tournament") keep(message.state, message.you, message.words);
  else if (message.type === "tournament_opened") noteOpened(message.tournament);
  else if (message.type === "tournament_cancelled")
    forget(message.tournament, "tournament.cancelled");
  else if (message.type === "tournament_live" && message.tournament === tournament?.tournament) {
    const live = tournament.live.map(
      (old) => message.live.find(({ fixture }) => fixture === old.fixture) ?? old,
    );
    const statuses = { ...tournament.statuses, ...message.words?.statuses };
    changeByNextFrame({ tournament: { ...tournament, ...message.words, statuses, live } });
  } else if (message.type === "update" && !place) arriveAt(message);
  else if (message.type === "left" && tournament?.tournament === place?.table.tournament)
    change({ tournamentOpen: tournament !== null && !IS_BIG_SCREEN });
}

/** @param {TournamentInfo} opened */
function noteOpened(opened) {
  if (IS_BIG_SCREEN || own) return;
  change({ tournaments: [...state.tournaments, opened], toastValues: { name: opened.organiser } });
  toast(state.place ? "tournament.opened" : "tournament.opened_here");
}

/** @param {Update} place */
function arriveAt({ table }) {
  state.tournamentOpen = false;
  if (table.tournament && table.tournament !== state.tournament?.tournament)
    follow(table.tournament);
}
