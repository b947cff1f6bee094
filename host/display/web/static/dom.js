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

export const rem = () => parseFloat(getComputedStyle(document.documentElement).fontSize);

/** Shrinks the style sheet's font size, down to `smallest` rem, until everything fits in `box`. Returns whether it does. */
export function fit(box, smallest, spills = overflows) {
  box.style.fontSize = "";
  if (!spills(box)) return true;
  const fitsAt = (size) => {
    box.style.fontSize = `${size}rem`;
    return !spills(box);
  };
  let largest = parseFloat(getComputedStyle(box).fontSize) / rem();
  smallest = Math.min(smallest, largest);
  while (largest > smallest * 1.03) {
    const size = (largest + smallest) / 2;
    if (fitsAt(size)) smallest = size;
    else largest = size;
  }
  return fitsAt(smallest);
}

/** For a box that is as tall as its text, whose glyphs may stick out of a tight line at any size. */
export const fitWidth = (box, smallest) => fit(box, smallest, tooWide);

export const windowSize = () => [innerWidth, innerHeight];

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Every animation goes through here. Each ends, and moves only what needs no repainting. */
export function animate(element, frames, timing) {
  return stillness.matches ? null : element.animate(frames, { easing: "ease-out", fill: "backwards", ...timing });
}

/** Unless the button `repeats`, a second tap is ignored: by then it may be the next player's, or say something else. */
export function onTap(element, act, { repeats = false } = {}) {
  element.addEventListener("click", (event) => {
    // Left focused, the button would be pressed again by the space bar, which is for talking.
    if (event.detail) element.blur();
    if (repeats || event.detail < 2) act();
  });
  return element;
}
