// A phone as a seat button. It times a hold itself, and stamps each press with the device's time.

import { byId, setText } from "./common.js";
import { _, N_ } from "./translation.js";

const HOLD_MS = 800;
const ASK_TIME_EVERY_MS = 3000;
const ANSWERS_KEPT = 5;
const NOTE_MS = 4000;
const UNREACHABLE = N_("That did not count: the device cannot be reached.");
const button = byId("slap");
let send = null;
let chair = 0;
let answers = [];
let finger = null;
let holdTimer = 0;
let noteTimer = 0;

// Sets the chair that this phone presses for, or 0 for none.
export function sitAt(wanted) {
  if (wanted === chair) return;
  letGo();
  chair = wanted;
  askTime();
}

function askTime() {
  if (chair && send) send({ asked: performance.now() });
}

export function hearSeatNews({ asked, now, dropped }) {
  if (dropped) return note(dropped);
  const trip = performance.now() - asked;
  answers = [{ trip, ahead: now - asked - trip / 2 }, ...answers].slice(0, ANSWERS_KEPT);
  button.dataset.ready = true;
}

// Forgets the device's time. A sleeping phone's clock may stop, and a new connection may reach another device.
export function forgetTime() {
  letGo();
  answers = [];
  delete button.dataset.ready;
}

function tell(press) {
  // The answer that came quickest is the most exact.
  const [best] = [...answers].sort((one, other) => one.trip - other.trip);
  return Boolean(best) && send({ press, chair, at: performance.now() + best.ahead });
}

function note(words) {
  setText(byId("dropped"), words);
  clearTimeout(noteTimer);
  noteTimer = setTimeout(() => setText(byId("dropped"), ""), NOTE_MS);
}

// An iPhone has no navigator.vibrate.
export const vibrate = (pattern) => navigator.vibrate && navigator.vibrate(pattern);

function press(holder) {
  if (finger !== null || button.disabled) return;
  if (!tell("down")) return note(_(UNREACHABLE));
  finger = holder;
  note("");
  button.classList.add("down");
  vibrate(20);
  // On a busy page, the finger's release may arrive after this timer, so wait one frame for it.
  holdTimer = setTimeout(() => {
    const timer = holdTimer;
    requestAnimationFrame(() => finger !== null && timer === holdTimer && tell("held"));
  }, HOLD_MS);
}

function letGo() {
  if (finger === null) return;
  finger = null;
  clearTimeout(holdTimer);
  button.classList.remove("down");
  tell("up");
}

export function sendPressesWith(sender) {
  send = sender;
  setInterval(askTime, ASK_TIME_EVERY_MS);
}

export const keepTime = () => answers.length || askTime();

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
document.addEventListener("visibilitychange", () => {
  forgetTime();
  askTime();
});
