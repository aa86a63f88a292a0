// Plays on the simulated device: its buttons, the keyboard and the dial.

import { watchButtons } from "./buttons.js";
import { byId, connect, setText } from "./common.js";
import { markButtons, showDevice } from "./device.js";
import { addDial } from "./dial.js";
import { _, N_ } from "./translation.js";

const ADVICE = {
  409: N_("The simulator is showing a demo. Reload this page to watch it."),
  503: N_("Too many pages are open. Close one."),
};
const NO_ANSWER = N_("The simulator has stopped. Start “wizard-table sim” again, and this page will carry on.");
let spoken = null;

export const advice = (status) => _(ADVICE[status] || NO_ANSWER);

// Sends the device the presses and wheel turns in `area`. `onView(view, words)` gets each view and the panel's text.
// Only a button that `exists` is pressed. Returns a function that sends a message to the device.
export function startControls({ area, path, onView, onLost = () => {}, onEdge = () => {}, exists = () => true }) {
  let pinsDown = [];
  let spelling = false;
  let isOnKeyboard = false;

  const send = connect({
    path,
    advice,
    onMessage(view) {
      // An empty letter switches the panel's hints to the keyboard's keys, since A and B now type letters.
      if (view.spelling && !spelling && isOnKeyboard) send({ letter: "" });
      ({ spelling, down: pinsDown } = view);
      dial.hidden = !view.board.dial;
      onView(view, showDevice(view));
      showHeld();
    },
    onLost() {
      pinsDown = [];
      buttons.releaseAll();
      showHeld();
      onLost();
    },
  });

  function move(button, down) {
    if (exists(button)) send({ button, down });
    onEdge(button, down);
    showHeld();
  }

  // This page's own presses show at once, and another page's when the device reports them.
  const showHeld = () => markButtons("down", [...buttons.held(), ...pinsDown]);
  const buttons = watchButtons(area, move, (letter) => spelling && send({ letter }));
  const dial = addDial(area, (turn) => send({ turn }));
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, () => (isOnKeyboard = type === "keydown"));
  return send;
}

// Gives the words to a screen reader, unless only the clock has changed.
export function tellScreenReader(words) {
  const news = words.replace(/\d+:\d\d/g, "");
  if (news !== spoken) setText(byId("words"), words);
  spoken = news;
}
