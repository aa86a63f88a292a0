// The page that shows the whole device, and takes its buttons, the keyboard and the dial.

import { advice } from "./advice.js";
import { watchButtons } from "./buttons.js";
import { silence, soundBuzzer } from "./buzzer.js";
import { byId, connect, setText } from "./common.js";
import { device, markButtons, showDevice } from "./device.js";
import { addDial } from "./dial.js";
import { showLabels, showPencils } from "./labels.js";
import { hearAnswer } from "./naming.js";
import { forgetTime, hearReply, keepTime, note, sendWith } from "./sending.js";
import { _ } from "./translation.js";
import { showTyping } from "./typing.js";

let standing = false;
let pinsDown = [];
let spoken = null;
let board = null;

const send = connect({ advice, onMessage: showView, onLost });
// Names go the way that they do from every other page.
sendWith(connect({ path: "scoreboard/live", advice, onMessage: hearScoreboard, onLost: forgetTime }), () => setText(byId("why-not"), note));
// This page's own presses show at once, and another page's when the device reports them.
const showHeld = () => markButtons("down", [...buttons.held(), ...pinsDown]);
const buttons = watchButtons(device, (button, down) => {
  if (device.querySelector(`[data-button=${button}]`)) send({ button, down });
  showHeld();
});
const dial = addDial(device, (turn) => send({ turn }));

function showView(view) {
  ({ standing, down: pinsDown } = view);
  dial.hidden = !view.board.dial;
  tellScreenReader(showDevice(view));
  showLabels(view.labels);
  showPencils(board);
  showHeld();
  soundBuzzer(view);
  byId("seat-keys").hidden = byId("slapping").hidden = byId("seats").hidden;
  setText(byId("stance"), standing ? _("Lay it flat") : _("Let it stand"));
  byId("stance").hidden = false;
}

function onLost() {
  pinsDown = [];
  buttons.releaseAll();
  showHeld();
  silence();
}

function hearScoreboard(message) {
  if ("named" in message) return hearAnswer(message);
  if (!("players" in message)) return hearReply(message);
  board = message;
  keepTime(true);
  showPencils(board);
  showTyping(board.screen);
}

// Gives the panel's words to a screen reader, unless only the clock has changed.
function tellScreenReader(words) {
  const news = words.replace(/\d+:\d\d/g, "");
  if (news !== spoken) setText(byId("words"), words);
  spoken = news;
}

byId("stance").addEventListener("click", () => send({ standing: !standing }));
