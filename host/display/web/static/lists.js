// A list of one's own, pasted or from a file. The host reads it, and says how it went without repeating a word of it.

import { closeSheet, showSheet } from "./buttons.js";
import { html, onTap } from "./dom.js";

const TITLE = "Your own list";
// It is kept, so that closing the sheet by mistake loses nothing.
const words = html("textarea", { "aria-label": "Words", placeholder: "Paste or type the words, one on each line", spellcheck: "false" });
let largest;
let use;

/** `take` is given the name of the pack that has been kept. */
export function openList(largestFile, take) {
  [largest, use] = [largestFile, take];
  askForList();
}

const action = (label, act, look = "") => onTap(html("button", { type: "button", class: look }, label), act);
const actions = (...children) => html("div", { class: "actions" }, ...children);

function askForList(error) {
  const chooser = html("input", { type: "file", hidden: "" });
  chooser.addEventListener("change", () => read({ content: chooser.files[0], file: chooser.files[0].name }));
  showSheet(
    TITLE,
    "own-list",
    error && html("p", { class: "error", role: "alert" }, error),
    words,
    chooser,
    actions(
      action("Choose a file…", () => chooser.click()),
      action("Read the words", () => read({ content: new Blob([words.value]) }), "leading"),
    ),
  );
  words.focus();
}

async function read(list) {
  const waiting = html("p", { role: "status" }, "Reading…");
  showSheet(TITLE, "own-list", waiting);
  const reply = await request(list).catch(() => ({ error: "The list did not reach the host. Check that it is running, and try again." }));
  if (reply.kept) {
    words.value = "";
    use(reply.kept);
  }
  if (!waiting.checkVisibility()) return;
  if (reply.kept) closeSheet();
  else if (reply.error) askForList(reply.error);
  else if (reply.question) askHowToRead(list, reply);
  else offerToKeep(list, reply);
}

function askHowToRead(list, { question, choices }) {
  const ways = choices.map(([label, reading]) => action(label, () => read({ ...list, reading }), "leading"));
  showSheet(TITLE, "own-list", html("p", { role: "status" }, question), actions(action("Back", () => askForList()), ...ways));
}

function offerToKeep(list, { count, remarks, more }) {
  const remark = ({ text, otherwise }) =>
    html("li", {}, html("span", {}, text), otherwise && action("That is wrong", () => read({ ...list, reading: otherwise })));
  const name = html("input", { maxlength: 50, required: "", autocomplete: "off" });
  name.value = list.file?.replace(/\.\w+$/, "").slice(0, 50) || "My list";
  const form = html(
    "form",
    {},
    html("label", {}, "Its name", name),
    actions(action("Back", () => askForList()), html("button", { class: "leading" }, "Keep it")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    read({ ...list, keep_as: name.value });
  });
  showSheet(
    TITLE,
    "own-list",
    html("p", { class: "count", role: "status" }, count === 1 ? "1 puzzle was read." : `${count.toLocaleString("en")} puzzles were read.`),
    remarks.length > 0 && html("ul", {}, ...remarks.map(remark), more > 0 && html("li", {}, `And ${more} more.`)),
    form,
  );
}

/** One byte over the limit is enough for the host to say that a file is too large. */
async function request({ content, ...details }) {
  const data = await content.slice(0, largest + 1).arrayBuffer();
  const socket = new WebSocket(`ws://${location.host}/list`);
  return new Promise((resolve, reject) => {
    socket.onopen = () => [JSON.stringify(details), data].forEach((part) => socket.send(part));
    socket.onmessage = (event) => resolve(JSON.parse(event.data));
    socket.onclose = reject;
  });
}
