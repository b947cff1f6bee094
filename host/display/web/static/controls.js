// The bottom row, which holds what can be said now, and the buttons at the top.

import { button, closeSheet, openSheet } from "./buttons.js";
import { byId, changed, fit, html, onTap, windowSize } from "./dom.js";
import { say, send } from "./link.js";
import { submitSetup } from "./setup.js";

const row = byId("choices");
let scene;

export function drawControls(latest) {
  scene = latest;
  const { choices, question, game, expecting, notes = [] } = scene;
  byId("pause").hidden = byId("more").hidden = !game;
  byId("undo").hidden = Boolean(scene.setup);
  byId("pause").disabled = scene.paused;
  // A pad left open would send its number into another moment, or another player's turn.
  if (changed(byId("sheet"), expecting, scene.players?.findIndex((player) => player.acting))) closeSheet();
  const options = byId("options");
  options.hidden = !scene.options;
  if (changed(options, scene.options) && scene.options) options.replaceChildren(...scene.options.map(button));
  if (!changed(row, choices, !scene.setup, question, notes, row.clientWidth, windowSize())) return;
  const hadFocus = row.contains(document.activeElement);
  row.className = question ? "answers" : "";
  const start = scene.setup && onTap(html("button", { class: "leading start" }, "Start the game"), submitSetup);
  row.replaceChildren(...(start ? [start] : choices.map(button)), ...notes.map((note) => html("span", { class: "note" }, note)));
  fit(row, 0.7);
  if (hadFocus) row.querySelector("button")?.focus();
}

onTap(byId("undo"), () => say("undo"), { repeats: true });
onTap(byId("pause"), () => say("pause"));
onTap(byId("more"), () => openSheet({ title: "Ask the host", groups: scene.menu }));
onTap(byId("talk"), () => send("talk"), { repeats: true });
onTap(byId("full-screen"), () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
);
