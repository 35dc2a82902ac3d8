// A soft chime and a buzz when the table waits for you.

import { remembered } from "../network/storage.js";
import { change, state } from "./state.js";

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only once the player has touched the page.
for (const gesture of ["click", "keyup"]) {
  addEventListener(gesture, () => {
    if (state.bell && "AudioContext" in window) audio ??= new AudioContext();
  });
}

export function switchBell() {
  remembered.set("bell", state.bell ? "off" : "on");
  change({ bell: !state.bell });
}

export async function ring() {
  if (!state.bell || !audio) return;
  navigator.vibrate?.(40);
  await audio.resume();
  const now = audio.currentTime;
  const tone = new OscillatorNode(audio, { frequency: 784 });
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(0.08, now).exponentialRampToValueAtTime(0.001, now + 0.35);
  tone.connect(volume).connect(audio.destination);
  tone.start(now);
  tone.stop(now + 0.35);
  // A running context keeps the sound card awake.
  tone.onended = () => audio?.suspend();
}
