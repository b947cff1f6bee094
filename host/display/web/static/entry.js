// The two fields: one for any typed line, and a masked one that takes its place while a secret is wanted.

import { byId, changed, onTap } from "./dom.js";
import { say, send } from "./link.js";

const line = byId("line");
const secret = byId("secret");
const HINTS = { solution: "Type the answer", players: "Names: Ann, Bob", positions: "Tap or type the numbers" };
const field = () => (secret.hidden ? line : secret);
const TYPING_GAP_MS = 1500;
const STILL_TYPING_MS = 1000;
let spelling = false;
let toldHostAt = -Infinity;
let lastSecretKey = -Infinity;

export function drawEntry({ game, expecting, paused, can_say: canSay }) {
  const masked = expecting === "secret";
  if (masked === secret.hidden) {
    const focused = document.activeElement === field();
    if (secret.value) lastSecretKey = performance.now();
    [line.hidden, secret.hidden] = [masked, !masked];
    line.value = secret.value = "";
    if (focused) field().focus();
  }
  // What was spelled or picked belongs to the moment that asked for it.
  if (changed(line, expecting) && (spelling || line.dataset.offered === line.value)) line.value = "";
  spelling = !paused && (canSay.includes("<answer>") || canSay.includes("<secret>"));
  line.placeholder = HINTS[expecting] ?? (game ? "Type a move" : "Or type here");
  byId("space").hidden = byId("erase").hidden = !spelling;
  byId("entry").classList.toggle("wanted", spelling || (!paused && expecting in HINTS));
}

/** Holds a player's clock while they spell, as typing at the terminal does. The text itself is not sent. */
function stillTyping() {
  if (performance.now() - toldHostAt < STILL_TYPING_MS) return;
  toldHostAt = performance.now();
  send("typing");
}

function write(text) {
  field().value = text;
  stillTyping();
}

export function pressLetter(letter, isSecondTap) {
  if (spelling) write(field().value + letter);
  else if (!isSecondTap) say(letter);
}

/** Puts a line in the field, for the table to check and send. */
export function offer(text) {
  line.value = line.dataset.offered = text;
}

byId("entry").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = field().value.trim();
  if (text && send(secret.hidden ? "line" : "secret", text)) field().value = "";
});
byId("entry").addEventListener("input", stillTyping);
onTap(byId("send"), () => {});
onTap(byId("space"), () => write(`${field().value} `), { repeats: true });
onTap(byId("erase"), () => write(field().value.slice(0, -1)), { repeats: true });

addEventListener("keydown", (event) => {
  if (byId("sheet").open || event.ctrlKey || event.metaKey || event.altKey) return;
  const onButton = event.target instanceof HTMLButtonElement;
  if (performance.now() - lastSecretKey < TYPING_GAP_MS && event.key !== "Tab") {
    // The game moved on under a setter who was typing, and the rest of the secret must not appear in the open field.
    event.preventDefault();
    lastSecretKey = event.key === "Enter" ? -Infinity : performance.now();
  } else if (event.key === "Escape") {
    field().value = "";
  } else if (event.key === " " && !onButton && !field().value) {
    event.preventDefault();
    if (!event.repeat) send("talk");
  } else if (onButton ? /^\S$/u.test(event.key) : /^(.|Enter|Backspace)$/u.test(event.key)) {
    field().focus();
  }
});
