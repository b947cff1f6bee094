// What the host said and heard, whether it is listening, and the clock.

import { byId, changed, fit, fitWidth, html, onTap, overflows, rem, windowSize } from "./dom.js";
import { send } from "./link.js";

const LEAST_SHRUNK = 0.73;
const MS_PER_CHARACTER = 70;
const NOTICE_MS = 15000;
const say = byId("say");
const nextPage = byId("next-page");
let pages = [];
let page = 0;
let turning;
let fading;

export function drawCaption({ caption, question, stake, timed, echo }) {
  byId("echo").hidden = !echo;
  byId("echo").firstChild.textContent = echo;
  const remark = caption.remark && html("em", { class: caption.overlooked ? "advice" : "" }, caption.remark);
  const heard = caption.heard ? ["Heard ", html("q", {}, caption.heard), remark] : [];
  byId("heard").replaceChildren(...heard.filter(Boolean));
  byId("stake").hidden = !stake || Boolean(echo);
  byId("stake").firstChild.textContent = stake;
  if (stake) fitWidth(byId("stake"), 0.4);
  byId("captions").classList.toggle("asking", question);
  if (changed(byId("announcement"), caption.reply, caption.say)) byId("announcement").textContent = caption.say;
  // Room is kept for a clock wherever one may run, so that the caption need not move when it starts.
  byId("captions").classList.toggle("timed", Boolean(timed) && !echo);
  if (changed(say, caption.reply, caption.say, stake, byId("fix-move").hidden, windowSize())) paginate(caption.say);
}

/** A long speech is shown a page at a time, at the pace it is spoken, so that it need never be set small. */
function paginate(text) {
  nextPage.hidden = true;
  say.textContent = text;
  say.style.fontSize = "";
  fit(say, (LEAST_SHRUNK * parseFloat(getComputedStyle(say).fontSize)) / rem());
  nextPage.hidden = !overflows(say);
  pages = nextPage.hidden ? [text] : pack(text.split(/(?<=[.?!]) /));
  turnTo(0, true);
}

function pack(pieces) {
  const fits = (text) => {
    say.textContent = text;
    return !overflows(say);
  };
  const packed = [];
  for (const piece of pieces) {
    if (packed.length && fits(`${packed.at(-1)} ${piece}`)) packed.push(`${packed.pop()} ${piece}`);
    else if (fits(piece) || !piece.includes(" ")) packed.push(piece);
    else packed.push(...pack(piece.split(" ")));
  }
  return packed;
}

function turnTo(number, carryOn) {
  page = number;
  say.textContent = pages[page];
  nextPage.textContent = `${page + 1}/${pages.length}`;
  nextPage.setAttribute("aria-label", `${nextPage.textContent}: turn the caption's page`);
  clearTimeout(turning);
  if (carryOn && page + 1 < pages.length) {
    turning = setTimeout(() => turnTo(page + 1, true), Math.max(2500, pages[page].length * MS_PER_CHARACTER));
  }
}

const EARS = {
  none: ["Typed game", "no microphone"],
  off: ["Not listening", "tap to talk"],
  listening: ["Listening", ""],
  hearing: ["Hearing you", ""],
  speaking: ["Speaking", "tap to cut in"],
  gone: ["Stopped", ""],
};

export function drawStatus({ microphone, bars, speaking, clock, time_left: timeLeft }) {
  byId("minutes").hidden = !timeLeft;
  byId("minutes").textContent = timeLeft ?? "";
  const doing = speaking && microphone !== "hearing" ? "speaking" : microphone;
  const talk = byId("talk");
  if (changed(talk, doing)) {
    talk.dataset.doing = doing;
    talk.disabled = doing === "none" || doing === "gone";
    [byId("ear").textContent, byId("ear-hint").textContent] = EARS[doing];
  }
  byId("meter").style.setProperty("--level", bars / 5);
  const dial = byId("clock");
  dial.hidden = !clock;
  if (!clock || !changed(dial, clock)) return;
  dial.lastElementChild.textContent = clock.left;
  dial.setAttribute("aria-label", `${clock.left} seconds left`);
  dial.style.setProperty("--left", clock.left / clock.allowed);
}

export function drawNotice(text, { stays = false } = {}) {
  const notice = byId("notice");
  notice.hidden = !text;
  notice.textContent = text;
  clearTimeout(fading);
  if (text && !stays) fading = setTimeout(() => drawNotice(""), NOTICE_MS);
}

onTap(byId("stop-echo"), () => send("line", "no"));
addEventListener("keydown", (event) => event.key === "Escape" && !event.repeat && !byId("echo").hidden && send("line", "no"));
onTap(nextPage, () => turnTo((page + 1) % pages.length, false), { repeats: true });
onTap(byId("notice"), () => drawNotice(""));
