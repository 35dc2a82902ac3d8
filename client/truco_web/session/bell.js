// A soft chime and a buzz when the table waits for you.

import { remembered } from "../network/storage.js";
import { change, state } from "./state.js";

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only from a gesture, and an iPhone asks for another after each lock. */
function unlockAudio() {
  if (!state.bell || !("AudioContext" in window) || audio?.state === "running") return;
  // One that the lock interrupted may never resume.
  audio?.close().catch(() => {});
  audio = new AudioContext();
  audio.resume().catch(() => {});
}

for (const gesture of ["click", "touchend", "keyup"]) addEventListener(gesture, unlockAudio, true);
document.addEventListener(
  "visibilitychange",
  () => document.hidden || audio?.resume().catch(() => {}),
);

export function switchBell() {
  remembered.set("bell", state.bell ? "off" : "on");
  change({ bell: !state.bell });
}

export function ring() {
  if (!state.bell || !audio) return;
  navigator.vibrate?.(40);
  if (audio.state !== "running") return;
  const now = audio.currentTime;
  const tone = new OscillatorNode(audio, { frequency: 784 });
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(0.08, now).exponentialRampToValueAtTime(0.001, now + 0.35);
  tone.connect(volume).connect(audio.destination);
  tone.start(now);
  tone.stop(now + 0.35);
}
