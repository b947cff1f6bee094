// Keeps the display from dimming during a game, since a game by voice touches no key.

let wanted = false;
let lock = null;

/** The browser drops the lock whenever the page is hidden, and may refuse it, as on a low battery. */
function follow() {
  lock?.then((held) => held?.release());
  lock = wanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => null) : null;
}

export function keepAwake(playing) {
  if (playing === wanted) return;
  wanted = playing;
  follow();
}

document.addEventListener("visibilitychange", follow);
