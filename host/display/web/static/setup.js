// The set-up page. The host describes its fields, and checks what comes back.

import { byId, changed, html, onTap } from "./dom.js";
import { send } from "./link.js";
import { openList } from "./lists.js";
import { openPad } from "./pad.js";

const form = byId("setup");
const names = byId("names");
let setup;
// What the host last offered, and what has been chosen and typed since. It outlasts a reload.
let { offered = {}, chosen = {}, typed = [], kept = [], removed = [] } = JSON.parse(sessionStorage.getItem("setup")) ?? {};

addEventListener("pagehide", () => {
  if (names.children.length) typed = seats();
  sessionStorage.setItem("setup", JSON.stringify({ offered, chosen, typed, kept, removed }));
});

const seatOf = ({ children: [input, child] }) => ({ name: input.value, isChild: child.ariaPressed === "true" });
const seats = () => [...names.children].map(seatOf);
const allFields = () => Object.values(setup.columns).flat();

/** `when` lists, for other fields, the values that they must have. */
const applies = ({ when = {} }) => Object.entries(when).every(([name, values]) => values.includes(chosen[name]));

export function drawSetup(scene) {
  setup = scene.setup;
  form.hidden = !setup;
  byId("stage").hidden = Boolean(setup);
  if (scene.game) [offered, kept, removed] = [{}, [], []];
  if (!setup) return;
  byId("setup-error").textContent = setup.error;
  if (changed(byId("setup-error"), setup.error, scene.caption.reply) && setup.error) form.scrollTop = 0;
  if (!names.children.length) names.append(...typed.map(seat));
  // What is said aloud meanwhile changes its own field, and leaves the rest as they were being edited.
  const { players, children } = setup.values;
  for (const [name, value] of Object.entries(setup.values)) {
    if (JSON.stringify(value) === JSON.stringify(offered[name])) continue;
    offered[name] = chosen[name] = value;
    if (name !== "players" && name !== "children") continue;
    const given = name === "players" ? players : seats().map((each) => each.name);
    names.replaceChildren(...(given.length ? given : ["", ""]).map((each) => seat({ name: each, isChild: children.includes(each) })));
  }
  drawFields();
}

function drawFields() {
  const focused = form.contains(document.activeElement) && document.activeElement.id;
  for (const [column, fields] of Object.entries(setup.columns)) {
    const elements = fields.map((field) => applies(field) && CONTROLS[field.control](settled(field)));
    const holder = byId(`setup-${column}`);
    if (changed(holder, fields, chosen, kept, removed)) holder.replaceChildren(...elements.filter(Boolean));
  }
  drawSeats();
  if (focused) byId(focused)?.focus();
}

/** Leaves out the options that no longer apply, and moves off one that was chosen. */
function settled(field) {
  let options = field.options.filter(applies);
  if (field.control === "packs") {
    // The host learns that a list has been kept or removed only with its next reply.
    const unlisted = kept.filter((name) => !options.some(({ value }) => value === name));
    options = [...options, ...unlisted.map((name) => ({ value: name, label: name }))].filter(({ value }) => !removed.includes(value));
  }
  if (field.control !== "pad" && !options.some(({ value }) => value === chosen[field.name])) {
    chosen[field.name] = options[0].value;
  }
  return { ...field, options };
}

function choose(name, value) {
  chosen[name] = value;
  for (const field of allFields()) if (field.cleared_by?.includes(name)) chosen[field.name] = null;
  drawFields();
}

