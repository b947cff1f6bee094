// The review: a lesson's words, who solved them and what went wrong.

import { byId, html, onTap } from "./dom.js";
import { send } from "./link.js";
import { closeSheet, showSheet } from "./sheet.js";

const get = (address) => fetch(address).then((response) => response.json());

/** `button` makes a button that the host has described. Lessons are counted back from 1, the last. */
export async function openReview(button, lesson = 1) {
  const waiting = html("p", { role: "status" }, "Looking back…");
  showSheet("Review", "review", waiting);
  const [review, practice] = await Promise.all([`review.json?lesson=${lesson}`, "sheets/practice"].map(get)).catch(() => []);
  if (!waiting.checkVisibility()) return;
  if (!review) {
    waiting.textContent = "The host did not answer. Check that it is running, and try again.";
    return;
  }
  const { title, summary, headings, rows, lessons } = review;
  const choice = html("select", { id: "lesson", "aria-label": "Lesson" }, ...lessons.map((label) => html("option", {}, label)));
  choice.selectedIndex = lesson - 1;
  choice.addEventListener("change", async () => {
    await openReview(button, choice.selectedIndex + 1);
    byId("lesson")?.focus();
  });
  const download = (form) => html("a", { href: `review.${form.toLowerCase()}?lesson=${lesson}`, download: "" }, `Download ${form}`);
  const again = rows.some((row) => row.missed) ? waysToPractise(review.again, lesson === 1, practice.buttons.map(button)) : [];
  showSheet(
    title,
    "review",
    html("div", { class: "lesson" }, html("p", { class: "count", role: "status" }, summary), lessons.length > 1 && choice),
    rows.length && html("div", { class: "sheet-scroll", tabindex: 0, role: "group", "aria-label": "The words" }, table(headings, rows)),
    rows.length && html("div", { class: "actions" }, download("CSV"), download("PDF"), ...again),
  );
}

/** From the set-up page, a lesson's players can play its list again. In a game, the list is the one being played. */
function waysToPractise(fields, isLast, inGame) {
  if (byId("setup").hidden) return isLast ? inGame : [];
  if (!fields.pack && !isLast) return [];
  const start = () => {
    closeSheet();
    send("setup", JSON.stringify(fields));
  };
  return [onTap(html("button", { class: "leading" }, "Play the missed words"), start)];
}

function table(headings, rows) {
  const cell = (text, column) => html("td", text === headings[column] ? {} : { "data-heading": headings[column] }, text);
  return html(
    "table",
    {},
    html("thead", {}, html("tr", {}, ...headings.map((heading) => html("th", { scope: "col" }, heading)))),
    html("tbody", {}, ...rows.map((row) => html("tr", { class: row.missed ? "missed" : "" }, ...row.cells.map(cell)))),
  );
}
