// The simulated device.

import { watchButtons } from "./buttons.js";
import { Buzzer } from "./buzzer.js";
import { byId, connect, fromTemplate, setPicture, setText } from "./common.js";
import { showPanel } from "./panel.js";

const device = byId("device");
const buzzer = new Buzzer();
let builtFor = "";
let pinsDown = [];

const send = connect({
  onMessage(view) {
    build(view.board);
    showPanel(view);
    showNames(view.names);
    buzzer.play(view.tone);
    pinsDown = view.down;
    showHeld();
  },
  onLost() {
    pinsDown = [];
    buttons.releaseAll();
    buzzer.play(null);
    showHeld();
  },
  advice: (status) =>
    status === 503
      ? "Too many pages are open. Close one."
      : "The simulator has stopped. Start “wizard-table sim” again, and this page will carry on.",
});

const buttons = watchButtons(device, (button, down) => {
  send({ button, down });
  showHeld();
});

byId("sound").addEventListener("click", () => {
  buzzer.muted = !buzzer.muted;
  buzzer.play(null);
  setText(byId("sound"), buzzer.muted ? "Sound is off" : "Sound is on");
});

function build(board) {
  if (JSON.stringify(board) === builtFor) return;
  builtFor = JSON.stringify(board);
  const seats = board.buttons.filter((button) => button.startsWith("seat"));
  byId("seats").replaceChildren(...seats.map((button) => makeSeat(button, board.pictures)));
  byId("seats").hidden = byId("seat-keys").hidden = !seats.length;
  byId("click").hidden = !board.joystick;
  byId("ok").hidden = board.name === "adafruit-bonnet";
  byId("sound").hidden = !board.buzzer;
  device.dataset.board = board.name;
  device.classList.toggle("no-seats", !seats.length);
  device.hidden = false;
}

function makeSeat(button, pictures) {
  const seat = fromTemplate("seat");
  const number = button.slice("seat".length);
  Object.assign(seat.dataset, { button, number, picture: pictures[number - 1] });
  seat.setAttribute("aria-keyshortcuts", number);
  setPicture(seat, seat.dataset.picture);
  setText(seat.querySelector("kbd"), number);
  return seat;
}

function showNames(names) {
  for (const seat of byId("seats").children) {
    const name = names[seat.dataset.number - 1] || "";
    setText(seat.querySelector("bdi"), name);
    seat.classList.toggle("empty", !name);
    seat.setAttribute("aria-label", `Seat ${seat.dataset.number}, ${name || "empty"}`);
  }
}

// This page's own fingers show at once, and anyone else's when the pins say so.
function showHeld() {
  const down = new Set([...buttons.held(), ...pinsDown]);
  for (const element of device.querySelectorAll("[data-button]")) {
    element.classList.toggle("down", down.has(element.dataset.button));
  }
}
