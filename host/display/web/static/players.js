import { byId, changed, fitWidth, html, windowSize } from "./dom.js";

const SHORT_NAME = 16;
const list = byId("players");

export function drawPlayers({ players, expecting }) {
  byId("scores").hidden = !players;
  byId("standings").hidden = expecting !== "over";
  if (!players || !changed(list, players, byId("wheel").hidden, windowSize())) return;
  const roomy = players.length <= 4;
  list.className = roomy ? "roomy" : "";
  byId("scores").className = players.some(({ name }) => name.length > SHORT_NAME) ? "wide" : "";
  list.replaceChildren(...players.map(card));
  for (const line of list.querySelectorAll(".name, .figures")) {
    const smallest = Number(getComputedStyle(line).getPropertyValue("--smallest")) || 0.4;
    line.classList.toggle("cut", !fitWidth(line, smallest));
  }
}

function card({ name, score, bank, tokens, acting, role, rank }) {
  const marker = rank
    ? html("span", { class: "rank" }, `${rank}`)
    : html("span", { class: "pointer" }, acting && html("span", { class: "unseen" }, "To play:"));
  const figures = html(
    "p",
    { class: "figures" },
    html("b", {}, score),
    tokens > 0 && html("span", { class: "token" }, `${tokens} free`, html("span", {}, tokens > 1 ? " spins" : " spin")),
    role && html("span", { class: "role" }, role),
    bank && html("span", { class: "bank" }, html("small", {}, "bank "), bank),
  );
  const details = html("div", {}, html("p", { class: "name" }, html("bdi", {}, name)), figures);
  return html("li", { class: acting || role === "winner" ? "player lit" : "player" }, marker, details);
}
