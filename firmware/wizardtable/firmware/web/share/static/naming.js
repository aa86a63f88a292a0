// Typing a name for a seat.

import { byId, setPicture, setText, trouble } from "./common.js";
import { send } from "./sending.js";
import { _, N_, setMessage, translateMarkup } from "./translation.js";

const dialog = byId("naming");
dialog.innerHTML = `
  <form>
    <svg aria-hidden="true"><use/></svg>
    <label id="question" for="name"></label>
    <input id="name" maxlength="60" autocomplete="off" autocapitalize="words" spellcheck="false" enterkeyhint="done" dir="auto" required>
    <p id="problem" role="alert"></p>
    <p id="whose" role="alert" hidden></p>
    <button id="join" type="button" class="pill" hidden>${N_("Yes, one person")}</button>
    <button id="save" class="pill"></button>
    <button id="rename" type="button" class="pill" hidden></button>
    <button id="cancel" type="button" class="pill">${N_("Cancel")}</button>
  </form>`;
translateMarkup(dialog);
const page = document.querySelector("main");
const field = byId("name");
let asking = null;

// Opens the box for a seat's name. The current `board` says which game the name is meant for.
export function askName(board, seat) {
  const { name, next, picture, chair } = board.players[seat];
  const isForNext = !board.in_game || board.over;
  asking = { opener: page.contains(document.activeElement) && document.activeElement, message: { chair, game: board.id, next: isForNext } };
  dialog.dataset.picture = picture;
  setPicture(dialog, picture);
  setMessage(byId("question"), board.over ? N_("Who plays the next game?") : N_("What is your name?"));
  setText(byId("problem"), "");
  offer({ old_name: "", rename: "" });
  send({ ...asking.message, act: "open", name: "" });
  dialog.hidden = false;
  page.inert = true;
  field.value = next || name;
  field.focus();
  field.select();
  // The box is a step in the history, so that Back closes it.
  history.pushState("naming", "");
}

function close() {
  if (!asking) return;
  dialog.hidden = true;
  page.inert = false;
  // Whoever came by the Tab key goes on from there. For anybody else, Enter must mean OK again.
  if (asking.opener) asking.opener.focus();
  else document.activeElement.blur();
  asking = null;
}

function leave() {
  if (asking) history.back();
  close();
}

// Somebody with earlier games can be renamed. For anybody else that comes to the same as saving a new name.
function offer({ old_name, rename }) {
  asking.message.old_name = old_name;
  setText(byId("rename"), rename);
  setMessage(byId("save"), rename ? N_("Somebody else") : N_("Save"));
  showQuestion("");
}

// The device asks before a rename joins two people. Its answer replaces the other choices.
function showQuestion(question) {
  setText(byId("whose"), question);
  for (const id of ["whose", "join"]) byId(id).hidden = !question;
  byId("save").hidden = Boolean(question);
  byId("rename").hidden = Boolean(question) || !byId("rename").textContent;
  if (question) byId("join").focus();
}

export function hearAnswer(answer) {
  if (!asking || asking.message.chair !== answer.named) return;
  if (answer.problem) setText(byId("problem"), answer.problem);
  else if (answer.act === "open") offer(answer);
  else if (answer.question) showQuestion(answer.question);
  else leave();
}

function sendName(act) {
  const isSent = send({ ...asking.message, act, name: field.value });
  setText(byId("problem"), isSent ? "" : `${_("Not saved.")} ${trouble()}`);
}

dialog.addEventListener("submit", (event) => {
  event.preventDefault();
  sendName("seat");
});
for (const act of ["rename", "join"]) byId(act).addEventListener("click", () => sendName(act));
field.addEventListener("input", () => showQuestion(""));
byId("cancel").addEventListener("click", leave);
addEventListener("keydown", (event) => event.key === "Escape" && leave());
addEventListener("popstate", () => history.state === "naming" || close());
