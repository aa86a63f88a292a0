// Keeps the scoreboard up to date. Names reach the page only as text, never as markup.

import { stayAwake } from "./awake.js";
import { drawChart } from "./chart.js";
import { byId, connect, setBearing, setPicture, setText, turnOfChair } from "./common.js";
import { fit, fitLines } from "./fit.js";
import { showMe } from "./me.js";
import { announce, isSameGame, replay, showConfetti } from "./moments.js";
import { hearAnswer, sendNamesWith } from "./naming.js";
import { forgetTime, hearSeatNews, keepTime, sendPressesWith } from "./seat.js";
import { silence } from "./sound.js";
import { _ } from "./translation.js";
import { showNumber, showWizards } from "./wizards.js";

const main = byId("board");
let shown = null;
let cardsAreSeats = false;

// Starts the scoreboard. `advice` goes to `connect`. With `isForPlay`, cards are seat buttons, in one view only.
export function startBoard({ advice, isForPlay = false }) {
  cardsAreSeats = isForPlay;
  const send = connect({
    onMessage(message, isLate) {
      if ("named" in message) return hearAnswer(message);
      if (!("players" in message)) return hearSeatNews(message);
      const before = isLate ? null : shown;
      show(message);
      announce(message, before);
    },
    onLost() {
      forgetTime();
      silence();
    },
    advice,
  });
  sendNamesWith(send);
  sendPressesWith(send);
  const showAgain = () => shown && show(shown);
  addEventListener("hashchange", showAgain);
  // Parts also change size without the window, as when the warning or the big screen's buttons appear.
  if (window.ResizeObserver) {
    const observer = new ResizeObserver(() => requestAnimationFrame(showAgain));
    for (const part of [main, byId("past"), byId("wizards")]) observer.observe(part);
  } else addEventListener("resize", showAgain);
  window.scoreboardRuns = true;
}

// The view is part of the address, so that Back leaves it, and a reload or a bookmark keeps it.
const wantedView = () => (cardsAreSeats ? "play" : (/^#(table|me[1-7]?)$/.exec(location.hash) || [])[1] || "board");

function show(board) {
  const view = wantedView();
  main.hidden = false;
  main.dataset.view = view.replace(/\d/, "");
  main.classList.toggle("flat", view === "table");
  main.classList.toggle("no-scores", !board.counting);
  main.classList.toggle("has-notes", board.players.some(({ note }) => note));
  main.classList.toggle("has-next", board.players.some(({ next }) => next));
  byId("past").hidden = !board.counting;
  setText(byId("title"), board.title);
  setText(byId("sentence").firstElementChild, board.sentence);
  showEmblem(board);
  showClock(board.clock);
  main.dataset.players = showWizards(board, isSameGame(board, shown) ? shown.players : [], cardsAreSeats);
  showBearings(board);
  showConfetti(board.players.filter(({ role }) => role === "winner"));
  showMe(board, view);
  keepTime();
  stayAwake(/^(table|me\d)$/.test(view));
  main.querySelectorAll("#sentence, .name, .note").forEach(fit);
  if (board.counting) {
    setText(byId("chart-title"), board.chart_title);
    drawChart(byId("chart"), board);
    fitLines(byId("log"), board.log.length ? board.log : [_("Nothing yet")]);
  }
  shown = board;
}

function showEmblem({ emblem: [picture, number], dotted }) {
  const emblem = byId("emblem");
  const figure = emblem.querySelector("b");
  if (figure.textContent !== String(number || "")) replay(emblem, "pop");
  emblem.dataset.numbered = number ? picture : "";
  setPicture(emblem, picture);
  showNumber(figure, number || "", dotted);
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
function showBearings({ players, has_chairs, news }) {
  const turns = players.map(({ chair }, seat) => (has_chairs ? turnOfChair(chair) : (seat + 0.5) / players.length));
  turns.forEach((turn, seat) => setBearing(byId("wizards").children[seat], turn));
  const marked = turns.filter((_, seat) => ["target", "winner"].includes(players[seat].role));
  const inNews = turns.filter((_, seat) => news && news.pictures.some(([picture]) => picture === players[seat].picture));
  const faced = marked.length ? marked : inNews;
  setBearing(byId("stage"), faced.length === 1 ? faced[0] : 0.5);
}
