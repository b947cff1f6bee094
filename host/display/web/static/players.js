import { byId, changed, fitWidth, html, windowSize } from "./dom.js";

const SHORT_NAME = 16;
const list = byId("players");

export function drawPlayers({ players, expecting, game }) {
  byId("scores").hidden = !players;
  byId("standings").hidden = expecting !== "over";
  if (!players || !changed(list, players, windowSize())) return;
  const roomy = players.length <= 4;
  list.className = roomy ? "roomy" : "";
  byId("scores").className = players.some(({ name }) => name.length > SHORT_NAME) ? "wide" : "";
  list.replaceChildren(...players.map(card));
  for (const name of list.querySelectorAll(".name")) fitWidth(name, roomy ? 2.2 : 1.55, 0.6);
  const largest = game === "wheel" ? (roomy ? 2.8 : 1.8) : roomy ? 1.8 : 1.4;
  for (const figures of list.querySelectorAll(".figures")) fitWidth(figures, largest, 0.6);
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
