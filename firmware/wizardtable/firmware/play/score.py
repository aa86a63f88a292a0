"""The running score of a series."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from wizardtable.engine.names import name_key


class Score(NamedTuple):
    """Wins go by name. `wins` has a `name_key` for everybody who has played, and `names` their spellings."""

    names: tuple[str, ...] = ()
    wins: Mapping[str, int] = {}

    def wins_of(self, name: str) -> int:
        return self.wins.get(name_key(name), 0)

    def has_played(self, name: str) -> bool:
        return name_key(name) in self.wins

    def must_ask(self, old_name: str, new_name: str) -> bool:
        """Whether only the players know if the wins go with this change of name."""
        return self.wins_of(old_name) > 0 and not self.has_played(new_name)

    def with_game(self, players: Sequence[str], winners: Iterable[str]) -> "Score":
        wins = Counter(self.wins)
        wins.update(dict.fromkeys(map(name_key, players), 0))
        wins.update(map(name_key, winners))
        return Score((*self.names, *(name for name in players if not self.has_played(name))), wins)

    def with_opening(self, opening: Mapping[str, int]) -> "Score":
        wins = Counter(self.wins)
        wins.update(opening)
        return self._replace(wins=wins)

    def renamed(self, old_name: str, new_name: str) -> "Score":
        return Score(
            renamed_names(self.names, old_name, new_name), renamed_wins(self.wins, old_name, new_name)
        )


def renamed_names(names: Sequence[str], old_name: str, new_name: str) -> tuple[str, ...]:
    return tuple(new_name if name_key(name) == name_key(old_name) else name for name in names)


def renamed_wins(wins: Mapping[str, int], old_name: str, new_name: str) -> Counter[str]:
    renamed = Counter(wins)
    if name_key(old_name) in renamed:
        renamed.update({name_key(new_name): renamed.pop(name_key(old_name))})
    return renamed
