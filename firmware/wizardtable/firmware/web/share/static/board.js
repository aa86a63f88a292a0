// Keeps the scoreboard up to date. Names reach the page only as text, never as markup.

import { advice } from "./advice.js";
import { stayAwake } from "./awake.js";
import { drawChart } from "./chart.js";
import { byId, connect, setBearing, setPicture, setText, turnOfChair } from "./common.js";
import { fit, fitLines } from "./fit.js";
import { showMe } from "./me.js";
import { announce, isSameGame, replay, showConfetti } from "./moments.js";
import { hearAnswer } from "./naming.js";
import { showScreen } from "./play.js";
import { letGo } from "./seat.js";
import { forgetTime, hearReply, keepTime, note, sendWith } from "./sending.js";
import { silence } from "./sound.js";
import { _ } from "./translation.js";
import { setLayout, wantedView } from "./views.js";
import { showNumber, showWizards, wizardsOf } from "./wizards.js";

const main = byId("board");
let shown = null;
let toldSentence = "";

function onMessage(message, isLate) {
  if ("named" in message) return hearAnswer(message);
  if (!("players" in message)) return hearReply(message);
  const before = isLate ? null : shown;
  show(message);
  tell(announce(message, before));
}

function onLost() {
  letGo();
  forgetTime();
  silence();
}

function show(board) {
  const view = wantedView(board);
  const screen = view.startsWith("play") ? board.screen : null;
  const wizards = screen && !screen.cards ? [] : wizardsOf(board, screen);
  const isGame = !screen || screen.is_game;
  const sentence = sentenceFor(board, screen);
  setLayout(board, view, screen, wizards);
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
