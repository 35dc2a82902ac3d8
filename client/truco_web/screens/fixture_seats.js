// The organiser sees to a table's seats from anywhere, even in the middle of his own match.

/** @import { Child, Markup } from "../draw/dom.js" */
/** @import { FixtureInfo, LiveTable } from "../network/protocol.js" */
/** @import { Tournament } from "../session/tournament.js" */
import { h } from "../draw/dom.js";
import { button } from "../draw/widgets.js";
import { change, state, toast } from "../session/state.js";
import { claimForOrganiser, fixtureNumbered, liveAt } from "../session/tournament.js";
import { dotted } from "../words/summary.js";
import { t } from "../words/texts.js";
import { tableName } from "../words/tournament.js";
import { levelChoice } from "./table_form.js";
import { arrange, askFirst, openTournamentDialog } from "./tournament_orders.js";

/** @param {FixtureInfo} fixture */
export function openSeatsFromAfar(fixture) {
  openTournamentDialog({
    title: () => tableName(fixture),
    body(now) {
      const live = liveAt(now, fixture);
      const present = fixtureNumbered(now, fixture.fixture);
      if (!live || !present) return null;
      const rows = present.players.map((name, seat) =>
        seatRow(name, live, name !== now.you.name && controls(now, present, live, seat)),
      );
      return [rows, live.expected.length + live.away.length > 0 && levelChoice()];
    },
    holds: (now) => now.you.is_organiser && liveAt(now, fixture),
  });
}

/** @type {(name: string, live: LiveTable, controls: Child) => Markup} */
function seatRow(name, { expected, away }, controls) {
  const note = expected.includes(name)
    ? t("web.tournament.awaited")
    : away.includes(name) && t("seat.away");
  return h(
    "div",
    { class: "panel stack", role: "group", "aria-label": name },
    h("b", {}, dotted(name, note)),
    h("div", { class: "row snug wrapping" }, controls),
  );
}

/** @type {(tournament: Tournament, fixture: FixtureInfo, live: LiveTable, seat: number) => Child} */
function controls(tournament, fixture, live, seat) {
  const [table, level] = [fixture.table ?? "", state.botLevel];
  const name = fixture.players[seat] ?? "";
  if (tournament.teams.some(({ bots }) => bots.includes(name)) && !live.expected.includes(name))
    return null;
  const isAway = live.away.includes(name);
  /** @param {Tournament} now */
  const isUnchanged = (now) => liveAt(now, fixture)?.away.includes(name) === isAway;
  const letIn = () => arrange({ type: "let_in", table, name });
  const addBot = () =>
    askFirst(t("web.tournament.ask_bot", { name }), () =>
      arrange({ type: "add_bot", table, seat, level }),
    );
  const standIn = () =>
    arrange({ type: "stand_in", table, seat, level }, () => {
      change({ toastValues: { name } });
      toast("notice.stand_in");
    });
  const free = () =>
    askFirst(
      t("confirm.remove", { name }),
      () => arrange({ type: "remove", table, seat }),
      isUnchanged,
    );
  const putOut = () =>
    askFirst(t("confirm.put_out", { name }), () => arrange({ type: "put_out", table, name }));
  const isBarred = live.barred.includes(name);
  if (isBarred || live.expected.includes(name)) {
    return [
      live.expected.includes(name) && button(t("lobby.add_bot"), addBot),
      isBarred && button(t("owner.let_in", { name }), letIn),
    ];
  }
  return [
    isAway && live.has_begun && button(t("web.tournament.stand_in"), standIn),
    button(t("lobby.remove"), free),
    button(t("web.tournament.put_out"), putOut, { class: "danger" }),
  ];
}

/**
 * A request for a seat that no player can answer.
 * @param {Tournament} tournament
 */
export function claimFromAfar(tournament) {
  const asked = claimForOrganiser(tournament);
  if (!asked) return null;
  const { claim, fixture } = asked;
  const { name, seat, other } = claim;
  const own = claim.own ? "_own" : "";
  const names = { name, other };
  /** @param {boolean} allow */
  const answer = (allow) =>
    arrange({ type: "answer_claim", table: fixture.table ?? "", seat, name, allow });
  const ask = () =>
    askFirst(
      t(`web.tournament.ask_claim${own}`, names),
      () => answer(true),
      (now) => claimForOrganiser(now)?.claim.name === name,
    );
  return h(
    "div",
    { class: "claim", role: "alert", key: `${fixture.table}/${name}` },
    h("p", {}, dotted(tableName(fixture), t(`news.claimed${own}`, names))),
    h(
      "div",
      { class: "row snug" },
      button(t(`claim.allow${own}`, names), ask, { class: "primary" }),
      button(t("claim.refuse"), () => answer(false)),
    ),
  );
}
