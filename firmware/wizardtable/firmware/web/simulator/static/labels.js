// What the drawn device has that a real one lacks: a label on each button, and a pencil at each seat.

import { byId, setText } from "./common.js";
import { askName } from "./naming.js";
import { _ } from "./translation.js";

// Writes beside each button what it does now.
export function showLabels(labels) {
  for (const button of document.querySelectorAll("#pad button, #keys button")) {
    const words = labels[button.dataset.button] || "";
    setText(button.querySelector("small") || button.appendChild(document.createElement("small")), words);
    button.setAttribute("aria-description", words);
  }
}

// Makes each seat's name a button that opens its box. `board` is the scoreboard's latest message, or null.
export function showPencils(board) {
  for (const tag of byId("seats").querySelectorAll(".tag")) {
    const seat = board ? board.players.findIndex(({ chair }) => chair === Number(tag.parentElement.dataset.number)) : -1;
    tag.disabled = seat < 0;
    tag.onclick = () => askName(board, seat);
    tag.setAttribute("aria-label", _("Change the name {name}", { name: tag.textContent }));
  }
}
