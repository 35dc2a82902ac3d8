// A team's dialog: its matches, and the organiser's changes to who plays.

/** @import { TeamInfo } from "../../network/protocol.js" */
import { h } from "../../draw/dom.js";
import { teamNumbered } from "../../session/tournament.js";
import { dotted } from "../../words/summary.js";
import { t } from "../../words/texts.js";
import { listed, teamName } from "../../words/tournament.js";
import { tournamentActionButtons } from "./actions.js";
import { pathOf } from "./fixture.js";
import { openDialogAbout } from "./orders.js";

/** @param {TeamInfo} team */
export const teamNotes = ({ names, no_device, withdrawn }) =>
  dotted(
    withdrawn && t("tournament.withdrawn"),
    no_device.length === names.length
      ? t("seat.no_device")
      : no_device.length > 0 && `${listed(no_device)}: ${t("seat.no_device")}`,
  );

/** @param {number} team */
export const openTeam = (team) =>
  openDialogAbout(
    { team },
    {
      title: (now) => teamName(now, team),
      body: (now, actions) => [
        h("div", { class: "stack" }, tournamentActionButtons(actions)),
        pathOf(now, team),
      ],
      holds: (now) => teamNumbered(now, team),
    },
  );

/**
 * For the organiser: someone who came late, or says that they are someone who is in it.
 * @param {string} name
 */
export const openSpare = (name) =>
  openDialogAbout(
    { name },
    {
      title: () => name,
      body: (_, actions) => tournamentActionButtons(actions),
      holds: (now) => now.you.is_organiser && now.spares.includes(name),
    },
  );
