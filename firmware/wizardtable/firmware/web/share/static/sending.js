// Sends taps and presses, each stamped with the device's time, so that one that comes late can be dropped.

import { _, N_ } from "./translation.js";

const ASK_TIME_EVERY_MS = 3000;
const ANSWERS_KEPT = 5;
const NOTE_MS = 4000;
const UNREACHABLE = N_("That did not count: the device cannot be reached.");
let sender = null;
let onNote = null;
let isNeeded = false;
let answers = [];
let noteTimer = 0;

// What this page was last told about a tap that did not count, or "".
export let note = "";

// `showNote` is called whenever `note` changes.
export function sendWith(send, showNote) {
  sender = send;
  onNote = showNote;
  setInterval(askTime, ASK_TIME_EVERY_MS);
}

export const send = (message) => sender(message);

// Returns whether the message could be sent.
export function sendStamped(message) {
  // The answer that came quickest is the most exact.
  const [best] = [...answers].sort((one, other) => one.trip - other.trip);
  const isSent = Boolean(best) && send({ ...message, at: performance.now() + best.ahead });
  if (message.press !== "up") setNote(isSent ? "" : _(UNREACHABLE));
  return isSent;
}

// Says whether the page can press anything. Only then does it keep asking for the time.
export function keepTime(needed) {
  isNeeded = needed;
  if (!answers.length) askTime();
}

function askTime() {
  if (isNeeded) send({ asked: performance.now() });
}

export function hearReply({ asked, now, dropped }) {
  if (dropped) return setNote(dropped);
  const trip = performance.now() - asked;
  answers = [{ trip, ahead: now - asked - trip / 2 }, ...answers].slice(0, ANSWERS_KEPT);
  document.body.dataset.ready = true;
}

// Forgets the device's time. A sleeping phone's clock may stop, and a new connection may reach another device.
export function forgetTime() {
  answers = [];
  delete document.body.dataset.ready;
}

function setNote(words) {
  clearTimeout(noteTimer);
  if (words) noteTimer = setTimeout(() => setNote(""), NOTE_MS);
  if (words === note) return;
  note = words;
  onNote();
}

document.addEventListener("visibilitychange", () => {
  forgetTime();
  askTime();
});
