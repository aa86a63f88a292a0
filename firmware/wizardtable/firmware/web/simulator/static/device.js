// Draws a simulated device in #device.

import { byId, setBearing, setPicture, setText, turnOfChair } from "./common.js";
import { keepFocusOffButtons } from "./keys.js";
import { Panel } from "./panel.js";
import { _, N_, translateMarkup } from "./translation.js";

const named = (message) => `aria-label="${message}"`;
const PARTS = `
  <div id="top">
    <div id="glass"><canvas id="panel" role="img"></canvas></div>
    <div id="seats" role="group" ${named(N_("Seats"))}></div>
  </div>
  <div id="pad" role="group" ${named(N_("Directions"))}>
    <button data-button="up" ${named(N_("Up"))} aria-keyshortcuts="ArrowUp"></button>
    <button data-button="left" ${named(N_("Left"))} aria-keyshortcuts="ArrowLeft"></button>
    <button data-button="ok" id="click" aria-keyshortcuts="Enter">OK</button>
    <button data-button="right" ${named(N_("Right"))} aria-keyshortcuts="ArrowRight"></button>
    <button data-button="down" ${named(N_("Down"))} aria-keyshortcuts="ArrowDown"></button>
  </div>
  <div id="keys">
    <button data-button="ok" id="ok" aria-keyshortcuts="Enter">OK</button>
    <button data-button="a" aria-keyshortcuts="A">A</button>
    <button data-button="b" aria-keyshortcuts="B">B</button>
  </div>`;
const CHAIR = `<button class="seat"><span class="dome"><svg aria-hidden="true"><use/></svg><kbd></kbd></span></button>
  <button class="tag"><bdi></bdi><svg aria-hidden="true"><use href="pictures.svg#pencil"/></svg></button>`;

export const device = byId("device");
device.innerHTML = PARTS;
translateMarkup(device);
const panel = new Panel(byId("panel"));
let builtFor = "";

keepFocusOffButtons();

// Draws the device, and returns the panel's text.
export function showDevice(view) {
  build(view.board);
  showNames(view.names);
  return panel.show(view);
}

// Gives a class to these buttons, and takes it from the rest.
export function markButtons(mark, buttons) {
  for (const element of document.querySelectorAll("[data-button]")) {
    element.classList.toggle(mark, buttons.includes(element.dataset.button));
  }
}

function build(board) {
  if (JSON.stringify(board) === builtFor) return;
  builtFor = JSON.stringify(board);
  const seats = board.buttons.filter((button) => button.startsWith("seat"));
  byId("seats").replaceChildren(...seats.map((button) => makeChair(button, board.pictures)));
  byId("seats").hidden = !seats.length;
  byId("click").hidden = !board.joystick;
  byId("ok").hidden = board.name === "adafruit-bonnet";
  device.dataset.board = board.name;
  device.classList.toggle("no-seats", !seats.length);
  device.dataset.panel = board.size.join("x");
  device.hidden = false;
  panel.resize(...board.size);
}

function makeChair(button, pictures) {
  const chair = Object.assign(document.createElement("div"), { className: "chair", innerHTML: CHAIR });
  const seat = chair.firstElementChild;
  const number = button.slice("seat".length);
  chair.dataset.number = number;
  Object.assign(seat.dataset, { button, picture: pictures[number - 1] });
  seat.setAttribute("aria-keyshortcuts", number);
  setBearing(chair, turnOfChair(number));
  setPicture(seat, seat.dataset.picture);
  setText(seat.querySelector("kbd"), number);
  return chair;
}

function showNames(names) {
  for (const chair of byId("seats").children) {
    const name = names[chair.dataset.number - 1] || "";
    setText(chair.querySelector("bdi"), name);
    chair.classList.toggle("empty", !name);
    const fields = { number: chair.dataset.number, name };
    chair.firstElementChild.setAttribute("aria-label", name ? _("Seat {number}, {name}", fields) : _("Seat {number}, empty", fields));
  }
}
