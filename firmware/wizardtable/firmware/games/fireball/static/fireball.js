// Fireball's cards, in the demo.

import { described, make, picture, pile, row, signed, trophy, wizard } from "./cards.js";

export const tagline = "Pass it on, or get hit!";
export const smallPrint = "This deck is our own example, not the publisher’s. In a real game, hands are secret.";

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

// A fireball that is drawn for a blast is not thrown.
const IN_A_BLAST = { ...EFFECTS, fireball: { picture: "flame", says: "all lose 1" } };

const spells = (className, words, cards, effects) =>
  row(className, `${words}: ${cards.map((card) => card.name).join(", ")}`, cards.map((card) => spell(card, effects)));

function spell({ name, effect, damage }, effects = EFFECTS) {
  const { picture: art, says } = effects[effect];
  const change = effect === "redirect" ? make("b", "", signed(damage)) : null;
  return make("span", `card ${effect}`, make("span", "title", name), picture(art), change, make("small", "", says));
}

function burst(one, lost) {
  const bang = make("div", "burst", picture("burst"), make("b", "", signed(-lost)));
  return row("shown", `${one.name} is hit, and loses ${lost}`, [bang]);
}

export function draw(cards, before) {
  const effects = cards.blast ? IN_A_BLAST : EFFECTS;
  const seats = cards.wizards.map((one, at) => {
    const lost = before ? before.wizards[at].score - one.score : 0;
    const shown = trophy(one) || (lost > 0 && !one.shown.length && burst(one, lost)) || spells("shown", `${one.name} draws or plays`, one.shown, effects);
    const seat = wizard(one, before?.wizards[at], "lives", "heart", shown, spells("fan hand", `${one.name} holds`, one.hand));
    seat.classList.toggle("hurt", lost > 0);
    return seat;
  });
  if (cards.target !== null) {
    const words = `A fireball of ${cards.damage} flies at ${cards.wizards[cards.target].name}`;
    const ball = described(words, make("div", "ball", picture("flame"), make("b", "", cards.damage)));
    const from = cards.wizards.findIndex((one) => one.active);
    ball.style.setProperty("--from", from - cards.target);
    seats[cards.target].querySelector(".shown").append(ball);
  }
  const middle = [pile("Draw pile", cards.draw_pile), spells("fan played", "In play", cards.face_up), pile("Used", cards.discards)];
  return [make("div", "middle", ...middle), ...seats];
}

export const samples = () => [SAMPLES.map((card) => `${card.name}: ${EFFECTS[card.effect].says}`).join(". "), SAMPLES.map((card) => spell(card))];
