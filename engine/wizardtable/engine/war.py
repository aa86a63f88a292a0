"""Wizard's War: who holds how many cards, and how a battle or a tie is settled."""

from collections.abc import Sequence
from typing import Any, NamedTuple, cast

from wizardtable.engine.errors import IllegalMove
from wizardtable.engine.rules import Move, Option, Rules, Setup, leaders
from wizardtable.engine.text import listed

JESTER, ACE, WIZARD = 1, 14, 15
CARDS = {
    JESTER: ("jester",),
    **{rank: (str(rank),) for rank in range(2, 11)},
    11: ("J", "jack"),
    12: ("Q", "queen"),
    13: ("K", "king"),
    ACE: ("A", "ace"),
    WIZARD: ("W", "wizard"),
}
RANKS = {52: range(2, ACE + 1), 56: range(2, WIZARD + 1), 60: range(JESTER, WIZARD + 1)}
SUITS = 4
FACE_DOWN = 3
_ALLOWED = {
    "battle": ("win", "tie", "cards", "count", "leave", "time", "winner"),
    "tie": ("win", "tie", "cards", "time"),
    "rps": ("win", "tie", "time"),
    "over": ("undo",),
}
_SITUATION = {
    "tie": "a tie is being fought",
    "rps": "it is rock, paper, scissors",
    "over": "the game is over",
}


def rank_name(rank: int) -> str:
    return CARDS[rank][-1].capitalize()


def judge(ranks: Sequence[int]) -> list[int]:
    """The indexes of the cards that stay in the battle: all tied cards if any tie, otherwise the highest."""
    # The usual case. Without this shortcut, `simulate` takes a fifth longer.
    if len(ranks) == 2 and ranks[0] != ranks[1]:
        return [0] if ranks[0] > ranks[1] else [1]
    if len(set(ranks)) == len(ranks):
        return [ranks.index(max(ranks))]
    return [place for place, rank in enumerate(ranks) if ranks.count(rank) > 1]


def check_cards(ranks: Sequence[int], deck: int) -> None:
    for rank in ranks:
        if rank not in RANKS[deck]:
            smallest = min(size for size in RANKS if rank in RANKS[size])
            raise IllegalMove(f"a deck of {deck} has no {rank_name(rank)}; that needs deck {smallest}")
        if ranks.count(rank) > SUITS:
            raise IllegalMove(f"a deck has only four {rank_name(rank)}s; check the cards")


class TieStep(NamedTuple):
    """What the latest tie asks of its players. `short` are those who drop out, having too few cards."""

    short: tuple[int, ...]
    # Cards to lay, in the order of the contenders; empty if the pot was taken or nobody had any.
    laid: tuple[int, ...] = ()


