// The table's quiet sounds, made of tones and filtered noise. One preference switches them all.

import { preferences } from "../state/saved.js";

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only once it was started by a tap or a key.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (!preferences.sound) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume();
  });
}

/** Plays a source that swells to `volume` and dies away over `length` seconds.
 * @param {AudioScheduledSourceNode} source @param {AudioNode} output @param {number} delay @param {number} length @param {number} volume */
function ring(source, output, delay, length, volume) {
  const { context } = source;
  const start = context.currentTime + delay;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setTargetAtTime(volume, start, 0.003).setTargetAtTime(0, start + 0.015, length / 6);
  output.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(start + length + 0.05);
}

/** @param {BaseAudioContext} context @param {number} delay @param {number} frequency @param {number} length @param {number} volume */
function tone(context, delay, frequency, length, volume) {
  const source = new OscillatorNode(context, { frequency });
  ring(source, source, delay, length, volume);
}

/** @type {AudioBuffer | undefined} */
let noise;

/** Card on card, or on felt: noise around a pitch.
 * @param {BaseAudioContext} context @param {number} delay @param {number} frequency @param {number} length @param {number} volume */
function rustle(context, delay, frequency, length, volume) {
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
    noise.getChannelData(0).set(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise });
  ring(source, source.connect(new BiquadFilterNode(context, { type: "bandpass", frequency })), delay, length, volume);
}

/** @typedef {[voice: typeof tone, delay: number, frequency: number, length: number, volume: number]} Note */

/** @param {Note[]} notes */
const score = (...notes) => notes;

const SOUNDS = {
  deal: [0, 1, 2, 3, 4, 5, 6, 7].flatMap((n) => score([rustle, n * 0.075, 2200 + (n % 3) * 500, 0.08, 0.13])),
  draw: score([rustle, 0, 1800, 0.14, 0.08], [rustle, 0.05, 3200, 0.16, 0.08]),
  discard: score([rustle, 0, 1100, 0.08, 0.2], [tone, 0, 170, 0.08, 0.06]),
  meld: [523, 659, 784].flatMap((pitch, n) =>
    score([rustle, n * 0.07, 1500, 0.07, 0.12], [tone, n * 0.07, pitch, 0.3, 0.035]),
  ),
  rap: [0, 0.16].flatMap((at) =>
    score([tone, at, 190, 0.12, 0.2], [tone, at, 430, 0.06, 0.1], [rustle, at, 800, 0.04, 0.25]),
  ),
  turn: score([tone, 0, 587, 0.7, 0.1], [tone, 0.13, 880, 0.7, 0.1]),
  low: score([tone, 0, 740, 0.25, 0.06], [tone, 0.14, 740, 0.25, 0.06], [tone, 0.28, 622, 0.5, 0.06]),
  win: [523, 659, 784, 1047, 1319].flatMap((pitch, n) => score([tone, n * 0.11, pitch, 0.6 + n * 0.2, 0.06])),
  over: score([tone, 0, 523, 0.6, 0.06], [tone, 0.16, 392, 0.9, 0.06]),
  tick: score([tone, 0, 1320, 0.04, 0.025]),
};

/** @typedef {keyof typeof SOUNDS} Sound */

/** @param {BaseAudioContext} context @param {Sound} name @param {number} after seconds */
export function sound(context, name, after) {
  for (const [voice, delay, ...rest] of SOUNDS[name]) voice(context, after + delay, ...rest);
}

/** @param {Sound} name @param {number} [after] seconds */
export function play(name, after = 0) {
  // A suspended context would keep every sound, and play them all at the next tap.
  if (preferences.sound && audio?.state === "running") sound(audio, name, after);
}
