import { keepAwake } from "./awake.js";
import { drawBoard } from "./board.js";
import { press } from "./buttons.js";
import { drawCaption, drawNotice, drawStatus } from "./captions.js";
import { drawControls } from "./controls.js";
import { byId, changed, fit, windowSize } from "./dom.js";
import { drawDrawing } from "./drawing.js";
import { drawEntry } from "./entry.js";
import { drawLetters } from "./letters.js";
import { connect } from "./link.js";
import { drawPlayers } from "./players.js";
import { drawRounds, playTune } from "./rounds.js";
import { drawSetup } from "./setup.js";
import { drawWheel, spinWheel } from "./wheel.js";

let scene;
let afterSpin = null;

/** `live` is false when catching up, so that old news is not acted out again. */
function draw(live) {
  Object.assign(document.body.dataset, { game: scene.game ?? "lobby", expecting: scene.expecting, look: scene.look ?? "" });
  document.body.classList.toggle("picking", Boolean(scene.picking));
  drawEntry(scene);
  drawSetup(scene);
  drawControls(scene);
  drawRounds(scene);
  drawLetters(scene);
  drawWheel(scene);
  drawDrawing(scene, live);
  drawPlayers(scene);
  drawHeader();
  drawBoard(scene, live);
  drawCaption(scene);
  keepAwake(Boolean(scene.in_play) && document.body.dataset.link === "up");
  if (live && scene.review) press(scene.review);
  // Opening the speaker can take a while, and the board must not wait for it.
  if (live && scene.tune) setTimeout(playTune, 0, scene.tune);
  document.body.dataset.reply = scene.caption.reply;
}

const redraw = () => scene && !afterSpin && draw(false);

function drawHeader() {
  const { title, progress = "", category, card } = scene;
  byId("game").textContent = title;
  byId("round").textContent = progress;
  byId("card").textContent = card ? `card ${card}` : "";
  const heading = byId("heading");
  centreOverBoard(byId("heading-box"));
  if (!changed(heading, title, category, byId("heading-box").clientWidth, windowSize())) return;
  heading.textContent = category || title;
  heading.classList.toggle("unseen", !category);
  fit(byId("heading-box"), 0.6, (box) => heading.offsetHeight > box.clientHeight);
}

function centreOverBoard(box) {
  box.style.margin = "";
  const [own, board] = [box, byId(scene.setup ? "setup" : "puzzle")].map((element) => element.getBoundingClientRect());
  const offset = board.left + board.right - own.left - own.right;
  box.style[offset > 0 ? "marginLeft" : "marginRight"] = `${Math.min(Math.abs(offset), own.width * 0.4)}px`;
}

/** While the host's wheel turns, the page keeps to itself where it will stop. */
function show(next, live) {
  if (afterSpin) {
    afterSpin = next;
    return;
  }
  const spin = live && spinWheel(next);
  if (!spin) {
    scene = next;
    draw(live);
    return;
  }
  afterSpin = next;
  setSpinning(true);
  spin.onfinish = spin.oncancel = () => {
    [next, afterSpin] = [afterSpin, null];
    setSpinning(false);
    show(next, true);
  };
}

function setSpinning(spinning) {
  document.body.classList.toggle("spinning", spinning);
  byId("choices").inert = byId("chart").inert = spinning;
  // The wheel may have only now taken its place beside the board.
  drawPlayers(scene);
  drawBoard(scene, false);
}

function receive(message) {
  const live = document.body.dataset.link === "up";
  if (message.scene) {
    if (!live) drawNotice("");
    document.body.dataset.link = "up";
    show(message.scene, live);
  }
  if (message.status) {
    drawStatus(message.status);
    // In an upright window, the time left takes a line from the board.
    if (changed(byId("minutes"), byId("minutes").hidden)) redraw();
  }
  if (message.notice) drawNotice(message.notice);
}

function lose() {
  if (document.body.dataset.link === "down") return;
  document.body.dataset.link = "down";
  keepAwake(false);
  drawStatus({ microphone: "gone", bars: 0, speaking: false, clock: null });
  if ((afterSpin ?? scene)?.expecting === "goodbye") return;
  drawNotice("The host has stopped. This page catches up by itself when it is back.", { stays: true });
}

// Text is measured to fit, so the fonts come first.
await Promise.allSettled([...document.fonts].map((font) => font.load()));
addEventListener("resize", redraw);
connect(receive, lose);
