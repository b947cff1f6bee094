// The host's own wheel. Half of it shows at the edge of the screen, so the wedge at the pointer reads level.

import { animate, byId, changed, html, svg } from "./dom.js";

const box = byId("wheel");
const DECORATION = Array(24).fill("");
const NAMES = { bankrupt: "BANKRUPT", "lose a turn": "LOSE A TURN", "free spin": "FREE SPIN" };
let shown = { spins: 0, angle: 0 };

export function drawWheel({ game, expecting, wheel, verdict }, live) {
  const { wedges, spins, stop } = wheel ?? { wedges: DECORATION, spins: 0, stop: null };
  box.hidden = Boolean(game) && (game !== "wheel" || Boolean(verdict) || !(spins || expecting === "opening"));
  if (changed(box, wedges)) box.replaceChildren(html("div", { class: "disc" }, disc(wedges)), html("i", {}));
  box.setAttribute("aria-label", stop === null ? "A wheel" : `The host's wheel, stopped at ${wedges[stop]}`);
  const angle = (-360 * (stop ?? 0.5)) / wedges.length;
  const turned = (degrees) => `rotate(${degrees}deg)`;
  box.firstChild.style.transform = turned(angle);
  if (live && spins > shown.spins) {
    const frames = { transform: [turned(shown.angle - 720), turned(angle)] };
    animate(box.firstChild, frames, { duration: 1300, easing: "cubic-bezier(.15, .7, .25, 1)" });
  }
  shown = { spins, angle };
}

function disc(wedges) {
  const half = Math.PI / wedges.length;
  const [x, y] = [94 * Math.cos(half), 94 * Math.sin(half)];
  const slices = wedges.map((wedge, index) => {
    const label = NAMES[wedge] ?? `${wedge}`;
    const size = Math.min(13, y * 1.05, 72 / Math.max(label.length, 1));
    const look = wedge in NAMES ? wedge.replaceAll(" ", "-") : `tint-${index % 4}`;
    return svg(
      "g",
      { class: look, transform: `rotate(${(360 * index) / wedges.length})` },
      svg("path", { d: `M0 0L${x} ${-y}A94 94 0 0 1 ${x} ${y}Z` }),
      svg("text", { x: 85, y: size * 0.36, "font-size": size }, label),
      svg("circle", { class: "peg", cx: (x * 96) / 94, cy: (y * 96) / 94, r: 1.4 }),
    );
  });
  const rim = svg("circle", { class: "rim", r: 99.5 });
  const hub = [svg("circle", { class: "rim", r: 21 }), svg("circle", { class: "hub", r: 13 })];
  return svg("svg", { viewBox: "-100 -100 200 200", "aria-hidden": "true" }, rim, ...slices, ...hub);
}
