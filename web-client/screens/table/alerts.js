// Calls the player to their turn with a soft sound and a buzz.

/** @import {View} from "../../net/wire.js" */
import { preferences } from "../../store/saved.js";
import { myTurn } from "../../store/state.js";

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

/** @param {AudioContext} context */
function chime(context) {
  for (const [at, frequency] of [587, 880].entries()) {
    const start = context.currentTime + at * 0.13;
    const [tone, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context, { gain: 0 })];
    volume.gain.setTargetAtTime(0.1, start, 0.005).setTargetAtTime(0, start + 0.03, 0.12);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.9);
  }
}

/** @param {View | null} before @param {View} view */
export function alertTo(before, view) {
  const already = before && myTurn(before) && before.turns === view.turns;
  if (!myTurn(view) || already || !preferences.sound || !audio) return;
  chime(audio);
  navigator.vibrate?.(60);
}
