// What can be said now, as buttons. Each sends a typed line, and the host's dialogue does the rest.

import { byId, capitalized, changed, fit, html, onTap, windowSize } from "./dom.js";
import { drawEntry } from "./entry.js";
import { say, send } from "./link.js";
import { closeSheet, openMore, openPad } from "./sheets.js";

const choices = byId("choices");
const HINTS = {
  "<consonant>": "Say or tap a consonant",
  "<vowel>": "Say or tap a vowel",
  "<letter>": "Say or tap a letter",
  "<answer>": "Say, type or tap out the answer",
  "<positions>": "Say the numbers, or tap the blanks",
  "<windows>": "Say the numbers, or tap the windows",
  "<secret>": "Type the secret, or give its",
};
const PADS = {
  "<amount>": () => ({ name: "Amount", title: "What did you spin?", shortcuts: scene.amounts }),
  "<card number>": () => ({ name: "Card number", title: "Which card?", line: (number) => `card ${number}` }),
  "<word lengths>": () => ({
    name: "Word lengths",
    title: "How many letters in each word?",
    several: true,
    line: (numbers) => `lengths ${numbers}`,
  }),
};
let scene;

export function drawControls(latest) {
  scene = latest;
  const { can_say: canSay, question, game, expecting, held, ran_out: ranOut = [] } = scene;
  drawEntry(scene);
  byId("pause").hidden = byId("more").hidden = !game;
  byId("pause").disabled = scene.paused;
  // A pad left open would send its number into another moment, or another player's turn.
  if (changed(byId("sheet"), expecting, scene.players?.findIndex((player) => player.acting))) closeSheet();
  const lines = held && canSay.includes("ready") ? ["ready"] : canSay;
  if (!changed(choices, lines, question, expecting, ranOut, windowSize())) return;
  const hadFocus = choices.contains(document.activeElement);
  const isReading = (line) => question.includes(line) && !["yes", "no", "cancel"].includes(line);
  const [readings, others] = [lines.filter(isReading), lines.filter((line) => !isReading(line))];
  const leads = (line) => (readings.length ? isReading(line) : ["yes", "ready", "resume"].includes(line));
  const notes = question.length ? [] : ranOut.map((kind) => html("span", { class: "note" }, `No ${kind} left`));
  const again = expecting === "over" && !scene.paused ? [html("span", { class: "hint" }, "Play again?")] : [];
  choices.className = question.length ? "answers" : "";
  choices.replaceChildren(...again, ...[...readings, ...others].map((line) => choice(line, leads(line))), ...notes);
  fit(choices, game ? (question.length ? 2.2 : 1.7) : 3.4, 0.7);
  if (hadFocus) choices.querySelector("button")?.focus();
}

function choice(line, leads) {
  if (line in PADS) {
    const button = html("button", { "aria-haspopup": "dialog" }, `${PADS[line]().name}…`);
    return onTap(button, () => openPad(PADS[line]()));
  }
  if (line.startsWith("<")) return html("span", { class: "hint" }, HINTS[line] ?? `Say the ${line.slice(1, -1)}`);
  return onTap(html("button", { class: leads ? "leading" : "" }, capitalized(line)), () => say(line));
}

onTap(byId("undo"), () => say("undo"));
onTap(byId("pause"), () => say("pause"));
onTap(byId("more"), () => openMore(scene));
onTap(byId("talk"), () => send("talk"));
onTap(byId("full-screen"), () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
);
