// The wizards' cards.

import { offer, showChoices } from "./choices.js";
import { byId, fromTemplate, setPicture, setText } from "./common.js";
import { replay } from "./moments.js";
import { askName } from "./naming.js";
import { _ } from "./translation.js";

const EMPTY_CHAIR = { name: "", score: "", note: "", badge: "", role: "empty", remark: "" };

// The table view puts a dot after a number that reads as another when it is upside down.
export function showNumber(element, number, dotted) {
  setText(element, number);
  element.classList.toggle("long", String(number).length > 2);
  element.classList.toggle("dotted", dotted.includes(String(number)));
}

// The players as their cards show them. On the page to play on, the `screen` may change them, and add empty chairs.
export function wizardsOf(board, screen) {
  const choiceAt = (place, chair) => screen && screen.choices.find((one) => one.place === place && one.chair === chair);
  const isOffered = ({ chair }) => choiceAt("card", chair) && !board.players.some((player) => player.chair === chair);
  const empty = board.pictures.map((picture, at) => ({ ...EMPTY_CHAIR, picture, chair: at + 1 })).filter(isOffered);
  const all = empty.length ? [...board.players, ...empty].sort((one, other) => one.chair - other.chair) : board.players;
  return all.map((player) => {
    const { chair } = player;
    const choice = choiceAt("card", chair);
    const wizard = { ...player, ...(screen && screen.cards[chair]) };
    const isNoticed = board.notice && board.notice.chair === chair && !board.notice.is_hint;
    const mark = isNoticed ? board.notice.words : wizard.mark;
    const steps = screen ? screen.choices.filter((one) => one.place === "step" && one.chair === chair) : [];
    const remark = mark || (choice && choice.detail) || wizard.remark;
    return { ...wizard, mark, remark, choice, steps, corner: choiceAt("corner", chair) };
  });
}

// Draws the cards. `onShow` are the players as last shown in this game.
export function showWizards(board, wizards, screen, onShow) {
  const places = byId("wizards");
  while (places.children.length > wizards.length) places.lastElementChild.remove();
  while (places.children.length < wizards.length) places.append(fromTemplate("wizard"));
  wizards.forEach((wizard, at) => {
    const [card, corner, steps] = places.children[at].children;
    const seat = board.players.findIndex(({ chair }) => chair === wizard.chair);
    const askForName = () => askName(board, seat);
    showCard(card, wizard, board.dotted);
    card.classList.toggle("pointed-at", Boolean(wizard.has_cursor));
    offer(card, wizard.choice);
    Object.assign(card, screen ? { title: "", onclick: null } : { title: _("Change this name"), onclick: askForName });
    card.disabled = Boolean(screen) && !wizard.choice;
    card.setAttribute("aria-keyshortcuts", screen ? wizard.chair : "");
    card.querySelector(".for-readers").textContent = screen && screen.has_pencils && wizard.choice ? wizard.choice.label : "";
    showCorner(corner, wizard, screen && screen.has_pencils && seat >= 0 ? askForName : null);
    showChoices(steps, wizard.steps);
    steps.setAttribute("aria-label", wizard.name);
    const { score } = board.players[seat] || {};
    if (onShow[seat] && onShow[seat].score !== score) showChange(card, score - (board.before ? board.before[seat] : onShow[seat].score));
  });
}

function showCard(card, wizard, dotted) {
  const part = (name) => card.querySelector(`.${name}`);
  Object.assign(card.dataset, { picture: wizard.picture, role: wizard.role, badge: wizard.badge, chair: wizard.chair });
  setPicture(part("portrait"), wizard.picture);
  if (wizard.badge) setPicture(part("badge"), wizard.badge);
  card.classList.toggle("has-badge", Boolean(wizard.badge));
  card.classList.toggle("has-mark", Boolean(wizard.mark));
  card.classList.toggle("has-left", Boolean(wizard.left));
  showNumber(part("score"), wizard.score, dotted);
  setText(part("remark"), wizard.remark);
  for (const key of ["name", "note"]) setText(part(key).firstElementChild, wizard[key]);
}

// The small button on a card: the screen's choice for it, or in set-up the name's box.
function showCorner(button, { name, corner }, askForName) {
  offer(button, corner);
  Object.assign(button, { hidden: !corner && !askForName, onclick: corner ? null : askForName });
  if (button.hidden) return;
  button.setAttribute("aria-label", corner ? corner.label : _("Change the name {name}", { name }));
  setPicture(button, corner ? corner.picture : "pencil");
  setText(button.querySelector("bdi"), corner ? corner.detail : name);
}

function showChange(card, change) {
  card.classList.remove("gained", "lost");
  if (!change) return;
  setText(card.querySelector(".change"), change > 0 ? `+${change}` : `−${-change}`);
  replay(card, change > 0 ? "gained" : "lost");
}
