// The chart of called letters, which is also the keyboard.

import { press } from "./buttons.js";
import { byId, changed, html } from "./dom.js";
import { spell } from "./entry.js";

const chart = byId("letters");
const MEANINGS = { free: () => "", sought: () => ", called", echoed: () => ", heard", miss: () => ", missed", hit: (count) => `, ${count} found` };

let taps = {};

export function drawLetters({ letters, paused, spelling }) {
  byId("chart").hidden = !letters;
  byId("paused").hidden = !paused;
  chart.hidden = byId("figures").hidden = paused;
  if (!letters) return;
  if (!chart.children.length) chart.append(...letters.map(({ letter }) => key(letter)));
  taps = Object.fromEntries(letters.map(({ letter, tap }) => [letter, tap]));
  letters.forEach(({ letter, look, count, tap }, index) => {
    const element = chart.children[index];
    const idle = !tap && !spelling;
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
    if (!spell(letter) && taps[letter] && event.detail < 2) press(taps[letter]);
  });
  return element;
}
