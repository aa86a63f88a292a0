// The cards on the table, in the demo.

import { byId, setPicture } from "./common.js";

const EFFECTS = {
  fireball: { picture: "flame", says: "throw it" },
  redirect: { picture: "swerve", says: "send it on" },
  cover: { picture: "shield", says: "stops 5" },
  counter: { picture: "wand", says: "stops it all" },
};
const SAMPLES = [
  { name: "Fireball", effect: "fireball" },
  { name: "Spark", effect: "redirect", damage: 1 },
  { name: "Take Cover", effect: "cover" },
  { name: "Counterspell", effect: "counter" },
];
const RANKS = { Jack: "J", Queen: "Q", King: "K", Ace: "A", Wizard: "W", rock: "✊", paper: "✋", scissors: "✌" };
const PORTRAITS = { Jack: "shield", Queen: "crown", King: "crown", Ace: "star", Wizard: "hat" };
const felt = byId("felt");
let drawn = "";
let last = null;

function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children.filter((child) => child || child === 0));
  return element;
}

// To a screen reader, the whole element is then these words.
function described(words, element) {
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", words);
  return element;
}

function picture(name) {
  const holder = make("span", "");
  holder.innerHTML = `<svg aria-hidden="true"><use/></svg>`;
  setPicture(holder, name);
  return holder.firstChild;
}

const counted = (count, unit) => `${count} ${count === 1 ? { lives: "life", cards: "card" }[unit] : unit}`;
const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);
const back = (...children) => make("span", "card back", ...children);
const row = (className, words, cards) =>
  cards.length ? described(words, make("div", className, ...cards)) : make("div", className);
const spells = (className, words, cards) =>
  row(className, `${words}: ${cards.map((card) => card.name).join(", ")}`, cards.map(spell));

function spell({ name, effect, damage }) {
  const { picture: art, says } = EFFECTS[effect];
  const change = effect === "redirect" ? make("b", "", signed(damage)) : null;
  return make("span", `card ${effect}`, make("span", "title", name), picture(art), change, make("small", "", says));
}

function rank(name) {
  const pips = Number(name) ? make("span", "pips", ...Array.from({ length: name }, () => make("i", ""))) : null;
  const art = name in PORTRAITS ? picture(PORTRAITS[name]) : pips;
  return make("span", `card rank ${name}`, make("b", "", RANKS[name] || name), art, name in RANKS && make("small", "", name));
}

function pile(words, count) {
  const cards = count ? back(make("b", "", count)) : make("span", "card gap");
  return described(`${words}: ${counted(count, "cards")}`, make("div", "pile", cards, make("small", "", words)));
}

function wizard(one, before, unit, ...cards) {
  const change = before ? one.score - before.score : 0;
  const score = make("span", "score", picture(unit === "lives" ? "heart" : "cards"), one.score);
  const face = make("span", "face", picture(one.out ? "skull" : one.picture));
  if (change) face.append(make("b", `change ${change > 0 ? "gain" : "loss"}`, signed(change)));
  const words = `${one.name}, ${one.winner ? "the winner, " : ""}${one.out ? "out" : counted(one.score, unit)}`;
  const who = described(words, make("div", "who", face, make("span", "", make("bdi", "", one.name), score)));
  const seat = make("div", "wizard", ...cards, who);
  seat.dataset.picture = one.picture;
  for (const mark of ["active", "out", "winner"]) seat.classList.toggle(mark, one[mark]);
  seat.classList.toggle("hurt", unit === "lives" && change < 0);
  return seat;
}

const trophy = (one) => one.winner && make("div", "shown prize", picture("trophy"));

function burst(one, lost) {
  const bang = make("div", "burst", picture("burst"), make("b", "", signed(-lost)));
  return row("shown", `${one.name} is hit, and loses ${lost}`, [bang]);
}

function fireball(cards, before) {
  const seats = cards.wizards.map((one, at) => {
    const lost = before ? before.wizards[at].score - one.score : 0;
    const shown = trophy(one) || (lost > 0 && !one.shown.length && burst(one, lost)) || spells("shown", `${one.name} draws or plays`, one.shown);
    return wizard(one, before?.wizards[at], "lives", shown, spells("hand", `${one.name} holds`, one.hand));
  });
  if (cards.target !== null) {
    const words = `A fireball of ${cards.damage} flies at ${cards.wizards[cards.target].name}`;
    const ball = described(words, make("div", "ball", picture("flame"), make("b", "", cards.damage)));
    const from = cards.wizards.findIndex((one) => one.active);
    ball.style.setProperty("--from", from - cards.target);
    seats[cards.target].querySelector(".shown").append(ball);
  }
  const middle = [pile("Draw pile", cards.draw_pile), spells("played", "In play", cards.face_up), pile("Used", cards.discards)];
  return [make("div", "middle", ...middle), ...seats];
}

function war(cards, before) {
  const seats = cards.wizards.map((one, at) => {
    const under = Array.from({ length: one.face_down }, () => back());
    const shown = row("shown", `${one.name} shows ${one.face_up}`, one.face_up ? [rank(one.face_up)] : []);
    const hidden = row("under", `${counted(one.face_down, "cards")} face down`, under);
    return wizard(one, before?.wizards[at], "cards", trophy(one) || shown, hidden, pile(`${one.name}’s pile`, one.score));
  });
  const ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace", "Wizard"];
  const rungs = ranks.map((name) => {
    const rung = make("span", "", RANKS[name] || name);
    const holders = cards.wizards.filter((one) => one.face_up === name);
    if (holders.length) rung.dataset.picture = holders[0].picture;
    return rung;
  });
  const ladder = described(`From low to high: ${ranks.join(", ")}`, make("div", "ladder", make("small", "", "low"), ...rungs, make("small", "", "high")));
  const pot = cards.tie && make("p", "cry", cards.pot ? `Tie! ${cards.pot} cards to win` : "Tie!");
  return [make("div", "middle", ladder, pot), ...seats];
}

// What there is to look at before the deal.
function poster(game, title) {
  const cards = game === "war" ? ["2", "10", "King", "Wizard"].map(rank) : SAMPLES.map(spell);
  const words = game === "war" ? "2, 10, King, Wizard" : SAMPLES.map((card) => `${card.name}: ${EFFECTS[card.effect].says}`).join(". ");
  const heading = make("h2", "", picture(game === "war" ? "cards" : "flame"), title);
  return [make("div", "poster", heading, row("samples", `Some cards. ${words}`, cards))];
}

export function showCards(game, title, cards) {
  // Drawing the same cards again would start their animations again.
  const wanted = JSON.stringify([game, cards]);
  if (wanted === drawn) return;
  const before = felt.dataset.game === game ? last : null;
  drawn = wanted;
  last = cards;
  felt.dataset.game = game;
  felt.replaceChildren(...(cards ? { fireball, war }[game](cards, before) : poster(game, title)));
}
