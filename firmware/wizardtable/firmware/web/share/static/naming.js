// Typing a name for a seat.

import { byId, setPicture, setText, trouble } from "./common.js";
import { _, N_, setMessage } from "./translation.js";

const dialog = byId("naming");
const field = byId("name");
let asking = null;

// Opens the box for a seat's name. The current `board` says which game the name is meant for.
export function askName(board, seat, opener) {
  const { name, next, picture, chair } = board.players[seat];
  const isForNext = !board.in_game || board.over;
  asking = { opener, message: { chair, game: board.id, next: isForNext } };
  dialog.dataset.picture = picture;
  setPicture(dialog, picture);
  setMessage(byId("question"), board.over ? N_("Who plays the next game?") : N_("What is your name?"));
  setText(byId("problem"), "");
  showQuestion("");
  dialog.hidden = false;
  byId("board").inert = true;
  field.value = next || name;
  field.focus();
  field.select();
  // The box is a step in the history, so that Back closes it.
  history.pushState("naming", "");
}

function close() {
  if (!asking) return;
  dialog.hidden = true;
  byId("board").inert = false;
  asking.opener.focus();
  asking = null;
  dialog.dispatchEvent(new Event("close"));
}

function leave() {
  if (asking) history.back();
  close();
}

// The device asks whether a new name takes the wins of the old one. Its two answers replace Save.
function showQuestion(question) {
  setText(byId("whose"), question);
  for (const id of ["whose", "same", "other"]) byId(id).hidden = !question;
  byId("save").hidden = Boolean(question);
  if (question) byId("same").focus();
}

export function hearAnswer({ named, problem, question }) {
  if (!asking || asking.message.chair !== named) return;
  if (problem) setText(byId("problem"), problem);
  else if (question) showQuestion(question);
  else leave();
}

export function sendNamesWith(send) {
  function sendName(same) {
    const isSent = send({ ...asking.message, name: field.value, same });
    setText(byId("problem"), isSent ? "" : `${_("Not saved.")} ${trouble()}`);
  }

  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    sendName(null);
  });
  byId("same").addEventListener("click", () => sendName(true));
  byId("other").addEventListener("click", () => sendName(false));
}

field.addEventListener("input", () => showQuestion(""));
byId("cancel").addEventListener("click", leave);
addEventListener("keydown", (event) => event.key === "Escape" && leave());
addEventListener("popstate", () => history.state === "naming" || close());
