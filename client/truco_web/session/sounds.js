// The table's sounds, all synthesised, and the calls spoken by the device's own voice.

import { state } from "./state.js";

const NOISE = Float32Array.from({ length: 4096 }, () => Math.random() * 2 - 1);

/** @type {AudioContext | undefined} */
let audio;
let canSpeak = false;

/** Browsers allow sound only from a gesture, and an iPhone asks for another after each lock. */
export function unlockAudio() {
  if (!state.bell || !("AudioContext" in window) || audio?.state === "running") return;
  // One that the lock interrupted may never resume.
  audio?.close().catch(() => {});
  audio = new AudioContext();
  audio.resume().catch(() => {});
}

/** An iPhone drops all speech until something has been said from within a gesture. */
export function unlockSpeech() {
  if (!state.voice || canSpeak || navigator.userActivation?.isActive === false) return;
  window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
  canSpeak = true;
}

document.addEventListener(
  "visibilitychange",
  () => document.hidden || audio?.resume().catch(() => {}),
);

/** @type {(context: AudioContext, loudness: number, start: number, seconds: number) => GainNode} */
function fading(context, loudness, start, seconds) {
  const volume = new GainNode(context);
  volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + seconds);
  volume.connect(context.destination);
  return volume;
}

/** @type {(frequencies: number[], type: OscillatorType, seconds: number) => void} */
function notes(frequencies, type, seconds) {
  if (!state.bell || audio?.state !== "running") return;
  for (const [index, frequency] of frequencies.entries()) {
    const start = audio.currentTime + index * 0.09;
    const tone = new OscillatorNode(audio, { frequency, type });
    tone.connect(fading(audio, 0.08, start, seconds));
    tone.start(start);
    tone.stop(start + seconds);
  }
}

/**
 * Cards landing on cloth.
 * @param {number} cards
 */
export function playCardSound(cards) {
  if (!state.bell || audio?.state !== "running") return;
  const buffer = new AudioBuffer({ length: NOISE.length, sampleRate: audio.sampleRate });
  buffer.copyToChannel(NOISE, 0);
  for (let card = 0; card < cards; card++) {
    const start = audio.currentTime + card * 0.08;
    const noise = new AudioBufferSourceNode(audio, { buffer });
    const cloth = new BiquadFilterNode(audio, { type: "lowpass", frequency: 1800 });
    noise.connect(cloth).connect(fading(audio, 0.25, start, 0.08));
    noise.start(start);
  }
}

/** @param {boolean} backsDown */
export const playCallSound = (backsDown) =>
  notes(backsDown ? [294, 220] : [330, 494], "triangle", 0.16);

/** Rings and vibrates when the table waits for you. */
export function playTurnSound() {
  if (state.bell && audio) navigator.vibrate?.(40);
  notes([784], "sine", 0.35);
}

/** One that needs no internet, and from the Río de la Plata or near it if there is a choice. */
export function spanishVoice() {
  const all = window.speechSynthesis?.getVoices() ?? [];
  const spanish = all.filter(({ lang, localService }) => localService && /^es\b|^es_/i.test(lang));
  const from = (/** @type {RegExp} */ region) => spanish.find(({ lang }) => region.test(lang));
  return from(/AR|UY/) ?? from(/419|MX|US|CL|CO/) ?? spanish[0];
}

/** @type {(words: string, seat: number) => boolean} False if nothing was said. */
export function sayAloud(words, seat) {
  const voice = state.voice && canSpeak && spanishVoice();
  if (!voice || !words) return false;
  const utterance = new SpeechSynthesisUtterance(words);
  // Each seat has its own pitch. Words that have fallen behind the table are dropped.
  Object.assign(utterance, { voice, lang: voice.lang, pitch: 0.8 + 0.08 * seat, rate: 1.1 });
  if (speechSynthesis.pending) speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
  return true;
}

spanishVoice(); // Some browsers only start loading their voices once asked.

/** WebKit stays awake only for a video that has sound, which may stop the player's music. */
export const STAYS_AWAKE_BY_SOUND =
  (navigator.vendor.startsWith("Apple") || "audioSession" in navigator) &&
  !("wakeLock" in navigator);
