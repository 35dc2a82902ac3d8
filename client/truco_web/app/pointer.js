// Taps and clicks. Each is stopped before it reaches a control, unless the gate accepts it.

import { byId } from "../draw/dom.js";
import { currentDialog } from "../screens/dialogs.js";
import { change, gate, state } from "../session/state.js";

const CONTROLS = "button:enabled, input[type=radio], dialog";
/** A control that shifts by less, as when its neighbour turns bold, is still under the finger. */
const SLACK_PX = 12;
const RECHECK_MS = 50;

let unblockTimer = 0;
/** @type {WeakMap<Element, {x: number, y: number}>} */
const anchors = new WeakMap();
/** What was under the finger as it came down. @type {{target: string, accepted: boolean} | null} */
let pressed = null;

/**
 * A control's label and position. Offsets, unlike boxes, ignore scrolling and animations.
 * @param {HTMLElement} control
 */
function targetOf(control) {
  if (control instanceof HTMLDialogElement) return "backdrop";
  let [x, y] = [0, 0];
  for (let each = /** @type {Element | null} */ (control); each instanceof HTMLElement; ) {
    x += each.offsetLeft;
    y += each.offsetTop;
    each = each.offsetParent;
  }
  let anchor = anchors.get(control);
  if (!anchor || Math.hypot(x - anchor.x, y - anchor.y) > SLACK_PX) anchor = { x, y };
  anchors.set(control, anchor);
  const label = control.getAttribute("aria-label") ?? control.textContent;
  return [label, anchor.x, anchor.y].join();
}

/** @param {HTMLElement} control */
const traitsOf = ({ dataset }) => ({ action: dataset.action, repeats: "repeats" in dataset });

/** @type {(event: Event) => HTMLElement | null} */
function controlUnder({ target }) {
  if (!(target instanceof Element)) return null;
  const control = target.closest("label")?.control ?? target.closest("button") ?? target;
  return control instanceof HTMLElement && control.matches(CONTROLS) ? control : null;
}

/** Tells the gate what can be tapped, and marks the controls that it blocks for now. */
export function updateTapTargets() {
  const layer = document.querySelector("dialog[open]") ?? byId("page");
  const all = /** @type {HTMLElement[]} */ ([...layer.querySelectorAll(CONTROLS)]);
  const controls = all.filter((each) => each.offsetParent);
  const targets = controls.map(targetOf);
  gate.setTargets(targets);
  markBlocked(controls, targets);
}

/** @type {(controls: HTMLElement[], targets: string[]) => void} */
function markBlocked(controls, targets) {
  const blocked = controls.filter(
    (each, index) => !gate.acceptsTap(targets[index] ?? "", traitsOf(each)),
  );
  for (const control of controls) {
    if (!blocked.includes(control)) control.removeAttribute("aria-disabled");
    else if (!control.hasAttribute("aria-disabled")) control.setAttribute("aria-disabled", "true");
  }
  clearTimeout(unblockTimer);
  if (blocked.length) unblockTimer = setTimeout(markBlocked, RECHECK_MS, controls, targets);
}

/** @param {PointerEvent} event */
export function onPointerDown(event) {
  const control = controlUnder(event);
  const target = control && targetOf(control);
  pressed =
    control && target ? { target, accepted: gate.acceptsTap(target, traitsOf(control)) } : null;
  if (!currentDialog()) followIntoChat(event);
}

/**
 * A click or the focus inside the chat sends keys to it, and one outside ends that.
 * @param {Event} event
 */
export function followIntoChat({ target }) {
  const inside = target instanceof Element && target.closest(".talk") !== null;
  if (inside === state.draft.isOpen) return;
  state.draft.isOpen = inside;
  change();
}

/** @param {MouseEvent} event */
export function onClick(event) {
  const control = controlUnder(event);
  // Enter in a box submits its form by a click of the browser's own.
  const typed = event.detail === 0 && document.activeElement?.matches("input:not([type=radio])");
  if (!control || typed) return;
  const target = targetOf(control);
  const aimed =
    event.detail === 0 ||
    (pressed ? pressed.accepted && pressed.target === target : target !== "backdrop");
  let accepted = false;
  gate.tap(target, {
    ...traitsOf(control),
    run() {
      accepted = aimed;
    },
  });
  if (!accepted) {
    event.preventDefault();
    event.stopPropagation();
    // Or the next Enter would press it after all.
    if (event.detail > 0) control.blur();
  }
  updateTapTargets();
}
