// Keeps the screen from going dark at a table.
// A page on plain HTTP has no wake lock, but browsers stay awake for a video that is playing.

import { STAYS_AWAKE_BY_SOUND } from "../session/sounds.js";
import { change, state } from "../session/state.js";

let isWanted = false;
/** @type {Promise<WakeLockSentinel | null> | null} */
let wakeLock = null;
/** @type {HTMLVideoElement | null} */
let video = null;
/** @type {AudioContext | null} */
let silence = null;

/** @param {boolean} wanted */
export function keepScreenOn(wanted) {
  if (wanted === isWanted) return;
  isWanted = wanted;
  if (wanted) return holdScreen();
  wakeLock?.then((lock) => lock?.release());
  video?.remove();
  silence?.close().catch(() => {});
  wakeLock = video = silence = null;
}

/** Runs after each tap and each return to the page, since a browser may refuse or drop the lock. */
export function holdScreen() {
  if (!isWanted || document.hidden) return;
  if ("wakeLock" in navigator) wakeLock ??= requestWakeLock();
  if (video || !wakeLock) playVideo();
}

async function requestWakeLock() {
  try {
    const lock = await navigator.wakeLock.request("screen");
    lock.onrelease = () => {
      wakeLock = null;
    };
    return lock;
  } catch {
    wakeLock = null;
    if (isWanted) playVideo();
    return null;
  }
}

/**
 * A canvas's stream has no end. A file won't do: browsers sleep through one that is small or has
 * no audio, and WebKit through any that loops.
 */
function playVideo() {
  if (!video) {
    const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
    const brush = canvas.getContext("2d");
    const stream = canvas.captureStream();
    if (STAYS_AWAKE_BY_SOUND) stream.addTrack(silentTrack());
    const unseen = { playsInline: true, ariaHidden: "true", className: "screen-on" };
    video = Object.assign(document.createElement("video"), unseen, {
      muted: !STAYS_AWAKE_BY_SOUND,
    });
    video.srcObject = stream;
    video.onplay = () => brush?.fillRect(0, 0, 2, 2); // It starts with its first frame.
    document.body.append(video);
  }
  silence?.resume().catch(() => {});
  if (!video.paused) return;
  video.play().then(
    () => state.screenMaySleep && change({ screenMaySleep: false }),
    () => change({ screenMaySleep: true }),
  );
}

function silentTrack() {
  // Safari mixes an ambient session with the music of other apps, rather than stopping it.
  if ("audioSession" in navigator)
    Object.assign(Object(navigator.audioSession), { type: "ambient" });
  silence = new AudioContext();
  const [source, output] = [
    new ConstantSourceNode(silence, { offset: 0 }),
    silence.createMediaStreamDestination(),
  ];
  source.connect(output);
  source.start();
  return /** @type {MediaStreamTrack} */ (output.stream.getAudioTracks()[0]);
}
