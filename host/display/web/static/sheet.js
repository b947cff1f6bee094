// The one dialog, which holds a pad, more buttons, a list or the review.

import { byId, onTap } from "./dom.js";
import { send } from "./link.js";

const HOLD_EVERY_MS = 500;
const sheet = byId("sheet");

export const closeSheet = () => sheet.close();

export function showSheet(title, look, ...children) {
  byId("sheet-title").textContent = title;
  byId("sheet-body").className = look;
  byId("sheet-body").replaceChildren(...children.filter(Boolean));
  if (sheet.open) byId("sheet-close").focus();
  else sheet.showModal();
  hold();
}

/** No clock runs behind a sheet. The host must keep hearing so, and a page that has gone holds nothing up. */
const hold = () => sheet.open && send("hold");
setInterval(hold, HOLD_EVERY_MS);

onTap(byId("sheet-close"), closeSheet);
sheet.addEventListener("click", (event) => {
  const { left, right, top, bottom } = sheet.getBoundingClientRect();
  const outside = event.x < left || event.x > right || event.y < top || event.y > bottom;
  if (event.target === sheet && outside && event.detail === 1) closeSheet();
});
