"""Fireball players. A bot sees what a person would: its own hand, and how many cards the others hold."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, Protocol

from wizardtable.engine.dealt.deck import Card
from wizardtable.engine.fireball import Fireball, damage_taken


class View(NamedTuple):
    state: Fireball
    seat: int
    hand: Sequence[Card]
    hand_sizes: Sequence[int]
    rng: Random

    @property
    def rivals(self) -> list[int]:
        return [seat for seat in self.state.playing if seat != self.seat]


class Bot(Protocol):
    def aim(self, view: View) -> int:
        """The rival to throw or redirect a fireball at."""

    def answer(self, view: View) -> Card | None:
        """The card to play against a fireball, or None to take it on purpose. The hand is never empty."""

    def discard(self, view: View) -> Card: ...


class RandomBot:
    """Picks at random among the legal choices."""

    def aim(self, view: View) -> int:
        return view.rng.choice(view.rivals)

    def answer(self, view: View) -> Card | None:
        return view.rng.choice([*view.hand, None])

    def discard(self, view: View) -> Card:
        return view.rng.choice(view.hand)


class SensibleBot:
    """Aims at an empty hand, or else at the leader, and prefers to redirect if it can answer a return."""

    # Damage up to this is not worth spending a card on.
    SCRATCH = 2

    def aim(self, view: View) -> int:
        rivals = view.rivals
        # Otherwise the first seat would be picked whenever rivals are equal.
        view.rng.shuffle(rivals)
        held, lives = view.hand_sizes, view.state.lives
        return min(rivals, key=lambda seat: (held[seat] > 0, -lives[seat], held[seat]))

    def answer(self, view: View) -> Card | None:
        damage, lives = view.state.damage, view.state.lives[view.seat]
        best = {card.effect: card for card in sorted(view.hand, key=_worth)}
        redirect, cover, counter = best.get("redirect"), best.get("cover"), best.get("counter")
        if redirect and (counter or cover or len(view.hand) > view.hand_sizes[self.aim(view)]):
            return redirect
        if cover and not damage_taken("cover", damage):
            return cover
        if damage <= self.SCRATCH and damage < lives // 2:
            return None
        return counter or cover or redirect

    def discard(self, view: View) -> Card:
        return min(view.hand, key=_worth)


def _worth(card: Card) -> tuple[bool, bool, int]:
    return card.effect == "counter", card.effect == "cover", card.damage


BOTS: dict[str, Bot] = {"sensible": SensibleBot(), "random": RandomBot()}
