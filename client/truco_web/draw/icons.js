// Line drawings: the buttons' icons, and a face for each seña.

import { svg } from "./dom.js";

const ICONS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  chat: "M4 5h16v11h-9l-4 4v-4H4zM8 9h8M8 12h5",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  eye: "M2 12q10-13 20 0q-10 13-20 0zM12 9a3 3 0 1 0 .01 0",
  eye_shut: "M3 9q9 10 18 0M12 14v4M6.5 12.5l-2 3.5M17.5 12.5l2 3.5",
  pencil: "M5 19l1-4L16 5l3 3L9 18zM14 7l3 3",
  first: "M6 6v12M18 6l-7 6 7 6",
  previous: "M15 6l-7 6 7 6",
  next: "M9 6l7 6-7 6",
  last: "M18 6v12M6 6l7 6-7 6",
};

const EYES = "M8.5 9.5v1M15.5 9.5v1";
/** @type {Record<string, string>} */
const FACES = {
  eyebrows: "M8.5 11v1M15.5 11v1M6.5 7.5q2-2.5 4-.5M13.5 7q2-2 4 .5M9.5 16.5h5",
  wink: "M8.5 9.5v1M13.5 10.5q2-1.5 4 0M8.5 15q3.5 3 7 0",
  mouth_right: `${EYES}M12 16.5q4 0 6-2.5`,
  mouth_left: `${EYES}M12 16.5q-4 0-6-2.5`,
  bitten_lip: `${EYES}M7.5 14.5h9M9.5 14.5v3h5v-3M12 14.5v3`,
  kiss: `${EYES}M11.5 13.5q4 1 .5 2.4 3.5 1.4-.5 2.4`,
  open_mouth: `${EYES}M12 13.5a2.5 2.7 0 1 0 .01 0`,
  tilted_head: "M10 8l-.4.9M16.3 11l-.4.9M7.5 14q2 3.5 6 2.8",
  closed_eyes: "M6.5 10q2 2 4 0M13.5 10q2 2 4 0M9.5 16h5",
};

const FRAME = { viewBox: "0 0 24 24", "aria-hidden": "true" };

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return svg("svg", { ...FRAME, class: "icon" }, svg("path", { d: ICONS[name] }));
}

/** @param {string} signal */
export function face(signal) {
  return svg(
    "svg",
    { ...FRAME, class: "icon face" },
    svg("circle", { cx: 12, cy: 12, r: 11 }),
    svg("path", { d: FACES[signal] }),
  );
}
