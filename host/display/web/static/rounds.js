// What only the television rounds have: buzzers, the bonus round's letters, and tunes.

import { byId, changed, html, onTap } from "./dom.js";
import { say } from "./link.js";

const VOLUME = 0.25;
const LATE_BUZZ_MS = 900;
let buzzers = [];
let beaten = { buzzers, at: -Infinity };
let audio;

/** Whoever was a moment too slow now has a finger on the chart, or on a key that types. */
const isLate = () => performance.now() - beaten.at < LATE_BUZZ_MS;

function buzz(line) {
  if (!isLate() && say(line)) beaten = { buzzers, at: performance.now() };
}

export function drawRounds(scene) {
  const { reply } = scene.caption;
  if (buzzers.length && !scene.buzzers) beaten = { buzzers, at: performance.now(), reply };
  // Once the game has moved on from the buzz, a tap is meant.
  if (!buzzers.length && (scene.buzzers || reply !== beaten.reply)) beaten.at = -Infinity;
  buzzers = scene.buzzers ?? [];
  byId("buzzers").hidden = !buzzers.length;
  if (changed(byId("buzzers"), buzzers)) byId("buzzers").replaceChildren(...buzzers.map(buzzer));
  const tray = byId("tray");
  tray.hidden = !scene.tray;
  if (!scene.tray || !changed(tray, scene.tray)) return;
  const slot = ({ look, letter }) => html("span", { class: look }, letter || html("small", {}, look === "vowel" ? "vowel" : ""));
  tray.replaceChildren(...scene.tray.map(slot));
  tray.ariaLabel = `Letters: ${scene.tray.map(({ look, letter }) => letter || `a ${look} to pick`).join(", ")}`;
}

function buzzer({ name, key, line }) {
  const element = html("button", { "aria-label": `${key}: ${name} buzzes` }, html("kbd", {}, key), html("bdi", {}, name));
  element.disabled = !line;
  return onTap(element, () => buzz(line));
}

/** Each note is its start and length in seconds, and its first and last pitch in hertz. */
export function playTune(notes) {
  // A browser keeps a page silent until it has been touched, and would then play all that had queued up.
  if (!navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [delay, length, pitch, lastPitch] of notes) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle" });
    const loudness = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(lastPitch, start + length);
    loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005);
    loudness.gain.linearRampToValueAtTime(0, start + length);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

addEventListener(
  "keydown",
  (event) => {
    const pressed = (isLate() ? beaten.buzzers : buzzers).find(({ key }) => key === event.key);
    if (!pressed || byId("sheet").open || byId("line").value || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (pressed.line && !event.repeat) buzz(pressed.line);
  },
  { capture: true },
);
document.querySelector("main").addEventListener("click", (event) => isLate() && event.stopPropagation(), { capture: true });
