"""What a game asks in set-up."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from wizardtable.engine.rules import Value
from wizardtable.firmware.play.lineup import Lineup


class Question(NamedTuple):
    """One page of set-up, which asks for the rules' option `key`.

    An answer is shown as a number with its `unit` beside it, unless `words` has a (title, remark) for it.
    The title replaces the number, or is "" to keep it. The remark replaces the unit.
    """

    key: str
    prompt: str
    choices: Sequence[int] | Sequence[str]
    default: int | str
    unit: Callable[[int], str] = lambda number: ""
    words: Mapping[int | str, tuple[str, str]] = {}
    per_player: bool = False
    # Replaces the prompt once the players' answers differ.
    short_prompt: str = ""
    # What a page adds to the prompt, for those who have read no manual.
    explanation: str = ""

    def usual(self, lineup: Lineup) -> int | str:
        """The last answer if it is still allowed, or else the default. Those with no handicap get this."""
        return self._checked(lineup.answer(self.key), self.default)

    def answers(self, lineup: Lineup) -> list[int | str]:
        """The lineup's answers: one for each player if `per_player`, and otherwise just one."""
        usual = self.usual(lineup)
        if not self.per_player:
            return [usual]
        return [self._checked(player.handicaps.get(lineup.game), usual) for player in lineup.players]

    def _checked(self, value: int | str | None, otherwise: int | str) -> int | str:
        is_allowed = type(value) is type(self.default) and value in self.choices
        return value if value is not None and is_allowed else otherwise

    def answer(self, lineup: Lineup) -> Value:
        return tuple(map(int, self.answers(lineup))) if self.per_player else self.usual(lineup)
