import { drawBoard } from "./board.js";
import { drawCaption, drawNotice, drawStatus } from "./captions.js";
import { drawControls } from "./controls.js";
import { byId, capitalized, changed, fit, windowSize } from "./dom.js";
import { drawDrawing } from "./drawing.js";
import { drawLetters } from "./letters.js";
import { connect } from "./link.js";
import { drawPlayers } from "./players.js";
import { drawWheel } from "./wheel.js";

let scene;

/** `live` is false when catching up, so that old news is not acted out again. */
function draw(live) {
  Object.assign(document.body.dataset, { game: scene.game ?? "lobby", expecting: scene.expecting });
  drawControls(scene);
  drawLetters(scene);
  drawWheel(scene, live);
  drawDrawing(scene, live);
  drawHeader();
  drawPlayers(scene);
  drawBoard(scene, live);
  drawCaption(scene);
  document.body.dataset.reply = scene.caption.reply;
}

function drawHeader() {
  const { game, category, card, round, rounds, expecting } = scene;
  const count = rounds > 1 ? `Round ${round} of ${rounds}` : "";
  byId("game").textContent = game ? capitalized(game) : "wofhost";
  byId("round").textContent = { opening: "Opening spins", over: "Game over" }[expecting] ?? count;
  byId("card").textContent = card ? `card ${card}` : "";
  const heading = byId("heading");
  if (!changed(heading, game, category, byId("wheel").hidden, windowSize())) return;
  heading.textContent = category || (game ? capitalized(game) : "wofhost");
  heading.classList.toggle("unseen", !category);
  fit(byId("heading-box"), 3.4, 0.6);
}

function receive(message) {
  const live = document.body.dataset.link === "up";
  if (message.scene) {
    scene = message.scene;
    if (!live) drawNotice("");
    document.body.dataset.link = "up";
    draw(live);
  }
  if (message.status) drawStatus(message.status);
  if (message.notice) drawNotice(message.notice);
}

function lose() {
  if (document.body.dataset.link === "down") return;
  document.body.dataset.link = "down";
  drawStatus({ microphone: "gone", bars: 0, speaking: false, clock: null });
  drawNotice("The host has stopped. This page catches up by itself when it is back.", { stays: true });
}

// Text is measured to fit, so the fonts come first.
await Promise.allSettled([...document.fonts].map((font) => font.load()));
addEventListener("resize", () => scene && draw(false));
connect(receive, lose);
