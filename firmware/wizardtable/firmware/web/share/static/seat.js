// A phone as a seat button. It times a hold itself.

import { byId } from "./common.js";
import { sendStamped } from "./sending.js";

const HOLD_MS = 800;
const button = byId("slap");
let chair = 0;
let finger = null;
let holdTimer = 0;

// Sets the chair that this phone presses for, or 0 for none.
export function sitAt(wanted) {
  if (wanted === chair) return;
  letGo();
  chair = wanted;
}

const tell = (press) => sendStamped({ press, chair });

// An iPhone has no navigator.vibrate.
export const vibrate = (pattern) => navigator.vibrate && navigator.vibrate(pattern);

function press(holder) {
  if (finger !== null || button.disabled) return;
  if (!tell("down")) return;
  finger = holder;
  button.classList.add("down");
  vibrate(20);
  // On a busy page, the finger's release may arrive after this timer, so wait one frame for it.
  holdTimer = setTimeout(() => {
    const timer = holdTimer;
    requestAnimationFrame(() => finger !== null && timer === holdTimer && tell("held"));
  }, HOLD_MS);
}

export function letGo() {
  if (finger === null) return;
  finger = null;
  clearTimeout(holdTimer);
  button.classList.remove("down");
  tell("up");
}

button.addEventListener("pointerdown", (event) => event.button === 0 && press(event.pointerId));
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, (event) => event.pointerId === finger && letGo());
button.addEventListener("keydown", (event) => {
  if (![" ", "Enter"].includes(event.key)) return;
  event.preventDefault();
  if (!event.repeat) press(event.key);
});
button.addEventListener("keyup", (event) => {
  if (event.key !== finger) return;
  event.preventDefault();
  letGo();
});
// A screen reader clicks with no pointer.
button.addEventListener("click", (event) => {
  if (event.detail || event.pointerType) return;
  press("click");
  letGo();
});
button.addEventListener("contextmenu", (event) => event.preventDefault());
addEventListener("blur", letGo);
document.addEventListener("visibilitychange", letGo, { capture: true });
