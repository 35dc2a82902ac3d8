// A person's page: their record, their rating, their partners and rivals, and their latest matches.

/** @import { Markup } from "../../draw/dom.js" */
/** @import { Person, Standing } from "../../network/protocol.js" */
import { h } from "../../draw/dom.js";
import { ratingChart } from "../../draw/rating_chart.js";
import { button } from "../../draw/widgets.js";
import { request, showRefusal } from "../../session/server_session.js";
import { change, toast } from "../../session/state.js";
import { isForgotten } from "../../words/names.js";
import { dotted } from "../../words/summary.js";
import { t } from "../../words/texts.js";
import { openOverDialog } from "../dialogs.js";
import { pastTournamentList } from "../tournament/open_tournament.js";
import { pastMatchRow } from "./past_match.js";

const FIGURES = /** @type {const} */ (["envidos_won", "trucos_declined", "shutouts"]);

/** @type {(name: string, label?: Markup | string) => Markup | string} */
export const personLink = (name, label = name) =>
  isForgotten(name) ? label : button(label, () => openPerson(name), { class: "person" });

/** @param {string} name */
async function openPerson(name) {
  const reply = await request({ type: "person", name });
  if (reply?.type === "ok") {
    let { person } = reply;
    openOverDialog({
      title: () => person?.name ?? t("owner.people"),
      body: () => (person ? personPage(person) : h("p", {}, t("person.gone"))),
      async reload() {
        const now = await request({ type: "person", name });
        if (now) person = now.type === "ok" ? now.person : undefined;
        change();
      },
    });
  } else if (reply?.code === "no_such_person") {
    change({ toastValues: { name } });
    toast("person.none");
  } else if (reply) showRefusal(reply);
}

/** @param {Person} person */
function personPage(person) {
  const { played, won, rating, bot_played, bot_won, figures, matches, titles } = person;
  const record = dotted(
    played > 0 && t("person.record", { won, played }),
    rating !== null && t("person.rating", { rating }),
  );
  const notes = dotted(
    streakText(person.streak),
    bot_played > 0 && t("person.with_bots", { won: bot_won, played: bot_played }),
  );
  return [
    // With the focus, the page opens at its top rather than at its first link.
    h(
      "div",
      { class: "record", tabindex: -1, autofocus: true },
      h("p", { class: "lead" }, record),
      h("p", {}, notes),
    ),
    titles.length > 0 && [h("h3", {}, t("tournament.titles")), pastTournamentList(titles)],
    rating === null ? h("p", { class: "quiet" }, t("person.unrated")) : ratingChart(person.ratings),
    h(
      "div",
      { class: "company" },
      scoresWith(t("person.partners"), person.partners),
      scoresWith(t("person.rivals"), person.rivals),
    ),
    figures.matches > 0 && [
      h("h3", {}, t("person.figures", { count: figures.matches })),
      h(
        "ul",
        { class: "figures" },
        FIGURES.slice(figures.unrecorded === figures.matches ? -1 : 0).map((name) =>
          h("li", { class: "panel" }, h("b", {}, figures[name]), t(`person.${name}`)),
        ),
      ),
    ],
    matches.length > 0 && h("h3", {}, t("person.matches")),
    h(
      "ul",
      { class: "list" },
      matches.map((past) =>
        pastMatchRow(past, (name) => (name === person.name ? name : personLink(name))),
      ),
    ),
  ];
}

/** @param {number} streak */
function streakText(streak) {
  const count = Math.abs(streak);
  const key = `person.streak.${streak > 0 ? "won" : "lost"}`;
  return count > 0 && t(count === 1 ? `${key}.one` : key, { count });
}

/** @type {(title: string, others: Standing[]) => Markup | false} */
function scoresWith(title, others) {
  const rows = others
    .filter(({ played }) => played > 0)
    .map(({ name, played, won }) =>
      h(
        "tr",
        {},
        h("td", {}, personLink(name)),
        h("td", {}, t("person.score", { won, lost: played - won })),
      ),
    );
  return (
    rows.length > 0 && h("section", {}, h("h3", {}, title), h("table", {}, h("tbody", {}, rows)))
  );
}
