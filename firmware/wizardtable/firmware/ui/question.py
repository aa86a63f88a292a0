"""What a game asks of the players before they play."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from wizardtable.engine.rules import Rules, Value
from wizardtable.firmware.play.lineup import Lineup
from wizardtable.firmware.translation import _, ngettext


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


class Deal(NamedTuple):
    """A page of set-up that says how to deal. `instructions` takes the opening state."""

    instructions: Callable[[Any], str]


class WhoStarts:
    """Set-up's last page picks who goes first, which `CurrentGame.first` then gives."""


class HouseRule(NamedTuple):
    """A switch in Settings, which `PlayOptions.is_on` reads by its `key`."""

    key: str
    title: str


Asked = Question | Deal | WhoStarts | HouseRule


def starting_lives(rules: Rules) -> Question:
    """Asks for the rules' option `lives`, with handicaps."""
    option = rules.options["lives"]
    return Question(
        "lives",
        _("Your life counters start at?"),
        option.allowed,
        option.default,
        lambda count: ngettext("life each", "lives each", count),
        per_player=True,
        short_prompt=_("Starting lives"),
    )
