// The number pad, and the list of everything else that can be asked of the host.

import { byId, capitalized, html, onTap } from "./dom.js";
import { say } from "./link.js";

const MOST_SHORTCUTS = 24;
const LONGEST_ENTRY = 150;
const sheet = byId("sheet");
let pressKey = null;

export const closeSheet = () => sheet.close();

function open(title, ...children) {
  byId("sheet-title").textContent = title;
  byId("sheet-body").replaceChildren(...children.filter(Boolean));
  if (!sheet.open) sheet.showModal();
}

function finish(line) {
  closeSheet();
  say(line);
}

const button = (name, act, attributes = {}) => onTap(html("button", attributes, name), act);

export function openPad({ title, shortcuts = [], several = false, line = (numbers) => numbers }) {
  const shown = html("output", { "aria-label": "Number" });
  const enter = (key) => {
    const text = shown.textContent;
    if (/^\d$/.test(key) && text.length < LONGEST_ENTRY) shown.textContent += key;
    else if (key === "Backspace") shown.textContent = text.replace(/(, |.)$/, "");
    else if (key === "," && several && /\d$/.test(text)) shown.textContent += ", ";
    else if (key === "Enter" && text) finish(line(text.replace(/, $/, "")));
    shown.scrollLeft = shown.scrollWidth;
  };
  const key = (name, pressed = name, look = "") =>
    onTap(html("button", { class: look }, name), () => enter(pressed), { repeats: pressed !== "Enter" });
  const ok = key("OK", "Enter", "leading");
  const keys = [...[..."123456789"].map((digit) => key(digit)), key("Erase", "Backspace", "word"), key("0"), ok];
  const amounts = shortcuts.slice(0, MOST_SHORTCUTS).map((amount) => button(`${amount}`, () => finish(line(`${amount}`))));
  open(
    title,
    amounts.length > 0 && html("div", { class: "shortcuts" }, ...amounts),
    html("div", { class: "pad" }, shown, ...keys, several && key("Next word", ",", "word wide")),
  );
  pressKey = enter;
  ok.focus();
}

export function openMore({ game, answers, players }) {
  const asks = ["repeat", "board", "letters", "score", "help", "skip this puzzle", "quit"];
  const pad = (name, details) => button(`${name}…`, () => openPad({ title: name, ...details }));
  const ofBooklet = [
    pad("Card number", { line: (number) => `card ${number}` }),
    pad("Word lengths", { several: true, line: (numbers) => `lengths ${numbers}` }),
  ];
  const disputes = players.map(({ name }) => {
    const money = (verb, title, line) => button(`${verb}…`, () => openPad({ title, line }), { "aria-label": title });
    return html(
      "li",
      {},
      html("bdi", {}, name),
      button("Turn", () => finish(`it's ${name}'s turn`), { "aria-label": `Turn to ${name}` }),
      game === "wheel" && money("Give", `Give to ${name}`, (amount) => `give ${name} ${amount}`),
      game === "wheel" && money("Take", `Take from ${name}`, (amount) => `take ${amount} from ${name}`),
    );
  });
  const commands = asks.map((line) => button(capitalized(line), () => finish(line)));
  pressKey = null;
  open(
    "Ask the host",
    html("div", { class: "commands" }, ...commands, ...(answers === "booklet" ? ofBooklet : [])),
    html("ul", { class: "disputes", "aria-label": "Settle a dispute" }, ...disputes),
  );
}

addEventListener("keydown", (event) => {
  const pressesButton = event.key === "Enter" && event.target instanceof HTMLButtonElement;
  if (sheet.open && !pressesButton) pressKey?.(event.key);
});
onTap(byId("sheet-close"), closeSheet);
sheet.addEventListener("click", (event) => {
  const { left, right, top, bottom } = sheet.getBoundingClientRect();
  const outside = event.x < left || event.x > right || event.y < top || event.y > bottom;
  if (event.target === sheet && outside && event.detail === 1) closeSheet();
});
