"""What a game asks in set-up."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wizardtable.engine.rules import Value
from wizardtable.firmware.play.settings import Lineup, most_common


class Question(NamedTuple):
    """One page of set-up. If `key` is not an option of the rules, the answer is stored as a note.

    An answer is shown as a number with `unit` beside it, unless `words` has a (title, remark) for it.
    The title replaces the number, or is "" to keep it. The remark replaces the unit.
    """

    key: str
    prompt: str
    choices: Sequence[int] | Sequence[str]
    default: int | str
    unit: str = ""
    words: Mapping[int | str, tuple[str, str]] = {}
    per_player: bool = False

    def answers(self, lineup: Lineup) -> list[int | str]:
        """What was answered last, if it is still allowed: one value, or one for each player."""
        given = lineup.answer(self.key)
        values: list[int | str | None] = list(given) if isinstance(given, tuple) else [given]
        valid = [value for value in values if value is not None and self._allows(value)]
        if not valid or len(valid) < len(values):
            valid = [self.default]
        count = lineup.players if self.per_player else 1
        padded = valid + [most_common(valid)] * count
        return padded[:count]

    def _allows(self, value: int | str) -> bool:
        return type(value) is type(self.default) and value in self.choices

    def answer(self, lineup: Lineup) -> Value:
        values = self.answers(lineup)
        return tuple(map(int, values)) if self.per_player else values[0]
