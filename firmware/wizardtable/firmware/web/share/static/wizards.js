// The wizards' cards.

import { byId, fromTemplate, setPicture, setText } from "./common.js";
import { replay } from "./moments.js";
import { askName } from "./naming.js";
import { _ } from "./translation.js";

// The table view puts a dot after a number that reads as another when it is upside down.
export function showNumber(element, number, dotted) {
  setText(element, number);
  element.classList.toggle("dotted", dotted.includes(String(number)));
}

// Draws the cards, and returns how many there are. `onShow` are the players as last shown in this game.
export function showWizards(board, onShow, cardsAreSeats) {
  const wizards = cardsAreSeats && !board.in_game ? withEmptyChairs(board) : board.players;
  const places = byId("wizards");
  while (places.children.length > wizards.length) places.lastElementChild.remove();
  while (places.children.length < wizards.length) places.append(fromTemplate("wizard"));
  wizards.forEach((wizard, at) => {
    const [card, pencil] = places.children[at].children;
    const seat = board.players.indexOf(wizard);
    showCard(card, wizard, board.dotted);
    card.classList.toggle("pointed-at", Boolean(board.extras) && board.extras.pointer === seat);
    if (cardsAreSeats) makeSeat(card, pencil, wizard);
    const opener = cardsAreSeats ? pencil : card;
    opener.title = _("Change this name");
    opener.onclick = () => askName(board, seat, opener);
    if (onShow[seat] && onShow[seat].score !== wizard.score) {
      showChange(card, wizard.score - (board.before ? board.before[seat] : onShow[seat].score));
    }
  });
  return wizards.length;
}

function withEmptyChairs({ players, pictures, may_sit }) {
  const empty = { name: "", score: "", note: "", badge: "", role: "empty", remark: may_sit ? _("sit here") : "" };
  return pictures.map((picture, at) => players.find(({ chair }) => chair === at + 1) || { ...empty, picture, chair: at + 1 });
}

function showCard(card, wizard, dotted) {
  const part = (name) => card.querySelector(`.${name}`);
  Object.assign(card.dataset, { picture: wizard.picture, role: wizard.role, badge: wizard.badge });
  setPicture(part("portrait"), wizard.picture);
  if (wizard.badge) setPicture(part("badge"), wizard.badge);
  card.classList.toggle("has-badge", Boolean(wizard.badge));
  card.classList.toggle("has-left", Boolean(wizard.left));
  showNumber(part("score"), wizard.score, dotted);
  setText(part("remark"), wizard.remark);
  for (const key of ["name", "note"]) setText(part(key).firstElementChild, wizard[key]);
}

function makeSeat(card, pencil, { chair, name }) {
  card.dataset.button = `seat${chair}`;
  card.setAttribute("aria-keyshortcuts", chair);
  if (name) card.removeAttribute("aria-label");
  else card.setAttribute("aria-label", _("Seat {number}, empty", { number: chair }));
  Object.assign(pencil, { hidden: false, disabled: !name });
  pencil.setAttribute("aria-label", _("Change the name {name}", { name }));
}

function showChange(card, change) {
  card.classList.remove("gained", "lost");
  if (!change) return;
  setText(card.querySelector(".change"), change > 0 ? `+${change}` : `−${-change}`);
  replay(card, change > 0 ? "gained" : "lost");
}
