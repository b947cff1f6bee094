// The review: the evening's words, who solved them and what went wrong.

import { html } from "./dom.js";
import { showSheet } from "./sheet.js";

const get = (address) => fetch(address).then((response) => response.json());

export async function openReview(button) {
  const waiting = html("p", { role: "status" }, "Looking back…");
  showSheet("Review", "review", waiting);
  const [review, practice] = await Promise.all(["review.json", "sheets/practice"].map(get)).catch(() => []);
  if (!waiting.checkVisibility()) return;
  if (!review?.rows.length) {
    waiting.textContent = review?.summary ?? "The host did not answer. Check that it is running, and try again.";
    return;
  }
  const { title, summary, headings, rows } = review;
  const missed = rows.some((row) => row.missed);
  const cell = (text, column) => html("td", text === headings[column] ? {} : { "data-heading": headings[column] }, text);
  const table = html(
    "table",
    {},
    html("thead", {}, html("tr", {}, ...headings.map((heading) => html("th", { scope: "col" }, heading)))),
    html("tbody", {}, ...rows.map((row) => html("tr", { class: row.missed ? "missed" : "" }, ...row.cells.map(cell)))),
  );
  const download = (form) => html("a", { href: `review.${form.toLowerCase()}`, download: "" }, `Download ${form}`);
  showSheet(
    title,
    "review",
    html("p", { class: "count", role: "status" }, summary),
    html("div", { class: "sheet-scroll", tabindex: 0, role: "group", "aria-label": "The words" }, table),
    html("div", { class: "actions" }, download("CSV"), download("PDF"), ...(missed ? practice.buttons.map(button) : [])),
  );
}
