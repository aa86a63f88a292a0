"""Fireball with a deck, hands and turns."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple, cast

from wizardtable.engine.dealt.bots import BOTS, Bot, View
from wizardtable.engine.dealt.deck import Card, DeckError
from wizardtable.engine.dealt.steps import FireballTable, Outcome, Seed, Step
from wizardtable.engine.errors import IllegalMove
from wizardtable.engine.fireball import LAUNCHES, MAX_POINTS, RULES, Draw, Fireball
from wizardtable.engine.rules import Move
from wizardtable.engine.setups import make_setup
from wizardtable.engine.text import cite, listed

DEALT = 2
HAND_LIMIT = 5
MAX_TURNS = 10_000
TRIAL_GAMES = 10


class Event(NamedTuple):
    kind: str
    seat: int | None = None
    shown: Mapping[int, Sequence[Card]] = {}
    move: Move | None = None


class FireballDealer:
    """Plays Fireball with bots. `bots` names one for all, or one a seat. Seat `first` draws first."""

    unit = "turn"

    def __init__(
        self,
        names: Sequence[str],
        deck: Sequence[Card],
        lives: int | tuple[int, ...] | None = None,
        bots: Sequence[str] = ("sensible",),
        first: int = 0,
        limit: int = MAX_TURNS,
    ) -> None:
        self.setup = make_setup("fireball", names, {} if lives is None else {"lives": lives})
        self.deck = tuple(deck)
        self.bots = _seat_bots(bots, len(names))
        self.limit = limit
        self._first = first
        self._opening = cast(Fireball, RULES.start(self.setup))
        dealable = sum(card.effect != "fireball" for card in deck)
        if dealable < DEALT * len(names):
            raise DeckError(
                f"dealing to {len(names)} players takes {DEALT * len(names)} cards that are not fireballs, "
                f"and the deck has {dealable}; add cards, or play with fewer"
            )

    def check_games_end(self) -> None:
        """Raises DeckError if no game ends with this deck. It plays trial games, as the bots matter too."""
        if all(self.play(f"trial {number}").stopped for number in range(TRIAL_GAMES)):
            raise DeckError(
                f"no game ends with this deck: {TRIAL_GAMES} trial games were all still going after "
                f"{self.limit:,} turns; add fireballs or damage, or take out cards that stop them"
            )

    def play(self, seed: Seed) -> Outcome:
        game = self._deal(seed)
        moves = [event.move for event in game.events(self._first, self.limit) if event.move]
        counts = {
            "fireballs": sum(move.word in LAUNCHES for move in moves),
            "blasts": sum(move.word == "blast" for move in moves),
        }
        return Outcome(moves, game.state, game.turns, counts, game.state.phase != "over")

    def walk(self, seed: Seed) -> Iterator[Step]:
        game = self._deal(seed)
        before = game.state
        for event in game.events(self._first, self.limit):
            yield Step(event.kind, event.move, before, game.state, game.table(event))
            before = game.state

    def _deal(self, seed: Seed) -> "_DealtFireball":
        return _DealtFireball(self._opening, self.deck, [BOTS[name] for name in self.bots], Random(seed))


def _seat_bots(bots: Sequence[str], players: int) -> tuple[str, ...]:
    for name in bots:
        if name not in BOTS:
            raise IllegalMove(f"there is no bot called {cite(name)}; choose {listed(BOTS)}")
    if len(bots) not in (1, players):
        raise IllegalMove(f"{len(bots)} bots are named; name one, or one for each of {players} players")
    return tuple(bots) * (players // len(bots))


class _DealtFireball:
    def __init__(self, opening: Fireball, deck: Sequence[Card], bots: Sequence[Bot], rng: Random) -> None:
        self.state = opening
        self.turns = 0
        self._bots = bots
        self._rng = rng
        # The top of the pile is the end of the list.
        self._pile = [card for card in deck if card.effect != "fireball"]
        rng.shuffle(self._pile)
        self._hands = [self._take(DEALT) for _ in bots]
        self._pile += [card for card in deck if card.effect == "fireball"]
        rng.shuffle(self._pile)
        self._face_up: list[Card] = []
        self._discards: list[Card] = []

    def events(self, first: int, limit: int) -> Iterator[Event]:
        """Plays the game, and yields each event once it has happened."""
        yield Event("deal", first)
        draw = Draw(first, 1)
        while self.state.phase != "over" and self.turns < limit:
            yield from self._turn(*draw)
            if self.state.phase == "calm":
                draw = Draw(self.state.left_of(draw.seat), 1)
                continue
            while self.state.phase == "flight":
                yield self._answer(cast(int, self.state.target))
            while self.state.phase == "blast":
                yield from self._blast()
            draw = self.state.draw or draw
        yield Event("result")

    def table(self, event: Event) -> FireballTable:
        return FireballTable(
            hands=tuple(map(tuple, self._hands)),
            shown=tuple(tuple(event.shown.get(seat, ())) for seat in range(len(self._hands))),
            face_up=tuple(self._face_up),
            draw_pile=len(self._pile),
            discards=len(self._discards),
            seat=event.seat,
        )

    def _turn(self, seat: int, count: int) -> Iterator[Event]:
        self.turns += 1
        yield from self._restock(count)
        drawn, hand = self._take(count), self._hands[seat]
        for card in drawn:
            (self._face_up if card.effect == "fireball" else hand).append(card)
        if self._face_up:
            word = "overcharge" if len(self._face_up) > 1 else "fireball"
            move = Move(word, (self._bots[seat].aim(self._view(seat)),))
            self.state = self.state.apply(move)
            yield Event(word, seat, {seat: drawn}, move)
        else:
            yield Event("draw", seat, {seat: drawn})
        spare = []
        while len(hand) > HAND_LIMIT:
            spare.append(self._bots[seat].discard(self._view(seat)))
            hand.remove(spare[-1])
        if spare:
            self._discards += spare
            yield Event("discard", seat, {seat: spare})

    def _answer(self, seat: int) -> Event:
        self.turns += 1
        bot, hand, view = self._bots[seat], self._hands[seat], self._view(seat)
        card = bot.answer(view) if hand else None
        if card is None:
            move = Move("accept" if hand else "hit", (seat,))
        elif card.effect == "redirect":
            change = max(-self.state.damage, min(card.damage, MAX_POINTS - self.state.damage))
            move = Move("redirect", (bot.aim(view),), (change,) if change else ())
        else:
            move = Move(card.effect, (seat,))
        if card:
            hand.remove(card)
            self._face_up.append(card)
        self.state = self.state.apply(move)
        if self.state.phase != "flight":
            self._clear_up()
        return Event(move.word, seat, {seat: [card] if card else []}, move)

    def _blast(self) -> Iterator[Event]:
        survivors = self.state.playing
        yield from self._restock(len(survivors))
        order = sorted(survivors, key=lambda seat: seat < self.state.first_fallen)
        drawn = {seat: self._take(1) for seat in order}
        for seat, cards in drawn.items():
            for card in cards:
                (self._face_up if card.effect == "fireball" else self._hands[seat]).append(card)
        move = Move("blast", (), (len(self._face_up),))
        self.state = self.state.apply(move)
        self._clear_up()
        yield Event("blast", None, drawn, move)

    def _restock(self, needed: int) -> Iterator[Event]:
        if len(self._pile) < needed and self._discards:
            self._rng.shuffle(self._discards)
            self._pile[:0] = self._discards
            self._discards.clear()
            yield Event("reshuffle")

    def _take(self, count: int) -> list[Card]:
        """Draws cards from the pile: fewer than `count` if the rest of a small deck is in players' hands."""
        return [self._pile.pop() for _ in range(min(count, len(self._pile)))]

    def _clear_up(self) -> None:
        self._discards += self._face_up
        self._face_up.clear()
        for hand, lives in zip(self._hands, self.state.lives, strict=True):
            if not lives:
                self._discards += hand
                hand.clear()

    def _view(self, seat: int) -> View:
        return View(self.state, seat, self._hands[seat], list(map(len, self._hands)), self._rng)
