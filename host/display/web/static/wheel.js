// The host's own wheel. Half of it shows at the edge of the screen, so the wedge at the pointer reads level.

import { animate, byId, changed, html, svg } from "./dom.js";

const box = byId("wheel");
const turned = (degrees) => `rotate(${degrees}deg)`;
let shown = { spins: 0, angle: 0 };

/** Starts the wheel if the scene holds a new spin, and returns the animation. */
export function spinWheel({ wheel }) {
  if (!wheel || wheel.spins <= shown.spins || wheel.stop === null) return null;
  const from = shown.angle;
  point(wheel);
  box.hidden = false;
  const frames = { transform: [turned(from - 720), turned(shown.angle)] };
  return animate(box.firstChild, frames, { duration: wheel.seconds * 1000, easing: "cubic-bezier(.15, .7, .25, 1)" });
}

export function drawWheel({ wheel }) {
  box.hidden = !wheel?.shown;
  if (wheel) point(wheel);
  else shown = { spins: 0, angle: 0 };
}

/** With no `stop`, the last spin is spent: the wheel stays where it is, dimmed and without its pointer. */
function point({ wedges, spins, stop }) {
  if (changed(box, wedges)) box.replaceChildren(html("div", { class: "disc" }, disc(wedges)), html("i", {}));
  box.setAttribute("aria-label", stop === null ? "The host's wheel" : `The host's wheel, stopped at ${wedges[stop]}`);
  box.classList.toggle("idle", stop === null);
  box.classList.toggle("spent", stop === null && spins > 0);
  shown = { spins, angle: stop === null ? shown.angle : (-360 * stop) / wedges.length };
  box.firstChild.style.transform = turned(shown.angle);
}

function disc(wedges) {
  const half = Math.PI / wedges.length;
  const [x, y] = [94 * Math.cos(half), 94 * Math.sin(half)];
  const slices = wedges.map((wedge, index) => {
    const label = `${wedge}`.toUpperCase();
    const size = Math.min(13, y * 1.05, 72 / Math.max(label.length, 1));
    const look = typeof wedge === "string" ? wedge.replaceAll(" ", "-") : `tint-${index % 4}`;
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
