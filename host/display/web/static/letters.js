// The chart of called letters, which is also the keyboard.

import { byId, changed, html } from "./dom.js";
import { pressKey } from "./entry.js";

const chart = byId("letters");
const MEANINGS = { free: () => "", sought: () => ", called", echoed: () => ", heard", miss: () => ", missed", hit: (count) => `, ${count} found` };

export function drawLetters({ letters, paused, held }) {
  byId("chart").hidden = !letters;
  byId("paused").hidden = !paused;
  chart.hidden = byId("figures").hidden = paused;
  if (!letters) return;
  if (!chart.children.length) chart.append(...letters.map(({ letter }) => key(letter)));
  // A finished round's chart is for looking at. A tap on it would be a move in a round that nobody has seen.
  const idle = held && byId("secret").hidden;
  letters.forEach(({ letter, look, count }, index) => {
    const element = chart.children[index];
    if (!changed(element, look, count, idle)) return;
    element.className = `key ${look}`;
    element.disabled = idle;
    element.lastChild.textContent = count || "";
    element.setAttribute("aria-label", letter + MEANINGS[look](count));
  });
}

byId("figures").append(...[..."1234567890&'-"].map(key));

function key(letter) {
  const element = html("button", { class: "key free" }, html("b", {}, letter), html("small", {}));
  element.addEventListener("click", (event) => {
    if (event.detail) element.blur();
    pressKey(letter, event.detail > 1);
  });
  return element;
}
