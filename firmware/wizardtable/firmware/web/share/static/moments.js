// The big moments, seen and heard: the flying fire, a row of pictures for what happened, and the confetti.

import { byId, fromTemplate, setPicture, setText } from "./common.js";
import { playTune, say } from "./sound.js";

const MOMENT_MS = 2000;
const FLIGHT_MS = 450;
const CONFETTI = 60;
let announced = "";
let momentTimer = 0;

export function replay(element, animation) {
  element.classList.remove(animation);
  // Reading the size forces a reflow, so that the animation starts again.
  element.getBoundingClientRect();
  element.classList.add(animation);
}

// An element that is shown again would replay an old animation, as if that were news.
export function forgetAnimations() {
  for (const element of document.querySelectorAll(".gained, .lost, .pop")) element.classList.remove("gained", "lost", "pop");
}

export const isSameGame = (board, before) => Boolean(before) && before.in_game && board.in_game && before.id === board.id;

// Shows and sounds what is new since the message `before`. That is null after a gap, and then nothing is announced.
// Returns the words that it says, or "".
export function announce(board, before) {
  const isFollowing = isSameGame(board, before);
  const news = takeNews(board.news, isFollowing, Boolean(before));
  // A notice or another screen needs the sentence, which the pictures cover.
  const isCovered = board.notice || (board.screen && !board.screen.is_game);
  if (news || !board.news || isCovered) showMoment(news && !isCovered ? news.pictures : []);
  if (!before) return "";
  if (board.tune.number !== before.tune.number) playTune(board.tune.notes);
  const alarm = isFollowing && board.extras.alarm !== before.extras.alarm && board.extras.alarm;
  const words = [news && news.words, alarm].filter(Boolean).join(" ");
  if (words) say(words);
  if (isFollowing) throwFire(underFire(before), underFire(board));
  return words;
}

// Returns the news if it is to be announced, and only once. The last move of a reopened game is not.
function takeNews(news, isFollowing, isOnTime) {
  if (!news || JSON.stringify(news.key) === announced) return null;
  announced = JSON.stringify(news.key);
  return isFollowing || (isOnTime && news.is_start) ? news : null;
}

function showMoment(pictures) {
  clearTimeout(momentTimer);
  byId("stage").classList.toggle("has-moment", pictures.length > 0);
  byId("moment").textContent = "";
  for (const [picture, label] of pictures) {
    const item = byId("moment").appendChild(fromTemplate("picture"));
    item.dataset.shows = picture;
    setPicture(item, picture);
    setText(item.lastElementChild, label);
  }
  if (pictures.length) momentTimer = setTimeout(() => showMoment([]), MOMENT_MS);
}

const underFire = ({ players }) => players.findIndex(({ badge }) => badge === "flame");

// Animates the fireball from one seat to another, or from the middle if `from` is -1.
function throwFire(from, to) {
  const fire = byId("fire");
  if (to < 0 || to === from || !fire.animate || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const cards = document.querySelectorAll(".wizard");
  if (!cards[to]) return;
  const ends = [cards[from] || byId("emblem"), cards[to].querySelector(".badge")].map((end) => end.getBoundingClientRect());
  // "This is me" shows no cards.
  if (!ends[1].width) return;
  const [start, end] = ends.map(({ x, y, width, height }) => `translate(${x + width / 2}px, ${y + height / 2}px)`);
  const steps = [{ transform: `${start} scale(2.2)`, opacity: 1 }, { transform: `${end} scale(1)`, opacity: 1 }];
  fire.animate(steps, { duration: FLIGHT_MS, easing: "ease-in" });
}

export function showConfetti(winners) {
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
