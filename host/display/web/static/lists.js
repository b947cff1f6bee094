// A list of one's own: pasted or from a file, looked over and kept. No word is shown until that is asked for.

import { html, onTap } from "./dom.js";
import { closeSheet, showSheet } from "./sheet.js";

const ROWS_AT_ONCE = 100;
const UNREACHED = { error: "The list did not reach the host. Check that it is running, and try again." };
// It is kept, so that closing the sheet by mistake loses nothing.
const words = html("textarea", { "aria-label": "Words", placeholder: "Paste or type the words, one on each line", spellcheck: "false" });
let largest, use, forget;
// The list in hand: its content or its name, how it is read, and what has been mended.
let list;
// Shows that list again, if the sheet was closed before it was kept.
let resume;

/** `kept` and `removed` are each given the name of a pack. */
export function openList(largestFile, kept, removed) {
  [largest, use, forget] = [largestFile, kept, removed];
  (resume ?? askForList)();
}

const action = (label, act, look = "") => onTap(html("button", { type: "button", class: look }, label), act);
const actions = (...children) => html("div", { class: "actions" }, ...children);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const alertOf = (error) => error && html("p", { class: "error", role: "alert" }, error);
const show = (...children) => showSheet("Your own list", "own-list", ...children);
const ask = (question, back, ...choices) => show(html("p", { role: "status" }, question), actions(action("Back", back), ...choices));

/** `replaced` is the name of the kept list that the new one is to replace, if any. */
function askForList(error, replaced) {
  resume = null;
  const start = (source) => read({ ...source, name: replaced, if_taken: replaced && "replace" });
  const chooser = html("input", { type: "file", hidden: "" });
  chooser.addEventListener("change", () => start({ content: chooser.files[0], file: chooser.files[0].name }));
  const kept = html("div", { class: "kept", role: "group", "aria-label": "Lists that you have kept", hidden: "" });
  show(
    alertOf(error),
    replaced && html("p", {}, `These words will replace ${replaced}.`),
    words,
    chooser,
    actions(action("Choose a file…", () => chooser.click()), action("Read the words", () => start({ content: new Blob([words.value]) }), "leading")),
    kept,
  );
  words.focus();
  request({ action: "names" }).then(({ names = [] }) => {
    kept.append(html("b", {}, "Kept:"), ...names.map((name) => action(name, () => offerChanges(name))));
    kept.hidden = !names.length || Boolean(replaced);
  });
}

function offerChanges(name) {
  const remove = () => send({ action: "remove", kept: name }, () => (forget(name), askForList()), askForList);
  ask(
    `What would you like to do with ${name}?`,
    () => askForList(),
    action("Remove it…", () => ask(`Remove ${name}? It cannot be brought back.`, () => offerChanges(name), action("Remove it", remove))),
    action("Replace it…", () => askForList("", name)),
    action("Open it", () => read({ kept: name }), "leading"),
  );
}

function read(source) {
  const replaced = source.if_taken && source.name;
  send(source, (reply) => {
    const ways = reply.choices?.map(([label, reading]) => action(label, () => read({ ...source, reading }), "leading"));
    if (ways) return ask(reply.question, () => askForList("", replaced), ...ways);
    list = { ...source, changes: {}, name: source.name ?? (source.kept || source.file ? reply.name.slice(0, 50) : "My list") };
    sumUp(reply, source);
  }, (error) => askForList(error, replaced));
}

function sumUp(summary, source, error) {
  const { count, doubtful, remarks } = summary;
  const again = (resume = (error) => sumUp(summary, source, error));
  const remark = ({ text, otherwise }) =>
    html("li", {}, html("span", {}, text), otherwise && action(otherwise[0], () => read({ ...source, reading: otherwise[1] })));
  const lookOver = () => send({ ...list, action: "show" }, (reply) => showWords(reply, again), again);
  const mended = Object.keys(list.changes).length;
  show(
    alertOf(error),
    html("p", { class: "count", role: "status" }, `${counted(count, "puzzle")} ${count === 1 ? "was" : "were"} read.`),
    remarks.length > 0 && html("ul", { class: "scrolls", tabindex: 0, "aria-label": "What was assumed" }, ...remarks.map(remark)),
    html(
      "p",
      { class: "look" },
      html("span", {}, mended ? `You have changed ${counted(mended, "line")}.` : doubtful ? `Please check ${counted(doubtful, "line")}.` : "", " The words stay hidden until you ask."),
      action("Look over the words", lookOver, doubtful && !mended ? "leading" : ""),
    ),
    keepForm(action("Back", () => askForList()), again),
  );
}

