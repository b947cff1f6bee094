// Building and sizing elements. Text only ever enters the page as text.

export const byId = (id) => document.getElementById(id);

export const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter((child) => child || child === 0));
  return element;
}

const drawnFrom = new WeakMap();

/** Whether `element` was last drawn from other data. Redrawing less keeps focus, and spares the host's processor. */
export function changed(element, ...data) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(element) === key) return false;
  drawnFrom.set(element, key);
  return true;
}

const tooWide = (box) => box.scrollWidth > box.clientWidth + 1;

export const overflows = (box) => tooWide(box) || box.scrollHeight > box.clientHeight + 1;

/** Sets the largest font size, in rem, at which everything fits in `box`. */
export function fit(box, largest, smallest, spills = overflows) {
  const fitsAt = (size) => {
    box.style.fontSize = `${size}rem`;
    return !spills(box);
  };
  if (fitsAt(largest)) return;
  while (largest > smallest * 1.03) {
    const size = (largest + smallest) / 2;
    if (fitsAt(size)) smallest = size;
    else largest = size;
  }
  box.style.fontSize = `${smallest}rem`;
}

/** For a box that is as tall as its text, whose glyphs may stick out of a tight line at any size. */
export const fitWidth = (box, largest, smallest) => fit(box, largest, smallest, tooWide);

export const windowSize = () => [innerWidth, innerHeight];

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Every animation goes through here. Each ends, and moves only what needs no repainting. */
export function animate(element, frames, timing) {
  if (!stillness.matches) element.animate(frames, { easing: "ease-out", fill: "backwards", ...timing });
}

/** A second tap is ignored: by then the button may belong to the next player, or say something else. */
export function onTap(element, act, { repeats = false } = {}) {
  element.addEventListener("click", (event) => {
    // Left focused, the button would be pressed again by the space bar, which is for talking.
    if (event.detail) element.blur();
    if (repeats || event.detail < 2) act();
  });
  return element;
}

export const capitalized = (text) => text[0].toUpperCase() + text.slice(1);
