// The players' cards, and the evening's tally.

import { button } from "./buttons.js";
import { byId, changed, fitWidth, html, windowSize } from "./dom.js";

const SHORT_NAME = 16;
const MOST_IN_A_COLUMN = 6;
const list = byId("players");

export function drawPlayers({ players, expecting, tally }) {
  drawTally(tally);
  byId("scores").hidden = !players;
  byId("standings").hidden = !["over", "goodbye"].includes(expecting);
  byId("standings").textContent = expecting === "over" ? "Final standings" : "Standings";
  if (!players || !changed(list, players, byId("wheel").hidden, windowSize())) return;
  const looks = {
    wide: players.some(({ name }) => name.length > SHORT_NAME),
    teams: players.some(({ point }) => point),
    many: players.length > MOST_IN_A_COLUMN,
  };
  for (const [look, applies] of Object.entries(looks)) byId("scores").classList.toggle(look, applies);
  list.className = players.length <= 4 ? "roomy" : "";
  list.replaceChildren(...players.map(card));
  for (const line of list.querySelectorAll(".name, .figures")) {
    const smallest = Number(getComputedStyle(line).getPropertyValue("--smallest")) || 0.4;
    line.classList.toggle("cut", !fitWidth(line, smallest));
  }
}

function card({ name, score, bank, tokens, wild_cards: wildCards, acting, role, rank, point, is_host: isHost }) {
  const marker = rank
    ? html("span", { class: "rank" }, `${rank}`)
    : html("span", { class: "pointer" }, acting && html("span", { class: "unseen" }, "To play:"));
  const token = (count, word, noun) =>
    count > 0 && html("span", { class: `token ${word}` }, `${count} ${word}`, html("span", {}, ` ${noun}${count > 1 ? "s" : ""}`));
  const figures = html(
    "p",
    { class: "figures" },
    html("b", {}, score),
    token(tokens, "free", "spin"),
    token(wildCards, "wild", "card"),
    role && html("span", { class: "role" }, role),
    bank && html("span", { class: "bank" }, html("small", {}, "bank "), bank),
  );
  const details = html("div", {}, html("p", { class: "name" }, html("bdi", {}, name)), figures);
  const award = point && button(point);
  award?.classList.add("point");
  return html("li", { class: `player${acting || role === "winner" ? " lit" : ""}${isHost ? " host" : ""}` }, marker, details, award);
}

function drawTally(tally) {
  const line = byId("tally");
  line.hidden = !tally.length;
  if (!changed(line, tally, windowSize()) || line.hidden) return;
  const entries = tally.map(([name, wins]) => html("span", {}, html("bdi", {}, name), " ", html("b", {}, wins)));
  line.replaceChildren(html("b", {}, "Games won"), ...entries);
  line.classList.remove("wrapped");
  line.classList.toggle("wrapped", !fitWidth(line, 0.9));
}