class War(NamedTuple):
    names: tuple[str, ...]
    deck: int
    minutes: int
    cards: tuple[int, ...]
    playing: tuple[int, ...]
    contenders: tuple[int, ...]
    phase: str = "battle"
    battles: int = 0
    pot: int = 0
    time_called: bool = False
    winners: tuple[int, ...] = ()
    tie_step: TieStep | None = None

    @property
    def scores(self) -> tuple[int, ...]:
        return self.cards

    @property
    def removed(self) -> int:
        return self.deck - sum(self.cards) - self.pot

    def same_step(self, after: "War") -> bool:
        return False

    def apply(self, move: Move) -> "War":
        word, seats, numbers = move
        # Nearly every move is this one. Without this shortcut, `simulate` takes a sixth longer.
        if word == "win" and seats[0] in self.contenders:
            return self._fight(seats)
        if word not in _ALLOWED[self.phase]:
            situation = _SITUATION.get(self.phase, "it is no move of this game")
            raise IllegalMove(f"{word} cannot be played now: {situation}; use {listed(_ALLOWED[self.phase])}")
        if word == "cards":
            return self._fight(self._judge(numbers))
        if word == "count":
            return self._recount(numbers)
        if word == "time":
            return self._call_time()
        self._check_contenders(seats)
        if word == "leave":
            return self._settle([0 if seat in seats else held for seat, held in enumerate(self.cards)])
        if word == "winner":
            return self._end(sorted(seats))
        if word == "tie" and len(seats) < 2:
            raise IllegalMove("a tie needs two players or more; for one, use win")
        return self._fight(seats)

    def _check_contenders(self, seats: Sequence[int]) -> None:
        for seat in seats:
            if seat not in self.contenders:
                where = "not in this tie" if seat in self.playing else "out"
                choices = listed(self.names[other] for other in self.contenders)
                raise IllegalMove(f"{self.names[seat]} is {where}; name {choices}")
            if seats.count(seat) > 1:
                raise IllegalMove(f"{self.names[seat]} is named twice; name each player once")

    def _judge(self, ranks: Sequence[int]) -> list[int]:
        if len(ranks) != len(self.contenders):
            everyone = listed((self.names[seat] for seat in self.contenders), "and")
            raise IllegalMove(f"give {len(self.contenders)} cards, not {len(ranks)}: those of {everyone}")
        check_cards(ranks, self.deck)
        return [self.contenders[place] for place in judge(ranks)]

    def _fight(self, best: Sequence[int]) -> "War":
        cards, pot = list(self.cards), self.pot
        if self.phase == "battle":
            for seat in self.playing:
                cards[seat] -= 1
            pot = len(self.playing)
        if len(best) > 1:
            return self._tie(sorted(best), cards, pot)
        cards[best[0]] += pot
        return self._settle(cards, won=1)

    def _tie(self, tied: list[int], cards: list[int], pot: int) -> "War":
        going_on = [seat for seat in tied if cards[seat] >= FACE_DOWN] or tied
        short = tuple(seat for seat in tied if seat not in going_on)
        for seat in short:
            pot += cards[seat]
            cards[seat] = 0
        if len(going_on) == 1:
            cards[going_on[0]] += pot
            return self._settle(cards, won=1)._replace(tie_step=TieStep(short))
        laid = tuple(min(FACE_DOWN + 1, cards[seat]) for seat in going_on)
        for seat, count in zip(going_on, laid, strict=True):
            cards[seat] -= count
        return self._replace(
            cards=tuple(cards),
            contenders=tuple(going_on),
            phase="tie" if any(laid) else "rps",
            pot=pot + sum(laid),
            tie_step=TieStep(short, laid if any(laid) else ()),
        )

    def _settle(self, cards: Sequence[int], won: int = 0) -> "War":
        """The table between battles: the pot is empty, and whoever has no cards is out."""
        playing = self.playing
        # A battle can only put players out, so the same number of empty piles means the same players.
        # Listing them after every battle makes `simulate` take a sixth longer.
        if not won or cards.count(0) + len(playing) != len(cards):
            playing = tuple(seat for seat, held in enumerate(cards) if held)
        after = War(
            self.names, self.deck, self.minutes, tuple(cards), playing, playing, "battle", self.battles + won
        )
        return after._end(leaders(after)) if self.time_called or len(playing) == 1 else after

    def _recount(self, counts: Sequence[int]) -> "War":
        if len(counts) != len(self.names):
            raise IllegalMove(f"give {len(self.names)} counts, one for every player, not {len(counts)}")
        if min(counts) < 0:
            raise IllegalMove("a count cannot be negative; give 0 for a player with no cards")
        if not 1 <= sum(counts) <= self.deck:
            raise IllegalMove(f"the counts add up to {sum(counts)}; they must make 1 to {self.deck}")
        return self._settle(counts)

    def _call_time(self) -> "War":
        if not self.minutes:
            raise IllegalMove(
                "this game has no time limit; set one up with minutes 15, or end it with winner"
            )
        if self.time_called:
            raise IllegalMove("time has been called already; finish the tie")
        return self._end(leaders(self)) if self.phase == "battle" else self._replace(time_called=True)

    def _end(self, winners: Sequence[int]) -> "War":
        return self._replace(phase="over", contenders=(), winners=tuple(winners), tie_step=None)

    def as_json(self) -> dict[str, Any]:
        return {
            "game": "war",
            "phase": self.phase,
            "players": [
                {"name": name, "cards": self.cards[seat], "out": seat not in self.playing}
                for seat, name in enumerate(self.names)
            ],
            "pot": self.pot,
            "contenders": [self.names[seat] for seat in self.contenders],
            "removed": self.removed,
            "battles": self.battles,
            "winners": [self.names[seat] for seat in self.winners],
        }

    def describe(self) -> str:
        if self.phase == "battle":
            return f"Battle {self.battles + 1} is next."
        tied = listed((self.names[seat] for seat in self.contenders), "and")
        doing = "play rock, paper, scissors" if self.phase == "rps" else "are tied"
        return f"{tied} {doing} for a pot of {self.pot}."


def _start(setup: Setup) -> War:
    deck, minutes = cast(int, setup.options["deck"]), cast(int, setup.options["minutes"])
    seats = tuple(range(len(setup.names)))
    return War(setup.names, deck, minutes, (deck // len(seats),) * len(seats), seats, seats)


RULES = Rules(
    name="war",
    title="Wizard's War",
    unit="cards",
    players=range(2, 8),
    options={
        "deck": Option(56, tuple(RANKS)),
        "minutes": Option(0, range(181)),
        "mode": Option("count", ("count", "clock")),
    },
    moves={
        "win": "NAME",
        "tie": "NAME NAME…",
        "cards": "C C…",
        "count": "N N…",
        "leave": "NAME",
        "time": "",
        "winner": "NAME…",
    },
    start=_start,
    mid_round=("tie", "rps"),
    cards=CARDS,
)
