// Draws a screen's choices as buttons, and tells the device which one was tapped.

import { fromTemplate, setPicture, setText } from "./common.js";
import { sendStamped } from "./sending.js";

// A finger that moves further than this many pixels is swiping.
const SWIPE = 12;
// A second tap this soon and this near was meant for what the first one hit, whatever stands there now.
const DOUBLE_TAP = { ms: 500, pixels: 40 };
const fingers = new Map();
let lastTap = null;

// Makes an element stand for a choice, or for none.
export function offer(element, choice) {
  element.choice = choice && choice.id !== null ? choice : null;
  element.toggleAttribute("data-choice", Boolean(element.choice));
}

// Fills a box with buttons. One whose choice has gone is replaced, so that the focus never stays on another choice.
export function showChoices(box, choices) {
  box.hidden = !choices.length;
  while (box.children.length > choices.length) box.lastElementChild.remove();
  choices.forEach((choice, at) => {
    const old = box.children[at];
    const button = old && old.choice && old.choice.id === choice.id ? old : fromTemplate("choice");
    if (!old) box.append(button);
    else if (old !== button) old.replaceWith(button);
    offer(button, choice);
    button.disabled = !button.choice;
    button.classList.toggle("main", choice.is_main);
    button.querySelector("svg").toggleAttribute("hidden", !choice.picture);
    if (choice.picture) setPicture(button, choice.picture);
    setText(button.querySelector("b"), choice.label);
    setText(button.querySelector("small"), choice.detail);
  });
}

const choiceAt = ({ target }) => (target.closest("[data-choice]") || {}).choice;
const choose = ({ id, own }) => sendStamped({ choose: id, chair: own });
const distance = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

// Clicks will not do: a browser sends none while two fingers are down, as they are in a tie.
addEventListener("pointerdown", (event) => {
  if (event.button === 0) fingers.set(event.pointerId, { down: event, choice: choiceAt(event) });
});
addEventListener("pointermove", (event) => {
  const finger = fingers.get(event.pointerId);
  if (finger && distance(finger.down, event) > SWIPE) fingers.delete(event.pointerId);
});
addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
addEventListener("pointerup", (event) => {
  if (!fingers.has(event.pointerId)) return;
  const { down, choice } = fingers.get(event.pointerId);
  fingers.delete(event.pointerId);
  const isDouble = lastTap && down.timeStamp - lastTap.up.timeStamp < DOUBLE_TAP.ms && distance(lastTap.up, down) < DOUBLE_TAP.pixels;
  if (isDouble && choice && choice.id !== lastTap.id) return;
  lastTap = { up: event, id: choice && choice.id };
  if (choice) choose(choice);
});
// A keyboard and a screen reader click with no pointer.
addEventListener("click", (event) => event.detail === 0 && !event.pointerType && choiceAt(event) && choose(choiceAt(event)));
addEventListener("contextmenu", (event) => choiceAt(event) && event.preventDefault());
