// The Hangman drawing: a cheerful puppet on a frame, or a snowman.

import { animate, byId, changed, html, svg } from "./dom.js";

const path = (look, d) => () => svg("path", { class: look, d });
const oval = (look, cx, cy, rx, ry = rx) => () => svg("ellipse", { class: look, cx, cy, rx, ry });
const limb = (look, d) => [path("limb-edge", d), path(`limb ${look}`, d)];
const cheeks = (x, y, apart) => [oval("blush bare", x - apart, y, 5, 3.6), oval("blush bare", x + apart, y, 5, 3.6)];
const closedEyes = [path("line", "M96 77q4 3 8 0M116 77q4 3 8 0")];
const openEyes = [oval("ink bare", 100, 76, 3.4, 4), oval("ink bare", 120, 76, 3.4, 4)];

// The parts of each picture are listed back to front.
const PICTURES = {
  gallows: {
    scenery: [
      ...limb("timber thin", "M42 74 80 36"),
      ...limb("timber", "M42 238V36H156"),
      path("line", "M142 42V68"),
      path("grass", "M8 250Q14 228 52 229T130 236Q196 228 212 250Z"),
      path("line", "M192 236V220"),
      oval("tomato", 192, 214, 7),
      oval("sun bare", 192, 214, 2.8),
      path("sun", "M82 13l8 3-8 4z"),
      path("sky", "M52 13l12 5q2-11 11-10t8 11q-1 9-12 9T52 13z"),
      oval("ink bare", 76, 15, 1.6),
    ],
    parts: {
      "left leg": limb("denim", "M134 168 124 202"),
      "right leg": limb("denim", "M150 168 160 202"),
      "left foot": [path("sun", "M130 213H107q-1-13 15-13 9 0 8 13z")],
      "right foot": [path("sun", "M154 213h23q1-13-15-13-9 0-8 13z")],
      "left arm": limb("sleeve", "M128 130 102 148"),
      "right arm": limb("sleeve", "M156 130 184 112"),
      "left hand": [oval("sun", 97, 151, 8.5)],
      "right hand": [oval("sun", 188, 108, 8.5)],
      torso: [
        path("tomato", "M124 128q0-12 18-12t18 12l2 38q0 6-6 6h-28q-6 0-6-6z"),
        path("stripe", "M127 141h30M126.5 155h31"),
      ],
      head: [
        oval("skin", 142, 96, 24),
        path("sky", "M119 89q2-20 23-20t23 20q-23-8-46 0z"),
        oval("sun", 142, 66, 5.5),
        oval("ink bare", 133, 98, 2.6, 3.2),
        oval("ink bare", 151, 98, 2.6, 3.2),
        ...cheeks(142, 106, 14),
        path("line", "M136 107q6 7 12 0"),
      ],
    },
  },
  snowman: {
    scenery: [
      path("line", "M25 238V218"),
      path("grass", "M25 160l14 28h-7l13 32H5l13-32h-7z"),
      path("ice", "M8 250Q20 228 70 230T150 230Q200 228 212 250Z"),
      ...[[28, 44], [190, 30], [200, 178], [22, 128], [168, 66]].map(([x, y]) =>
        path("flake", `M${x} ${y - 7}v14M${x - 6} ${y - 3.5}l12 7M${x + 6} ${y - 3.5}l-12 7`),
      ),
    ],
    parts: {
      base: [oval("snow", 110, 198, 52, 44)],
      "left arm": [path("twig", "M78 132 42 106M54 115l-16 3M54 115l-2-17")],
      "right arm": [path("twig", "M142 132l36-26M166 115l16 3M166 115l2-17")],
      body: [oval("snow", 110, 136, 39, 35)],
      head: [oval("snow", 110, 82, 30, 28), ...cheeks(110, 89, 19), path("line", "M101 95q9 8 18 0")],
      hat: [path("ink", "M92 56l-2-34h40l-2 34z"), path("tomato", "M91.5 46h37l-.5 10h-36z"), ...limb("felt thin", "M82 58h56")],
      eyes: openEyes,
      nose: [path("carrot", "M109 81l24 6-24 4q-5-5 0-10z")],
      scarf: [...limb("sleeve", "M128 114l6 26"), ...limb("sleeve", "M88 108q22 13 44 0")],
      buttons: [oval("ink bare", 110, 136, 4), oval("ink bare", 110, 153, 4), oval("ink bare", 110, 188, 4)],
    },
  },
};
const figure = byId("drawing");
let drawn = [];

export function drawDrawing({ drawing }, live) {
  figure.hidden = !drawing;
  if (figure.hidden || !changed(figure, drawing)) return;
  const { kind, parts, all } = drawing;
  const picture = PICTURES[kind];
  const layers = Object.entries(picture.parts).filter(([name]) => parts.includes(name));
  // A snowman sleeps until its eyes are drawn. Six parts leave no turn for them, so then it starts awake.
  const ownEyes = kind !== "snowman" || parts.includes("eyes") ? [] : all.includes("eyes") ? closedEyes : openEyes;
  const groups = layers.map(([name, shapes]) => {
    const extra = name === "head" ? ownEyes : [];
    return svg("g", { "data-part": name }, ...[...shapes, ...extra].map((shape) => shape()));
  });
  const label = `${kind === "snowman" ? "A snowman" : "A gallows"}, with ${parts.join(", ") || "nothing"} drawn`;
  const scenery = picture.scenery.map((shape) => shape());
  figure.replaceChildren(svg("svg", { viewBox: "0 0 220 254", role: "img", "aria-label": label }, ...scenery, ...groups));
  figure.append(chances(all.length - parts.length, all.length));
  for (const group of groups.filter((group) => live && !drawn.includes(group.dataset.part))) {
    animate(group, { opacity: [0, 1], transform: ["scale(.4)", "scale(1)"] }, { duration: 350 });
  }
  drawn = parts;
}

function chances(left, all) {
  const pips = Array.from({ length: all }, (_, index) => html("i", { class: index < left ? "left" : "" }));
  const words = `${left || "No"} ${left === 1 ? "chance" : "chances"} left`;
  return html("figcaption", {}, html("span", { class: "pips" }, ...pips), words);
}
