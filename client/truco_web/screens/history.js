// The host's standings and past matches.

/** @import { PastMatch, Standing } from "../network/protocol.js" */
import { h } from "../draw/dom.js";
import { button } from "../draw/widgets.js";
import { teamOf } from "../session/place.js";
import { send } from "../session/server_session.js";
import { change, state } from "../session/state.js";
import { dotted, rulesText } from "../words/summary.js";
import { currentLanguage, t } from "../words/texts.js";
import { openDialog } from "./dialogs.js";
import { openReplay } from "./replay.js";
import { openReview } from "./review.js";

export async function openHistory() {
  const first = await send({ type: "history" });
  if (!first) return;
  let matches = first.matches ?? [];
  let more = first.more;

  async function loadOlder() {
    const shown = matches;
    const page = await send({ type: "history", before: shown.at(-1)?.match });
    if (!page) return;
    matches = [...shown, ...(page.matches ?? [])];
    more = page.more;
    change();
  }

  const body = () => [
    first.night && [
      h("h3", {}, t("history.night")),
      standingsTable([...first.night.people, ...first.night.partnerships]),
    ],
    h("h3", {}, t("history.standings")),
    standingsTable(first.standings ?? []),
    h("h3", {}, t("history.matches")),
    h("ul", { class: "list" }, matches.map(matchRow)),
    more && button(t("history.more"), loadOlder),
  ];
  openDialog({
    title: () => t("history.title"),
    body: () => (matches.length ? body() : h("p", { class: "quiet" }, t("history.empty"))),
  });
}

/** @param {Standing[]} standings */
function standingsTable(standings) {
  const headings = ["player", "played", "won"].map((key) => h("th", {}, t(`history.${key}`)));
  const rows = standings.map(({ name, played, won }) =>
    h("tr", {}, h("td", {}, name), h("td", {}, played), h("td", {}, won)),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows));
}

/** @param {PastMatch} past */
function matchRow(past) {
  const when = new Date(past.ended * 1000).toLocaleString(
    currentLanguage() === "es" ? "es-AR" : "en",
    {
      dateStyle: "medium",
      timeStyle: "short",
    },
  );
  const teams = past.score.map((points, team) => {
    const names = past.names
      .flatMap((_, seat) => (teamOf(seat) === team ? sitters(past, seat) : []))
      .join(", ");
    return h("p", {}, h(team === past.winner ? "strong" : "span", {}, dotted(`${points}`, names)));
  });
  const name = past.conceded_by;
  const conceded = past.conceded && t(name ? "history.conceded_by" : "history.conceded", { name });
  const played = [...past.names, ...past.earlier.flat()].includes(state.name);
  const notes = dotted(when, rulesText(past), conceded);
  return h(
    "li",
    { class: "panel entry" },
    h("div", { class: "about" }, teams, h("small", { class: "quiet" }, notes)),
    h(
      "div",
      { class: "row" },
      button(t("replay.title"), () => openReplay(past.match, 1)),
      played && button(t("review.title"), () => openReview(past.match)),
    ),
  );
}

/** @type {(past: PastMatch, seat: number) => string} */
function sitters({ names, earlier }, seat) {
  const before = earlier[seat]?.join(", ");
  return before ? `${names[seat]} (${t("history.earlier", { names: before })})` : `${names[seat]}`;
}
