// A pad of digits or letters, which asks for the part of a line that the player supplies.

import { html, onTap } from "./dom.js";
import { closeSheet, showSheet } from "./sheet.js";

const LONGEST_ENTRY = 150;
const KEYS = { digits: "1234567890", numbers: "1234567890", letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZ" };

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
