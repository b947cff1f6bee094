// The host describes each button: it sends a line, asks for part of one on a pad, or opens a sheet of more buttons or the review.

import { byId, html, onTap } from "./dom.js";
import { say, send } from "./link.js";
import { openReview } from "./review.js";

const LONGEST_ENTRY = 150;
const HOLD_EVERY_MS = 500;
const KEYS = { digits: "1234567890", numbers: "1234567890", letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZ" };
const sheet = byId("sheet");

export const closeSheet = () => sheet.close();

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
  if (review) return openReview();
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

/** `take` is given what was entered. */
export function openPad({ title, keys, shortcuts }, take) {
  const field = html("input", { "aria-label": title, inputmode: "none", maxlength: LONGEST_ENTRY, autocomplete: "off" });
  const finish = (text) => {
    closeSheet();
    take(text);
  };
  const write = (text) => {
    field.value = tidy(text, keys).slice(0, LONGEST_ENTRY);
    field.scrollLeft = field.scrollWidth;
  };
  const key = (label, edit, look = "") => {
    const element = html("button", { type: "button", class: look }, label);
    // The keyboard stays with the field, so that Space and Enter never press a key that was tapped before.
    element.addEventListener("mousedown", (event) => event.preventDefault());
    return onTap(element, () => write(edit(field.value)), { repeats: true });
  };
  const typed = (letter) => (text) => text + (/\S$/.test(text) ? letter.toLowerCase() : letter);
  const form = html(
    "form",
    { class: `pad ${keys}` },
    field,
    ...[...KEYS[keys]].map((letter) => key(letter, typed(letter))),
    keys !== "digits" && key(keys === "numbers" ? "Next word" : "Space", (text) => `${text} `, "word gap"),
    key("Erase", (text) => text.replace(/(, |.)$/u, ""), "word erase"),
    html("button", { class: "leading" }, "OK"),
  );
  field.addEventListener("input", (event) => event.inputType?.startsWith("delete") || write(field.value));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = field.value.replace(/[, ]+$/, "");
    if (text) finish(text);
  });
  const quick = shortcuts.map((text) => onTap(html("button", {}, text), () => finish(text)));
  showSheet(title, keys, quick.length > 0 && html("div", { class: "shortcuts" }, ...quick), form);
  field.focus();
}

function tidy(text, keys) {
  if (keys === "letters") return text.trimStart().replaceAll('"', "");
  return text.replace(/^\D+/, "").replace(/\D+/g, keys === "numbers" ? ", " : "");
}

export function showSheet(title, look, ...children) {
  byId("sheet-title").textContent = title;
  byId("sheet-body").className = look;
  byId("sheet-body").replaceChildren(...children.filter(Boolean));
  if (sheet.open) byId("sheet-close").focus();
  else sheet.showModal();
  hold();
}

/** No clock runs behind a sheet. The host must keep hearing so, and a page that has gone holds nothing up. */
const hold = () => sheet.open && send("hold");
setInterval(hold, HOLD_EVERY_MS);

onTap(byId("sheet-close"), closeSheet);
sheet.addEventListener("click", (event) => {
  const { left, right, top, bottom } = sheet.getBoundingClientRect();
  const outside = event.x < left || event.x > right || event.y < top || event.y > bottom;
  if (event.target === sheet && outside && event.detail === 1) closeSheet();
});
