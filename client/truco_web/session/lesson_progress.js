// The lesson that you have reached, so that you can leave and go on from there.

/** @import { Teaching } from "../network/protocol.js" */
import { remembered } from "../network/preferences.js";

export const lessonReached = () => Number(remembered.get("lesson")) || 1;

/**
 * After the last lesson comes the first again.
 * @param {Teaching} teaching
 */
export function rememberLesson({ lesson, lessons, over, strayed }) {
  remembered.set("lesson", String(over && !strayed ? (lesson % lessons) + 1 : lesson));
}
