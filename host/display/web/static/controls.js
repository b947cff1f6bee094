// The bottom row, which holds what can be said now, the buttons at the top, and those that stand beside what they correct.

import { button, press } from "./buttons.js";
import { byId, changed, fit, html, onTap, windowSize } from "./dom.js";
import { say, send } from "./link.js";
import { submitSetup } from "./setup.js";
import { closeSheet } from "./sheet.js";

const row = byId("choices");

export function drawControls(scene) {
  const { choices, question, game, expecting, notes = [] } = scene;
  byId("pause").hidden = byId("more").hidden = !game;
  byId("undo").hidden = Boolean(scene.setup);
  for (const line of ["undo", "pause"]) byId(line).disabled = !scene.works.includes(line);
  // A pad left open would send its number into another moment, or another player's turn.
  if (changed(byId("sheet"), scene.setup ? "setup" : expecting, scene.players?.findIndex((player) => player.acting))) closeSheet();
  drawFix(byId("fix-move"), scene.fixes?.move);
  drawFix(byId("fix-board"), scene.fixes?.board);
  const options = byId("options");
  options.hidden = !scene.options;
  if (changed(options, scene.options) && scene.options) options.replaceChildren(...scene.options.map(button));
  if (!changed(row, choices, !scene.setup, question, notes, row.clientWidth, windowSize())) return;
  const hadFocus = row.contains(document.activeElement);
  row.className = question ? "answers" : "";
  const start = scene.setup && onTap(html("button", { class: "leading start" }, "Start the game"), submitSetup);
  row.replaceChildren(...choices.map(button), ...(start ? [start] : []), ...notes.map((note) => html("span", { class: "note" }, note)));
  fit(row, 0.7);
  if (hadFocus) row.querySelector("button")?.focus();
}

function drawFix(holder, fix) {
  holder.hidden = !fix;
  if (changed(holder, fix) && fix) holder.replaceChildren(button(fix));
}

onTap(byId("undo"), () => say("undo"), { repeats: true });
onTap(byId("pause"), () => say("pause"));
onTap(byId("more"), () => press({ fetches: "more" }));
onTap(byId("talk"), () => send("talk"), { repeats: true });
onTap(byId("full-screen"), () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
);
