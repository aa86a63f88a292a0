// Keeps the scoreboard up to date. Names reach the page only as text, never as markup.

import { advice, isSimulator } from "./advice.js";
import { stayAwake } from "./awake.js";
import { drawChart } from "./chart.js";
import { byId, connect, setBearing, setPicture, setText, turnOfChair } from "./common.js";
import { fit, fitLines } from "./fit.js";
import { showMe } from "./me.js";
import { announce, forgetAnimations, isSameGame, replay, showConfetti } from "./moments.js";
import { hearAnswer } from "./naming.js";
import { showScreen } from "./play.js";
import { letGo } from "./seat.js";
import { forgetTime, hearReply, keepTime, note, sendWith } from "./sending.js";
import { silence } from "./sound.js";
import { _ } from "./translation.js";
import { showNumber, showWizards, wizardsOf } from "./wizards.js";

const main = byId("board");
let shown = null;
// The view of an address with no "#". It is settled by the first message, so that a TV never changes by itself.
let usualView = "";
let toldSentence = "";

function onMessage(message, isLate) {
  if ("named" in message) return hearAnswer(message);
  if (!("players" in message)) return hearReply(message);
  usualView = usualView || (message.screen && location.pathname !== "/scoreboard/" ? "play" : "board");
  const before = isLate ? null : shown;
  show(message);
  tell(announce(message, before));
}

function onLost() {
  letGo();
  forgetTime();
  silence();
}

// The view is part of the address, so that Back leaves it, and a reload or a bookmark keeps it.
function wantedView({ screen }) {
  const view = (/^#(board|table|me[1-7]?|play|play-table)$/.exec(location.hash) || [])[1] || usualView;
  return screen ? view : { play: "board", "play-table": "table" }[view] || view;
}

function show(board) {
  const view = wantedView(board);
  const screen = view.startsWith("play") ? board.screen : null;
  const wizards = screen && !screen.cards ? [] : wizardsOf(board, screen);
  const isGame = !screen || screen.is_game;
  const sentence = sentenceFor(board, screen);
  setLayout(board, view, screen, wizards);
  showLinks(view, board);
  setText(byId("title"), isGame ? board.title : screen.title);
  setText(byId("sentence").firstElementChild, sentence);
  showEmblem((screen && screen.emblem) || (isGame && board.emblem), board.dotted);
  showClock(isGame && board.clock);
  showScreen(screen);
  showWizards(board, wizards, screen, isSameGame(board, shown) ? shown.players : []);
  showBearings(board, wizards);
  showConfetti(wizards.filter(({ role }) => role === "winner"));
  showMe(board, view);
  keepTime(/^(play|me\d)/.test(view));
  stayAwake(/^(table|play|me\d)/.test(view));
  main.querySelectorAll(main.dataset.view === "play" ? "#sentence, .note" : "#sentence, .name, .note").forEach(fit);
  byId("past").hidden = !(board.counting && isGame);
  if (board.counting) {
    setText(byId("chart-title"), board.chart_title);
    drawChart(byId("chart"), board);
    fitLines(byId("log"), board.log.length ? board.log : [_("Nothing yet")]);
  }
  shown = board;
}

function showAgain() {
  if (!shown) return;
  show(shown);
  tell("");
}

// Gives a screen reader what has just happened, or else the sentence if that has changed.
function tell(news) {
  const sentence = byId("sentence").textContent;
  if (news || sentence !== toldSentence) setText(byId("told"), news || sentence);
  toldSentence = sentence;
}

// What became of a tap comes first. A page that only watches is not told of presses that did nothing.
function sentenceFor({ sentence, notice }, screen) {
  const told = note || (notice && (screen || !notice.is_hint) && notice.words);
  byId("sentence").classList.toggle("noticed", Boolean(told));
  if (told || !screen) return told || sentence;
  return screen.is_game ? `${sentence} ${screen.prompt}`.trim() : screen.prompt;
}

function setLayout(board, view, screen, wizards) {
  // Only a game's cards can lie in a ring. Set-up and lists stand upright.
  const isFlat = view === "table" || (view === "play-table" && board.in_game && wizards.length > 0);
  const layout = isFlat ? "table" : view.replace(/\d|-table/, "");
  if (layout !== main.dataset.view || !wizards.length) forgetAnimations();
  Object.assign(main.dataset, { view: layout, players: wizards.length });
  main.hidden = false;
  byId("wizards").hidden = !wizards.length;
  document.body.classList.toggle("is-playing", Boolean(screen));
  const classes = {
    flat: isFlat,
    "no-scores": wizards.every(({ score }) => score === ""),
    "has-notes": wizards.some(({ note }) => note),
    "has-next": wizards.some(({ next }) => next),
    playing: screen,
    "is-game": screen && screen.is_game,
    "is-crowded": wizards.length > 4,
    "has-cards": screen && wizards.length,
    "has-rows": screen && screen.rows.length,
    "has-steps": screen && screen.choices.some(({ place }) => place === "step"),
    "has-corners": wizards.some(({ corner }) => corner),
    "has-pencils": screen && screen.has_pencils,
  };
  for (const [name, isOn] of Object.entries(classes)) main.classList.toggle(name, Boolean(isOn));
}

// Each link says in which views it stands.
function showLinks(view, { screen }) {
  for (const link of main.querySelectorAll("[data-in]")) {
    const { needs } = link.dataset;
    const isAvailable = !needs || (needs === "simulator" ? isSimulator : screen);
    link.hidden = !isAvailable || !link.dataset.in.split(" ").includes(view.replace(/\d/, ""));
  }
}

function showEmblem(wanted, dotted) {
  const emblem = byId("emblem");
  emblem.hidden = !wanted;
  if (!wanted) return;
  const [picture, number] = [wanted[0], wanted[1] === null ? "" : String(wanted[1])];
  const figure = emblem.querySelector("b");
  if (figure.textContent !== number) replay(emblem, "pop");
  emblem.dataset.numbered = number ? picture : "";
  setPicture(emblem, picture);
  showNumber(figure, number, dotted);
}

function showClock(clock) {
  byId("clock").hidden = !clock;
  if (!clock) return;
  const running = clock.counts_down ? _("to go") : _("played");
  byId("clock").classList.toggle("urgent", clock.last_minute);
  byId("clock").classList.toggle("long", clock.text.length > "99:59".length);
  setText(byId("clock").firstElementChild, clock.text);
  setText(byId("clock").lastElementChild, clock.up ? _("time is up") : clock.running ? running : _("paused"));
}

// Turns each card to its chair, or evenly without chairs. The middle faces the target, winner or subject of the news.
function showBearings({ has_chairs, news }, players) {
  const turns = players.map(({ chair }, seat) => (has_chairs ? turnOfChair(chair) : (seat + 0.5) / players.length));
  turns.forEach((turn, seat) => setBearing(byId("wizards").children[seat], turn));
  const marked = turns.filter((_, seat) => ["target", "winner"].includes(players[seat].role));
  const inNews = turns.filter((_, seat) => news && news.pictures.some(([picture]) => picture === players[seat].picture));
  const faced = marked.length ? marked : inNews;
  setBearing(byId("stage"), faced.length === 1 ? faced[0] : 0.5);
}

sendWith(connect({ onMessage, onLost, advice }), showAgain);
addEventListener("hashchange", showAgain);
// Parts also change size without the window, as when the warning appears.
if (window.ResizeObserver) {
  const observer = new ResizeObserver(() => requestAnimationFrame(showAgain));
  for (const part of [main, byId("past"), byId("wizards")]) observer.observe(part);
} else addEventListener("resize", showAgain);
window.scoreboardRuns = true;
