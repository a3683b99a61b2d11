// Quiet sounds, made on the spot from noise and sine waves. The mute is remembered on this device.

import { inView } from "./telegram.js";

const STORED = "zkbot-muted";
const VOLUME = 0.16;

/** Notes as [hertz, start, length], in seconds. */
const TUNES = {
  turn: [[659, 0, 0.16], [880, 0.1, 0.3]],
  news: [[523, 0, 0.18]],
  reaction: [[988, 0, 0.07], [1319, 0.05, 0.1]],
  "green-king": [[196, 0, 0.14], [196, 0.16, 0.1], [262, 0.28, 0.14], [330, 0.44, 0.4]],
  curse: [[233, 0, 0.2], [220, 0.2, 0.2], [165, 0.4, 0.5]],
  lesni: [[523, 0, 0.2], [659, 0.12, 0.2], [784, 0.24, 0.2], [1047, 0.36, 0.7]],
};
/** Bursts of noise as [hertz, length]. */
const RUSTLES = { card: [1900, 0.06], draw: [3600, 0.15] };

/** @type {AudioContext | undefined} */
let audio;
export let muted = storage((store) => store.getItem(STORED)) === "true";

export function toggleMute() {
  muted = !muted;
  storage((store) => store.setItem(STORED, String(muted)));
  chime("news");
}

/** @param {keyof TUNES} name */
export function chime(name) {
  if (!audio || !audible()) return;
  for (const [frequency, start, length] of TUNES[name]) {
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    fade(tone, tone, start, length);
  }
}

/** @param {keyof RUSTLES} name */
export function rustle(name) {
  if (!audio || !audible()) return;
  const [frequency, length] = RUSTLES[name];
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * length), audio.sampleRate);
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1), 0);
  const noise = new AudioBufferSourceNode(audio, { buffer });
  fade(noise, noise.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency })), 0, length);
}

function audible() {
  return !muted && audio?.state === "running" && inView();
}

/** @type {(source: AudioScheduledSourceNode, output: AudioNode, start: number, length: number) => void} */
function fade(source, output, start, length) {
  const { context } = source;
  const at = context.currentTime + start;
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(VOLUME, at + 0.008);
  volume.gain.exponentialRampToValueAtTime(0.001, at + length);
  output.connect(volume).connect(context.destination);
  source.start(at);
  source.stop(at + length);
}

/**
 * A browser may deny storage to a page in a frame.
 * @param {(store: Storage) => unknown} use
 */
function storage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

// Browsers allow sound only after a tap.
addEventListener("click", () => {
  if (!muted) (audio ??= new AudioContext()).resume().catch(() => {});
});
