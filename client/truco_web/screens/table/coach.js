// Hints and lessons.

/** @import { Update } from "../../network/protocol.js" */
import { h } from "../../draw/dom.js";
import { button, keyHint } from "../../draw/widgets.js";
import { KEYS } from "../../session/conventions.js";
import { lessonReached } from "../../session/lesson_progress.js";
import { isAwaited } from "../../session/place.js";
import { send } from "../../session/server_session.js";
import { change, state } from "../../session/state.js";
import { t } from "../../words/texts.js";
import { closeDialog } from "../dialogs.js";

/** @param {Update} place */
export const hintAt = ({ version }) => (state.hint?.version === version ? state.hint.move : null);

/** @param {Update} place */
export async function askForAHint({ version }) {
  const move = (await send({ type: "hint" }))?.hint;
  if (move) change({ hint: { version, move } });
}

/** @param {Update} place */
export const hintButton = (place) =>
  place.table.hints &&
  button([t("hint.title"), keyHint(KEYS.hint)], () => askForAHint(place), {
    class: "snug",
    disabled: !isAwaited(place),
  });

/** @param {number} lesson */
export function learn(lesson) {
  closeDialog();
  send({ type: "learn", lesson });
}

export function learnButton() {
  const lesson = lessonReached();
  return button(t(lesson > 1 ? "lesson.resume" : "lesson.learn", { lesson }), () => learn(lesson));
}

/** @type {(place: Update) => {key: string, label: string, run: () => unknown, sends: true}[]} */
export function lessonControls(place) {
  if (!place.teaching) return [];
  const { lesson, lessons } = place.teaching;
  const onward =
    lesson < lessons
      ? { label: t("lesson.next"), run: () => learn(lesson + 1) }
      : { label: t("lesson.leave"), run: () => send({ type: "leave" }) };
  return [
    { key: KEYS.look_back, label: t("lesson.again"), run: () => learn(lesson), sends: true },
    { key: KEYS.start, ...onward, sends: true },
  ];
}

/** @param {Update} place */
export const lessonButtons = (place) =>
  h(
    "div",
    { class: "row" },
    lessonControls(place).map(({ key, label, run }) =>
      button([label, keyHint(key)], run, { class: key === KEYS.start && "primary" }),
    ),
  );