const CONTROLS = {
  radios({ name, title, options }) {
    const radios = options.map(({ value, label, note }) => {
      const input = html("input", { type: "radio", name, id: `setup-${name}-${value}` });
      input.checked = value === chosen[name];
      input.addEventListener("change", () => choose(name, value));
      return html("label", { "data-value": value }, input, html("b", {}, label), note && html("small", {}, note));
    });
    return html("fieldset", { "data-field": name }, html("legend", {}, title), html("div", {}, ...radios));
  },
  list({ name, title, options }) {
    const select = html("select", { id: `setup-${name}` }, ...options.map(({ label }) => html("option", {}, label)));
    select.selectedIndex = options.findIndex(({ value }) => value === chosen[name]);
    select.addEventListener("change", () => choose(name, options[select.selectedIndex].value));
    return row(title, select);
  },
  packs(field) {
    const use = (name) => {
      [kept, removed] = [[...new Set([...kept, name])], removed.filter((other) => other !== name)];
      choose(field.name, name);
    };
    const forget = (name) => {
      removed.push(name);
      drawFields();
    };
    const own = html("button", { type: "button", id: "setup-own", "aria-haspopup": "dialog" }, "Your list…");
    const line = CONTROLS.list(field);
    line.append(onTap(own, () => openList(field.largest_file, use, forget)));
    return line;
  },
  tick({ name, title, options: [off, on] }) {
    const input = html("input", { type: "checkbox", id: `setup-${name}` });
    input.checked = chosen[name] === on.value;
    input.addEventListener("change", () => choose(name, (input.checked ? on : off).value));
    return html("label", {}, input, html("b", {}, title), html("small", {}, on.note));
  },
  pad({ name, title, options }) {
    const [none] = options;
    const shown = chosen[name] ?? none.label;
    const opener = html("button", { type: "button", id: `setup-${name}`, "aria-label": `${title}: ${shown}` }, shown);
    const take = (text) => choose(name, text === none.label ? null : text);
    return row(title, onTap(opener, () => openPad({ title, keys: "letters", shortcuts: options.map((o) => o.label) }, take)));
  },
};

const row = (title, control) => html("p", { class: "row", "data-control": control.id }, html("label", { for: control.id }, title), control);

function seat({ name = "", isChild = false } = {}) {
  const input = html("input", { maxlength: setup.longest_name, autocomplete: "off", spellcheck: "false" });
  const remove = html("button", { type: "button", class: "quiet" }, "×");
  const child = html("button", { type: "button", class: "quiet child", "aria-pressed": isChild }, "Under 8");
  const item = html("li", {}, input, child, remove);
  onTap(child, () => (child.ariaPressed = child.ariaPressed !== "true"), { repeats: true });
  input.value = name;
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    // Enter goes on to the next name. Only the Start button starts a game.
    event.preventDefault();
    if (item.nextSibling) item.nextSibling.firstChild.focus();
    else if (input.value.trim()) addSeat();
  });
  onTap(remove, () => {
    item.remove();
    drawSeats();
  });
  return item;
}

const seating = () => setup.seating.find(applies);

function addSeat() {
  if (names.children.length >= seating().most) return;
  names.append(seat());
  drawSeats();
  names.lastChild.firstChild.focus();
}

function drawSeats() {
  const { title, one, most, has_children: hasChildren } = seating();
  byId("setup-who").textContent = title;
  // The names are kept out of sight while the room is one seat, in case it changes its mind.
  names.hidden = !most;
  byId("room-note").hidden = Boolean(most);
  byId("add-seat").textContent = `Add a ${one.toLowerCase()}`;
  byId("add-seat").hidden = names.children.length >= most;
  [...names.children].forEach(({ children: [input, child, remove] }, index) => {
    input.placeholder = input.ariaLabel = `${one} ${index + 1}`;
    child.hidden = !hasChildren;
    child.ariaLabel = `Under 8: ${one.toLowerCase()} ${index + 1}`;
    remove.ariaLabel = `Remove ${one.toLowerCase()} ${index + 1}`;
    remove.disabled = names.children.length === 1;
  });
}

export function submitSetup() {
  const { one, most, has_children: hasChildren } = seating();
  const roomName = setup.values.everyone ? setup.values.players : [];
  const rows = most ? seats().map((row) => ({ ...row, name: row.name.trim() })) : roomName.map((name) => ({ name }));
  const named = rows.filter(({ name }) => name);
  // With no name given, the rows are a head count.
  const seated = named.length ? named : rows.map((row, index) => ({ ...row, name: `${one} ${index + 1}` }));
  const players = seated.map(({ name }) => name);
  const children = seated.filter(({ isChild }) => isChild && hasChildren).map(({ name }) => name);
  const values = Object.fromEntries(allFields().filter(applies).map(({ name }) => [name, chosen[name]]));
  send("setup", JSON.stringify({ ...values, players, children }));
}

form.addEventListener("submit", (event) => event.preventDefault());
onTap(byId("add-seat"), addSeat, { repeats: true });
