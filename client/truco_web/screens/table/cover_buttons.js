// Your tanto, which covers your cards when tapped, and the buttons that take its place then.

/** @import { Child, Markup } from "../../draw/dom.js" */
/** @import { Update } from "../../network/protocol.js" */
import { icon } from "../../draw/icons.js";
import { button, keyHint } from "../../draw/widgets.js";
import { KEYS } from "../../session/conventions.js";
import { hasSecrets } from "../../session/cover.js";
import { hasOtherPeople } from "../../session/place.js";
import { change, state, toggle } from "../../session/state.js";
import { t } from "../../words/texts.js";

export const switchCover = () => toggle("covered");

export const stopPeeking = () => state.peeking && change({ peeking: false });

/** @type {(place: Update, tanto: Markup | false, hint: Markup | false) => Child} */
export function coverButtons(place, tanto, hint) {
  if (!hasSecrets(place) || !(state.covered || hasOtherPeople(place))) return [tanto, hint];
  const toggles = { "aria-keyshortcuts": KEYS.cover, "data-repeats": true };
  if (!state.covered) {
    const label = [tanto, icon("eye_shut"), keyHint(KEYS.cover)];
    const attributes = { ...toggles, class: "cover", title: t("cover.title") };
    return [button(label, switchCover, { ...attributes, "aria-label": t("cover.on") }), hint];
  }
  const peek = button(state.peeking ? tanto : [icon("eye"), t("cover.peek")], () => {}, {
    class: "peek",
    key: "peek",
    "aria-label": t("cover.peek"),
    title: t("cover.peek_how"),
    onpointerdown: () => change({ peeking: true }),
    oncontextmenu: (event) => event.preventDefault(),
  });
  return [peek, button([t("cover.off"), keyHint(KEYS.cover)], switchCover, toggles)];
}
