// The device that people play on.

import { watchButtons } from "./buttons.js";
import { byId, connect, setText } from "./common.js";
import { device, markButtons, showDevice, silence } from "./device.js";
import { addDial } from "./dial.js";

const ADVICE = {
  409: "The simulator is showing a demo. Reload this page to watch it.",
  503: "Too many pages are open. Close one.",
};
let pinsDown = [];
let spoken = null;
let standing = false;
let spelling = false;

const send = connect({
  onMessage(view) {
    speak(showDevice(view));
    byId("seat-keys").hidden = byId("seats").hidden;
    ({ standing, spelling } = view);
    byId("button-keys").hidden = spelling;
    byId("spelling-keys").hidden = !spelling;
    setText(byId("stance"), standing ? "Lay it flat" : "Let it stand");
    byId("stance").hidden = false;
    dial.hidden = !view.board.dial;
    pinsDown = view.down;
    showHeld();
  },
  onLost() {
    pinsDown = [];
    buttons.releaseAll();
    silence();
    showHeld();
  },
  advice: (status) =>
    ADVICE[status] || "The simulator has stopped. Start “wizard-table sim” again, and this page will carry on.",
});

const buttons = watchButtons(
  device,
  (button, down) => {
    send({ button, down });
    showHeld();
  },
  (letter) => spelling && send({ letter }),
);

byId("stance").addEventListener("click", () => send({ standing: !standing }));
const dial = addDial(device, (turn) => send({ turn }));

function speak(words) {
  // A screen reader is not told when only the clock has changed.
  const news = words.replace(/\d+:\d\d/g, "");
  if (news !== spoken) setText(byId("words"), words);
  spoken = news;
}

// This page's own presses show at once, and another page's when the device reports them.
function showHeld() {
  markButtons("down", [...buttons.held(), ...pinsDown]);
}
