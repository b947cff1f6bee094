// The two fields: one for any typed line, and a masked one that takes its place while a secret is wanted.

import { byId, changed, fit, onTap } from "./dom.js";
import { send } from "./link.js";

const form = byId("entry");
const line = byId("line");
const secret = byId("secret");
const draft = byId("draft");
const HINTS = { solution: "Type the answer", positions: "Tap or type the numbers" };
const field = () => (secret.hidden ? line : secret);
const TYPING_GAP_MS = 1500;
const STILL_TYPING_MS = 1000;
let spelling = false;
let offered = null;
let toldHostAt = -Infinity;
let lastSecretKey = -Infinity;

export function drawEntry({ game, expecting, paused, picking, spelling: spells, moment }) {
  const masked = expecting === "secret";
  if (masked === secret.hidden) {
    const focused = document.activeElement === field();
    if (secret.value) lastSecretKey = performance.now();
    [line.hidden, secret.hidden] = [masked, !masked];
    line.value = secret.value = "";
    if (focused) field().focus();
  }
  // What was spelled or picked belongs to the moment that asked for it.
  if (changed(line, moment) && (spelling || offered)) line.value = "";
  // A pause or a question takes the ticks off the board, so their numbers go too.
  if (offered && !picking) line.value = "";
  spelling = Boolean(spells);
  line.placeholder = HINTS[expecting] ?? (game ? "Type a move" : "Or type here");
  byId("space").hidden = byId("erase").hidden = byId("digits").hidden = !spelling;
  if (!spelling) showDigits(false);
  form.classList.toggle("wanted", spelling || (!paused && expecting in HINTS));
  edited();
}

/** Whatever mirrors the field follows it: the answer in large type, and the ticks on the board. */
function edited() {
  if (offered && line.value !== offered.text) {
    offered.withdraw();
    offered = null;
  }
  draft.hidden = !(spelling && line.value);
  byId("words").classList.toggle("drafting", !draft.hidden);
  draft.textContent = draft.hidden ? "" : line.value;
  if (!draft.hidden) fit(draft, 0.7);
}

/** Holds a player's clock while they spell, as typing at the terminal does. The text itself is not sent. */
function stillTyping() {
  if (performance.now() - toldHostAt < STILL_TYPING_MS) return;
  toldHostAt = performance.now();
  send("typing");
}

function fill(text) {
  field().value = text;
  field().scrollLeft = field().scrollWidth;
  edited();
}

function write(text) {
  fill(text.slice(0, field().maxLength));
  stillTyping();
}

function showDigits(shown) {
  byId("digits").setAttribute("aria-pressed", shown);
  byId("chart").classList.toggle("digits", shown);
}

/** Returns whether the key was wanted for spelling. */
export function spell(character) {
  if (spelling) write(field().value + character);
  return spelling;
}

/** Puts a line in the field, for the table to check and send. `withdraw` is called once it is there no longer. */
export function offer(text, withdraw) {
  offered = { text, withdraw };
  fill(text);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const text = field().value.trim();
  if (text && send(secret.hidden ? "line" : "secret", text)) fill("");
});
form.addEventListener("input", () => {
  edited();
  stillTyping();
});
onTap(byId("send"), () => {});
onTap(byId("space"), () => write(`${field().value} `), { repeats: true });
onTap(byId("erase"), () => write(field().value.slice(0, -1)), { repeats: true });
onTap(byId("digits"), () => showDigits(!byId("chart").classList.contains("digits")), { repeats: true });

addEventListener("keydown", (event) => {
  const elsewhere = byId("sheet").open || event.target.matches?.("#setup :is(input, select)");
  if (elsewhere || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const onButton = event.target instanceof HTMLButtonElement;
  if (performance.now() - lastSecretKey < TYPING_GAP_MS && event.key !== "Tab") {
    // The game moved on under a setter who was typing, and the rest of the secret must not appear in the open field.
    event.preventDefault();
    lastSecretKey = event.key === "Enter" ? -Infinity : performance.now();
  } else if (event.key === "Escape") {
    fill("");
  } else if (event.key === " " && !onButton && !field().value) {
    event.preventDefault();
    if (!event.repeat) send("talk");
  } else if (onButton ? /^\S$/u.test(event.key) : /^(.|Enter|Backspace)$/u.test(event.key)) {
    field().focus();
  }
});
