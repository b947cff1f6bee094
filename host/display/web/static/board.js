// The board: words of numbered blanks for paper, or the box's rows of numbered windows.

import { animate, byId, changed, fit, html, onTap, overflows, rem, windowSize } from "./dom.js";
import { offer } from "./entry.js";

const SMALLEST_TARGET_PX = 44;
const SMALLEST_NUMBERED_PX = 21;
const LONGEST_UNBROKEN_WORD = 20;
const TURNING_MS = 1200;
const board = byId("board");
let slots = [];

export function drawBoard(scene, live) {
  const { rows, words } = scene.board ?? { rows: [], words: [] };
  const groups = rows.length ? rows : words;
  const { picking, fixing } = scene;
  board.hidden = !groups.length;
  drawPlacard(scene, !groups.length);
  drawVerdict(scene.verdict, live);
  drawBanners(scene.banners ?? []);
  drawShape(rows.length ? words : []);

  const outline = groups.map((tiles) => tiles.map((tile) => tile.number ?? tile.look === "mark"));
  if (changed(board, outline, rows.length, scene.round, picking, fixing)) build(groups, rows.length > 0, picking);
  const turned = groups.flat().flatMap((tile, index) => (show(slots[index], tile) ? [slots[index]] : []));
  if (changed(byId("puzzle"), outline, picking, rows.length, board.clientWidth, board.clientHeight, windowSize())) {
    fitTiles(picking);
  }
  if (live) turnOver(turned);
}

// Scroll sizes are rounded, which would let a row run almost two pixels over.
const height = (element) => element.getBoundingClientRect().height;
const spills = (box) => overflows(box) || height(box.firstChild) > height(box) + 0.5;

/** Tiles stay large enough for their numbers, and for a finger if they are to be tapped, even if their rows must then be broken. */
function fitTiles(picking) {
  const smallest = (picking ? SMALLEST_TARGET_PX : SMALLEST_NUMBERED_PX) / rem();
  board.className = "";
  board.removeAttribute("tabindex");
  if (fit(board, smallest, spills)) return;
  board.className = "broken";
  if (!fit(board, smallest, spills)) board.tabIndex = 0;
}

function build(groups, onBox, picking) {
  const before = slots;
  const several = !onBox && groups.length > 1 && groups.flat().some((tile) => tile.number);
  slots = [];
  const lines = groups.map((tiles, index) => {
    const elements = tiles.map((tile) => {
      const place = several ? `word ${index + 1} letter ${tile.number}` : `${tile.number}`;
      const element = picking && tile.look === "hidden" ? pickable(tile.ticked) : html("span", { role: "img" });
      element.append(html("b", {}), html("small", {}));
      slots.push({ element, place, name: several ? place : `${onBox ? "window" : "letter"} ${place}` });
      return element;
    });
    const line = html("div", { class: tiles.length > LONGEST_UNBROKEN_WORD && !onBox ? "tiles long" : "tiles" }, ...elements);
    const label = several && html("p", { "aria-hidden": "true" }, `${tiles.length > 1 || groups.length < 7 ? "word " : ""}${index + 1}`);
    return html("div", { class: "group" }, line, label);
  });
  // The same board, rebuilt for picking or solved, must not turn its old letters over again.
  if (before.length === slots.length) slots.forEach((slot, index) => (slot.text = before[index].text));
  board.replaceChildren(html("div", { class: onBox ? "rows" : "words" }, ...lines));
  if (groups.flat().some((tile) => tile.ticked)) offerTicked();
}

function pickable(ticked = false) {
  const tile = html("button", { "aria-pressed": ticked });
  const toggle = () => {
    tile.setAttribute("aria-pressed", tile.getAttribute("aria-pressed") === "false");
    offerTicked();
  };
  return onTap(tile, toggle, { repeats: true });
}

function offerTicked() {
  const picked = slots.filter((slot) => slot.element.getAttribute("aria-pressed") === "true");
  const untick = () => picked.forEach((slot) => slot.element.setAttribute("aria-pressed", "false"));
  offer(picked.map((slot) => slot.place).join(" and "), untick);
}

/** Returns whether the tile has just been uncovered. */
function show(slot, { look, text, number }) {
  const { element, name } = slot;
  const uncovered = text && text !== slot.text && look !== "mark";
  slot.text = text;
  if (changed(element, look, text, number)) {
    element.className = `tile ${look}`;
    element.firstChild.textContent = text;
    element.lastChild.textContent = number ?? "";
    element.setAttribute("aria-label", number ? `${name}: ${text || look}` : text || look);
  }
  return uncovered;
}

function turnOver(turned) {
  const gap = Math.min(220, TURNING_MS / turned.length);
  turned.forEach(({ element }, index) => {
    const cover = html("i", { class: "cover" });
    const timing = { duration: 420, delay: index * gap, easing: "ease-in-out" };
    element.querySelector(".cover")?.remove();
    element.insertBefore(cover, element.lastChild);
    animate(element, { transform: ["scaleX(1)", "scaleX(0)", "scaleX(1)"] }, timing);
    animate(cover, { opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] }, timing);
  });
}

function drawVerdict(verdict, live) {
  const box = byId("verdict");
  box.hidden = !verdict;
  if (!changed(box, verdict, box.clientWidth, windowSize()) || !verdict) return;
  box.firstChild.textContent = verdict;
  fit(box, 0.7);
  if (live) animate(box, { opacity: [0, 1], transform: ["translateY(-1rem)", "none"] }, { duration: 400 });
}

function drawBanners(banners) {
  const box = byId("banners");
  box.hidden = !banners.length;
  if (!changed(box, banners, box.clientWidth, windowSize()) || box.hidden) return;
  const banner = ({ look, label, text }) => html("p", { class: look }, label && html("b", {}, label), label && " ", text);
  box.replaceChildren(...banners.map(banner));
  fit(box, 0.7);
}

function drawShape(words) {
  const shape = byId("shape");
  shape.hidden = !words.length;
  if (!changed(shape, words, shape.clientWidth, windowSize()) || !words.length) return;
  const spelled = words.map((tiles) => tiles.map((tile) => tile.text || "blank").join(" "));
  shape.setAttribute("aria-label", `The words: ${spelled.join("; ")}`);
  shape.replaceChildren(...words.map((tiles) => html("span", {}, ...tiles.map((tile) => html("b", {}, tile.text)))));
  fit(shape, 0.2);
}

function drawPlacard({ placard: words = ["", ""] }, wanted) {
  const placard = byId("placard");
  placard.hidden = !wanted;
  if (!wanted) return;
  const [title, hint] = words;
  placard.firstChild.textContent = title;
  placard.lastChild.textContent = hint;
  fit(placard, 1.2);
}
