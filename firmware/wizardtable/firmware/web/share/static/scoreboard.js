// The scoreboard. Names reach the page only as text, never as markup.

import { drawChart } from "./chart.js";
import { byId, connect, fromTemplate, setBearing, setPicture, setText, turnOfChair } from "./common.js";
import { fit } from "./fit.js";
import { showMe } from "./me.js";
import { askName, hearAnswer, sendNamesWith } from "./naming.js";
import { forgetTime, hearSeatNews, keepTime, sendPressesWith } from "./seat.js";

const TROUBLE = {
  404: "This link has ended. Scan the code on the device again.",
  429: "Too many wrong links. Wait a minute.",
  503: "Too many pages are open. Close one.",
};
const CONFETTI = 60;
let shown = null;

const send = connect({
  onMessage(message) {
    if ("named" in message) hearAnswer(message);
    else if ("players" in message) show(message);
    else hearSeatNews(message);
  },
  onLost: forgetTime,
  advice: (status) => TROUBLE[status] || "Looking for the Wizard Table… Is it on, and sharing?",
});
sendNamesWith(send);
sendPressesWith(send);
const showAgain = () => shown && show(shown);
addEventListener("hashchange", showAgain);
// Showing the warning makes the board smaller.
if (window.ResizeObserver) new ResizeObserver(() => requestAnimationFrame(showAgain)).observe(byId("board"));
else addEventListener("resize", showAgain);
window.scoreboardRuns = true;

function show(board) {
  // The view is part of the address, so that Back leaves it, and a reload or a bookmark keeps it.
  const view = (/^#(table|me[1-7]?)$/.exec(location.hash) || [])[1] || "board";
  const isSameGame = shown && shown.state && board.state && shown.id === board.id;
  const main = byId("board");
  main.hidden = false;
  main.dataset.view = view.replace(/\d/, "");
  main.dataset.players = board.players.length;
  main.classList.toggle("flat", view === "table");
  main.classList.toggle("no-scores", !board.counting);
  byId("past").hidden = !board.counting;
  setText(byId("title"), board.title);
  setText(byId("sentence").firstElementChild, board.sentence);
  showEmblem(...board.emblem);
  showClock(board.clock);
  showWizards(board, isSameGame ? shown.players : []);
  showBearings(board);
  showConfetti(board.players.filter(({ role }) => role === "winner"));
  showMe(board, view);
  keepTime();
  for (const box of main.querySelectorAll("#sentence, .name")) fit(box);
  if (board.counting) {
    setText(byId("chart-title"), `${board.unit} so far`);
    drawChart(byId("chart"), board);
    if (!shown || String(shown.log) !== String(board.log) || !shown.counting) showLog(board.log);
  }
  shown = board;
}

function replay(element, animation) {
  element.classList.remove(animation);
  // Reading the size forces a reflow, so that the animation starts again.
  element.getBoundingClientRect();
  element.classList.add(animation);
}

function showEmblem(picture, number) {
  const emblem = byId("emblem");
  const figure = emblem.querySelector("b");
  if (figure.textContent !== String(number || "")) replay(emblem, "pop");
  emblem.dataset.numbered = number ? picture : "";
  setPicture(emblem, picture);
  setText(figure, number || "");
}

function showClock(clock) {
  byId("clock").hidden = !clock;
  if (!clock) return;
  const running = clock.counts_down ? "left" : "played";
  byId("clock").classList.toggle("urgent", clock.last_minute);
  setText(byId("clock").firstElementChild, clock.text);
  setText(byId("clock").lastElementChild, clock.up ? "time is up" : clock.running ? running : "paused");
}

function showWizards(board, onShow) {
  const { players: wizards, before: beforeMove } = board;
  const cards = byId("wizards");
  while (cards.children.length > wizards.length) cards.lastElementChild.remove();
  while (cards.children.length < wizards.length) cards.append(fromTemplate("wizard"));
  wizards.forEach((wizard, seat) => {
    const card = cards.children[seat];
    const part = (name) => card.querySelector(`.${name}`);
    Object.assign(card.dataset, { picture: wizard.picture, role: wizard.role });
    card.onclick = () => askName(board, seat, card);
    card.title = "Change this name";
    setPicture(part("portrait"), wizard.picture);
    if (wizard.badge) setPicture(part("badge"), wizard.badge);
    card.classList.toggle("has-badge", Boolean(wizard.badge));
    card.classList.toggle("has-left", wizard.left);
    for (const key of ["score", "remark", "note"]) setText(part(key), wizard[key]);
    setText(part("name").firstElementChild, wizard.name);
    if (onShow[seat] && onShow[seat].score !== wizard.score) {
      showChange(card, wizard.score - (beforeMove ? beforeMove[seat] : onShow[seat].score));
    }
  });
}

// Players without chairs are spread evenly.
function showBearings({ players, has_chairs }) {
  const turns = players.map(({ chair }, seat) => (has_chairs ? turnOfChair(chair) : (seat + 0.5) / players.length));
  turns.forEach((turn, seat) => setBearing(byId("wizards").children[seat], turn));
  const marked = turns.filter((_, seat) => ["target", "winner"].includes(players[seat].role));
  setBearing(byId("stage"), marked.length === 1 ? marked[0] : 0.5);
}

function showChange(card, change) {
  card.classList.remove("gained", "lost");
  if (!change) return;
  setText(card.querySelector(".change"), change > 0 ? `+${change}` : `−${-change}`);
  replay(card, change > 0 ? "gained" : "lost");
}

function showLog(lines) {
  byId("log").textContent = "";
  for (const line of lines.length ? lines : ["Nothing yet"]) {
    byId("log").appendChild(document.createElement("li")).textContent = line;
  }
}

function showConfetti(winners) {
  const sky = byId("confetti");
  if (!winners.length) sky.textContent = "";
  while (winners.length && sky.children.length < CONFETTI) {
    const scrap = sky.appendChild(document.createElement("i"));
    scrap.style.left = `${Math.random() * 100}%`;
    scrap.style.background = `hsl(${Math.random() * 360}, 95%, 68%)`;
    scrap.style.animationDelay = `${Math.random() * 3}s`;
    scrap.style.animationDuration = `${3 + Math.random() * 2}s`;
  }
}
