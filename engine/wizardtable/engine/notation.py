"""Reads and writes a move as a line of the record."""

from collections.abc import Sequence

from wizardtable.engine.errors import IllegalMove
from wizardtable.engine.names import JOINERS, name_key, write_name
from wizardtable.engine.rules import AMEND, Move, Rules
from wizardtable.engine.text import Word, cite, listed

_SIGNS = {"+": 1, "-": -1, "−": -1, "–": -1, "—": -1, "‐": -1, "‑": -1}
_MAX_DIGITS = 9


def take_number(texts: list[str]) -> int:
    """Removes a number from the front of `texts`. Its sign may stand apart."""
    text = texts.pop(0)
    if text in _SIGNS and texts:
        text += texts.pop(0)
    digits = text[1:] if text[:1] in _SIGNS else text
    if not digits.isdecimal():
        raise IllegalMove(f"{cite(text)} is not a whole number; write digits, such as 2")
    if len(digits) > _MAX_DIGITS:
        raise IllegalMove(f"{cite(text)} is too large; no number in a record needs more than three digits")
    return _SIGNS.get(text[0], 1) * int(digits)


class Notation:
    """The moves of one game between named players."""

    def __init__(self, rules: Rules, names: Sequence[str]) -> None:
        self._rules = rules
        self._names = [write_name(name) for name in names]
        self._seats = {name_key(name): seat for seat, name in enumerate(names)}
        amend = {AMEND: "N LANDING NAME DAMAGE"} if rules.landings else {}
        self._shapes = {**rules.moves, **amend, "undo": "", "redo": ""}
        self._ranks = {word.casefold(): rank for rank, words in rules.cards.items() for word in words}

    def write(self, move: Move) -> str:
        numbers = map(str, move.numbers)
        if self._shapes[move.word].startswith("C"):
            return " ".join([move.word, *(self._rules.cards[rank][0] for rank in move.numbers)])
        if "LANDING" in self._shapes[move.word]:
            number, landing, damage = move.numbers
            return (
                f"{move.word} {number} {self._rules.landings[landing]} {self._names[move.seats[0]]} {damage}"
            )
        return " ".join([move.word, *(self._names[seat] for seat in move.seats), *numbers])

    def read(self, words: Sequence[Word]) -> Move:
        keyword, *texts = (word.text for word in words)
        word = self._move_word(keyword)
        usage = f"{word} {self._shapes[word]}".strip()
        seats: list[int] = []
        numbers: list[int] = []
        for slot in self._shapes[word].split():
            if not texts and not slot.startswith("["):
                raise IllegalMove(f"something is missing after {word}; write: {usage}")
            while texts:
                if "NAME" in slot:
                    if seats and len(texts) > 1 and self._is_joiner(texts[0]):
                        del texts[0]
                    seats.append(self._take_seat(texts))
                elif slot == "LANDING":
                    numbers.append(self._take_landing(texts))
                else:
                    numbers.append(self._take_rank(texts) if "C" in slot else take_number(texts))
                if not slot.endswith("…"):
                    break
        if texts:
            raise IllegalMove(f"{cite(texts[0])} is one word too many; write: {usage}")
        return Move(word, tuple(seats), tuple(numbers))

    def _move_word(self, keyword: str) -> str:
        word = keyword.casefold()
        if word in self._shapes:
            return word
        if word == "game":
            raise IllegalMove("a record holds one game; put the next in a file of its own")
        if word in ("players", "chairs", *self._rules.options):
            raise IllegalMove(f"{word} is a set-up line; move it above the first move")
        if word.rstrip(":").isdecimal():
            raise IllegalMove("a line starts with its move; to number it, put a dot after the number: 1.")
        raise IllegalMove(f"{cite(keyword)} is not a move in {self._rules.title}; use {listed(self._shapes)}")

    def _is_joiner(self, text: str) -> bool:
        return text.casefold() in JOINERS and name_key(text) not in self._seats

    def _take_seat(self, texts: list[str]) -> int:
        seat = self._seats.get(name_key(texts[0]))
        if seat is not None:
            del texts[0]
            return seat
        for length in range(2, len(texts) + 1):
            seat = self._seats.get(name_key(" ".join(texts[:length])))
            if seat is not None:
                raise IllegalMove(f"a name with spaces needs quotes; write {self._names[seat]}")
        raise IllegalMove(f"nobody is called {cite(texts[0])}; name {listed(self._names)}")

    def _take_landing(self, texts: list[str]) -> int:
        text, landings = texts.pop(0), self._rules.landings
        if text.casefold() not in landings:
            raise IllegalMove(f"{cite(text)} is no way to land; write {listed(landings)}")
        return landings.index(text.casefold())

    def _take_rank(self, texts: list[str]) -> int:
        text = texts.pop(0)
        if text.casefold() not in self._ranks:
            cards = listed(words[0] for words in self._rules.cards.values())
            raise IllegalMove(f"{cite(text)} is not a card; write {cards}")
        return self._ranks[text.casefold()]
