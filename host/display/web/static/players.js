import { byId, changed, fit, html, windowSize } from "./dom.js";

const list = byId("players");

export function drawPlayers({ players, expecting, game }) {
  byId("scores").hidden = !players;
  byId("standings").hidden = expecting !== "over";
  if (!players || !changed(list, players, windowSize())) return;
  const roomy = players.length <= 4;
  list.className = roomy ? "roomy" : "";
  list.replaceChildren(...players.map(card));
  for (const name of list.querySelectorAll(".name")) fit(name, roomy ? 2.2 : 1.7, 0.6);
  const largest = game === "wheel" ? (roomy ? 2.8 : 2) : roomy ? 1.8 : 1.4;
  for (const figures of list.querySelectorAll(".figures")) fit(figures, largest, 0.6);
}

function card({ name, score, bank, tokens, acting, role, rank, winner }) {
  const marker = rank
    ? html("span", { class: "rank" }, `${rank}`)
    : html("span", { class: "pointer" }, acting && html("span", { class: "unseen" }, "To play:"));
  const figures = html(
    "p",
    { class: "figures" },
    html("b", {}, score),
    tokens > 0 && html("span", { class: "token", role: "img", "aria-label": `Free Spins: ${tokens}` }, `${tokens}`),
    role && html("span", { class: "role" }, role),
    winner && html("span", { class: "role" }, "winner"),
    bank && html("span", { class: "bank" }, html("small", {}, "bank "), bank),
  );
  const details = html("div", {}, html("p", { class: "name" }, html("bdi", {}, name)), figures);
  return html("li", { class: acting || winner ? "player lit" : "player" }, marker, details);
}
