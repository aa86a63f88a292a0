// Watching the bots: the cards, the device, the words, and the viewer's controls.

import { silence, soundBuzzer } from "./buzzer.js";
import { loadGames, make, picture, showCards } from "./cards.js";
import { byId, connect, setPicture, setText } from "./common.js";
import { device, markButtons, showDevice } from "./device.js";
import { _ } from "./translation.js";

const GAMES = await loadGames();
const KEY_CAPS = { up: "▲", down: "▼", left: "◀", right: "▶", ok: "OK", a: "A", b: "B" };
const NOTE_MS = 6000;
const speeds = [...byId("speeds").children];
let view = null;
let capsFor = "";
let noteTimer = 0;

const send = connect({
  onMessage(message) {
    if (message.leave) location.assign(byId("leave").href);
    else if (message.cannot_leave) note(message.cannot_leave);
    else show(message);
  },
  onLost: silence,
  onLanguage: () => location.reload(),
  advice: (status) =>
    status === 503
      ? _("Too many pages are open. Close one.")
      : _("The simulator has stopped. Start “wizard-table sim --demo” again, and this page will carry on."),
});

function show(news) {
  view = news;
  if (view.problem) note(view.problem);
  document.querySelector("main").hidden = false;
  const wasChoosing = byId("choice").contains(document.activeElement);
  byId("choice").hidden = Boolean(view.game);
  byId("show").hidden = byId("other").hidden = !view.game;
  if (!view.game) return;
  if (wasChoosing) byId("pause").focus();
  showDevice(view.device);
  soundBuzzer(view.device);
  // The viewer cannot press the bots' buttons.
  for (const id of ["pad", "keys", "seats"]) Object.assign(byId(id), { inert: true, ariaHidden: "true" });
  markButtons("down", view.device.down);
  markButtons("chosen", view.press ? view.press.buttons : []);
  showCards(gameAt(0), view.cards);
  showControls();
  showWords();
}

// The game on show, or one further down the list.
const gameAt = (step) => GAMES[(GAMES.findIndex(({ name }) => name === view.game) + step) % GAMES.length];

function showControls() {
  document.body.style.setProperty("--speed", Math.max(1, view.speed));
  // Animations would flash when the steps come quickly.
  document.body.classList.toggle("hurried", view.speed > 2 && !view.paused);
  setText(byId("other").firstElementChild, _("Watch {game}", { game: gameAt(1).title }));
  setText(byId("other").lastElementChild, gameAt(1).title);
  setText(byId("pause"), view.over ? _("Again") : view.paused ? _("Go on") : _("Pause"));
  byId("pause").dataset.does = view.over || view.paused ? "play" : "pause";
  byId("step").setAttribute("aria-disabled", view.over);
  for (const button of speeds) button.setAttribute("aria-pressed", Number(button.dataset.speed) === view.speed);
  setText(byId("small-print"), gameAt(0).smallPrint);
}

function showWords() {
  const { press, sentence } = view;
  setText(byId("sentence"), sentence);
  setText(byId("reason"), press ? press.why : whyNoPress());
  if (JSON.stringify(press) !== capsFor) {
    capsFor = JSON.stringify(press);
    const times = press?.times > 1 ? [`×${press.times}`] : [];
    byId("pressed").replaceChildren(...(press ? press.buttons.map(keyCap) : []), ...times);
  }
  byId("show").classList.toggle("pressing", Boolean(press));
  byId("show").dataset.beat = view.beat;
  // Speech would fall ever further behind a fast game.
  if (view.paused || view.over || view.speed <= 1) setText(byId("words"), press ? press.why : sentence);
}

function whyNoPress() {
  if (view.over) return _("The end! Watch again, or play yourself.");
  return view.needs_press ? _("Which button comes next?") : _("This needs no button.");
}

function keyCap(button) {
  const cap = document.createElement("span");
  if (button in KEY_CAPS) {
    cap.dataset.cap = button;
    cap.textContent = KEY_CAPS[button];
  } else {
    cap.dataset.picture = device.querySelector(`[data-button=${button}]`).dataset.picture;
    cap.innerHTML = "<svg><use/></svg>";
    setPicture(cap, cap.dataset.picture);
  }
  return cap;
}

function note(words) {
  setText(byId("note"), words);
  clearTimeout(noteTimer);
  // A longer note stays longer, so that it can be read.
  noteTimer = setTimeout(() => setText(byId("note"), ""), NOTE_MS * Math.ceil(words.length / 80));
}

const onClick = (element, act) => element.addEventListener("click", act);
const pauseOrGoOn = () => send(view.over ? { game: view.game } : { paused: !view.paused });
const step = () => send({ step: true });

for (const { name, title, emblem, tagline } of GAMES) {
  const button = make("button", "", picture(emblem), title, make("small", "", tagline));
  onClick(byId("choice").appendChild(button), () => send({ game: name }));
}
for (const button of speeds) onClick(button, () => send({ speed: Number(button.dataset.speed) }));
onClick(byId("other"), () => send({ game: gameAt(1).name }));
onClick(byId("pause"), pauseOrGoOn);
onClick(byId("step"), step);
onClick(device, () => note(_("The wizards are using these buttons. Press “Play yourself” for your turn!")));
// With --demo, the device to play on is not there until it is asked for.
onClick(byId("leave"), (event) => send({ leave: true }) && event.preventDefault());

addEventListener("keydown", (event) => {
  if (!view?.game || event.ctrlKey || event.altKey || event.metaKey) return;
  // Space belongs to whichever button the Tab key has reached.
  if (event.key === " " && !event.target.closest("button")) {
    if (!event.repeat) pauseOrGoOn();
  } else if (event.key === "ArrowRight") step();
  else return;
  event.preventDefault();
});