function showWords(reply, hide, error) {
  const rows = html("ol", { class: "scrolls entries", "aria-label": "The words" });
  const more = action("Show more", addRows);
  const end = html("li", { class: "end" }, more, reply.more > 0 && `${counted(reply.more, "more line")} cannot be shown here.`);
  function addRows() {
    end.remove();
    rows.append(...reply.entries.slice(rows.children.length, rows.children.length + ROWS_AT_ONCE).map(wordRow));
    more.hidden = rows.children.length === reply.entries.length;
    if (!more.hidden || reply.more) rows.append(end);
  }
  const faulty = reply.entries.findIndex(({ place }) => error?.toLowerCase().startsWith(`${place}:`));
  do addRows();
  while (!more.hidden && rows.children.length <= faulty + 1);
  show(alertOf(error), rows, keepForm(action("Hide the words", () => hide()), (error) => showWords(reply, hide, error)));
  rows.children[faulty]?.firstChild.focus();
}

function wordRow({ id, place, written, why, ...read }) {
  const now = list.changes[id] ?? read;
  const row = html("li", { class: why ? "doubtful" : "" });
  const toggle = onTap(html("button", { type: "button" }), () => change({ played: !now.played }), { repeats: true });
  const change = (edit) => {
    if (edit) list.changes[id] = Object.assign(now, edit);
    row.classList.toggle("dropped", !now.played);
    toggle.textContent = now.played ? "Drop" : "Play it";
    toggle.ariaLabel = `${toggle.textContent}: ${place}`;
  };
  const field = (key, label, maxlength) => {
    const input = html("input", { class: key, "aria-label": `${label}: ${place}`, placeholder: label, maxlength, autocomplete: "off" });
    input.value = now[key];
    input.addEventListener("input", () => change({ [key]: input.value, played: true }));
    return input;
  };
  change();
  row.append(field("answer", "Word", 200), field("meaning", "Meaning", 300), toggle);
  if (why) row.append(html("small", {}, `${place[0].toUpperCase()}${place.slice(1)}`, written && ", ", written && html("q", {}, written), `: ${why}.`));
  return row;
}

/** `again` shows the present view once more, with an error if there is one. */
function keepForm(back, again) {
  const name = html("input", { maxlength: 50, required: "", autocomplete: "off" });
  name.value = list.name;
  name.addEventListener("input", () => Object.assign(list, { name: name.value, if_taken: undefined }));
  const keep = (if_taken) =>
    send({ ...list, action: "keep", if_taken }, ({ kept, taken }) => {
      const ways = [action("Keep both", () => keep("keep both")), action("Replace it", () => keep("replace"), "leading")];
      if (taken) return ask(`You already have a list called ${taken}.`, () => again(), ...ways);
      closeSheet();
    }, again);
  const form = html("form", {}, html("label", {}, "Its name", name), actions(back, html("button", { class: "leading" }, "Keep it")));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    keep(list.if_taken);
  });
  return form;
}

/** Neither `then` nor `fail` is called if the sheet has been closed meanwhile. */
async function send(details, then, fail) {
  const waiting = html("p", { role: "status" }, "Reading…");
  show(waiting);
  const reply = await request(details);
  if (reply.kept) {
    resume = null;
    if (details.content) words.value = "";
    use(reply.kept);
  }
  if (!waiting.checkVisibility()) return;
  if (reply.error) fail(reply.error);
  else then(reply);
}

/** One byte over the limit is enough for the host to say that a file is too large. */
function request({ content = new Blob(), ...details }) {
  const exchange = (data) =>
    new Promise((resolve, reject) => {
      const socket = new WebSocket(`ws://${location.host}/list`);
      socket.onopen = () => [JSON.stringify(details), data].forEach((part) => socket.send(part));
      socket.onmessage = (event) => resolve(JSON.parse(event.data));
      socket.onclose = reject;
    });
  return content.slice(0, largest + 1).arrayBuffer().then(exchange).catch(() => UNREACHED);
}
