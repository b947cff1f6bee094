// The host describes each button: it sends a line, asks for part of one on a pad, or opens a sheet of more buttons or the review.

import { html, onTap } from "./dom.js";
import { say } from "./link.js";
import { openPad } from "./pad.js";
import { openReview } from "./review.js";
import { closeSheet, showSheet } from "./sheet.js";

export function button({ label, hint, leads, repeats, name, ...action }) {
  if (hint) return html("span", { class: "hint" }, hint);
  const element = html("button", { class: leads ? "leading" : "" }, html("bdi", {}, label));
  if (name) element.setAttribute("aria-label", name);
  if (!action.line) element.setAttribute("aria-haspopup", "dialog");
  return onTap(element, () => press(action), { repeats });
}

export function press({ line, pad, sheet: inner, fetches, review }) {
  if (pad) return openPad(pad, (text) => say(pad.before + text + pad.after));
  if (inner) return openSheet(inner);
  if (fetches) return fetchSheet(fetches);
  if (review) return openReview(button);
  closeSheet();
  say(line);
}

/** If the host has stopped, the page already says so. */
async function fetchSheet(name) {
  const answer = await fetch(`sheets/${name}`).catch(() => null);
  if (answer?.ok) openSheet(await answer.json());
}

function openSheet({ title, look, groups }) {
  const sections = groups.map((group) =>
    html("section", {}, group.title && html("h3", {}, group.title), html("div", {}, ...group.buttons.map(button))),
  );
  showSheet(title, look, ...sections);
}
