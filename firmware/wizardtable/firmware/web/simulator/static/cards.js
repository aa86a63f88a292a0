// The cards on the table, in the demo.

import { byId, setPicture } from "./common.js";
import { _, ngettext } from "./translation.js";

const felt = byId("felt");
let drawn = "";
let last = null;

export function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children.filter((child) => child || child === 0));
  return element;
}

// Makes a screen reader say these words in place of the element's contents.
export function described(words, element) {
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", words);
  return element;
}

export function picture(name) {
  const holder = make("span", "");
  holder.innerHTML = `<svg aria-hidden="true"><use/></svg>`;
  setPicture(holder, name);
  return holder.firstChild;
}

export const cardsInWords = (count) => ngettext("{count} card", "{count} cards", count);
export const labelled = (label, words) => _("{label}: {words}", { label, words });
export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);
export const back = (...children) => make("span", "card back", ...children);
export const row = (className, words, cards) =>
  cards.length ? described(words, make("div", className, ...cards)) : make("div", className);

export function pile(words, count) {
  const cards = count ? back(make("b", "", count)) : make("span", "card gap");
  return described(labelled(words, cardsInWords(count)), make("div", "pile", cards, make("small", "", words)));
}

export function wizard(one, before, scoreInWords, icon, ...cards) {
  const change = before ? one.score - before.score : 0;
  const score = make("span", "score", picture(icon), one.score);
  const face = make("span", "face", picture(one.out ? "skull" : one.picture));
  if (change) face.append(make("b", `change ${change > 0 ? "gain" : "loss"}`, signed(change)));
  const words = [one.name, one.winner && _("the winner"), one.out ? _("out") : scoreInWords(one.score)].filter(Boolean).join(", ");
  const who = described(words, make("div", "who", face, make("span", "", make("bdi", "", one.name), score)));
  const seat = make("div", "wizard", ...cards, who);
  seat.dataset.picture = one.picture;
  for (const mark of ["active", "out", "winner"]) seat.classList.toggle(mark, one[mark]);
  return seat;
}

export const trophy = (one) => one.winner && make("div", "shown prize", picture("trophy"));

// Loads each game's style sheet, and the module that draws its cards.
export async function loadGames() {
  const listed = await (await fetch("games.json")).json();
  return Promise.all(listed.map(async ([name, title, emblem]) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `${name}.css` });
    await new Promise((done) => (document.head.appendChild(link).onload = done));
    return { name, title: title.replace("'", "’"), emblem, ...(await import(`./${name}.js`)) };
  }));
}

// The game's title and some sample cards, shown before the deal.
function poster({ title, emblem, samples }) {
  const [words, cards] = samples();
  return [make("div", "poster", make("h2", "", picture(emblem), title), row("samples", `${_("Some cards.")} ${words}`, cards))];
}

export function showCards(game, cards) {
  // Drawing the same cards again would start their animations again.
  const wanted = JSON.stringify([game.name, cards]);
  if (wanted === drawn) return;
  const before = felt.dataset.game === game.name ? last : null;
  drawn = wanted;
  last = cards;
  felt.dataset.game = game.name;
  felt.replaceChildren(...(cards ? game.draw(cards, before) : poster(game)));
}
