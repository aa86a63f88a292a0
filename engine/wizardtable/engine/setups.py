"""Checks, reads and writes a game's set-up."""

from collections.abc import Mapping, Sequence
from typing import Any

from wizardtable.engine.errors import IllegalMove
from wizardtable.engine.games import GAMES
from wizardtable.engine.names import check_names
from wizardtable.engine.notation import take_number
from wizardtable.engine.players import write_players
from wizardtable.engine.rules import Option, Rules, Setup, Value
from wizardtable.engine.text import Word, cite, listed, span

CHAIRS = range(1, 8)
_CHAIRS_LINE = Option(1, CHAIRS, per_player=True)


def make_setup(
    game: str, names: Sequence[str], options: Mapping[str, Value], chairs: Value | list[int] = ()
) -> Setup:
    """A checked set-up with every option filled in, or IllegalMove."""
    if game not in GAMES:
        raise IllegalMove(f"there is no game called {cite(game)}; choose {listed(GAMES)}")
    rules = GAMES[game]
    cleaned = check_names(rules, names)
    for key in options:
        if key not in rules.options:
            raise IllegalMove(
                f"{rules.title} has no {cite(key)} to set; it has {listed(rules.options, 'and')}"
            )
    filled = {
        key: fit_option(key, option, options.get(key, option.default), len(cleaned))
        for key, option in rules.options.items()
    }
    has_chairs = chairs not in ((), [], None)
    return Setup(game, cleaned, filled, fit_chairs(chairs, len(cleaned)) if has_chairs else ())


def setup_lines(rules: Rules) -> dict[str, Option]:
    """What a record can set besides its players."""
    return {**rules.options, "chairs": _CHAIRS_LINE}


def fit_chairs(value: Value | list[int], players: int) -> tuple[int, ...]:
    chairs = tuple(map(int, _check_option("chairs", _CHAIRS_LINE, value)))
    if len(chairs) != players:
        raise IllegalMove(f"chairs needs a number for each of {players} players, and has {len(chairs)}")
    for chair in chairs:
        if chairs.count(chair) > 1:
            raise IllegalMove(f"two players have chair {chair}; give each a different one")
    clockwise = sorted(chairs, key=lambda chair: (chair - chairs[0]) % len(CHAIRS))
    if list(chairs) != clockwise:
        raise IllegalMove(
            "chairs must go once round clockwise; put the players in that order, and write: "
            + " ".join(map(str, ["chairs", *clockwise]))
        )
    return chairs


def fit_option(key: str, option: Option, value: Value, players: int) -> Value:
    values = _check_option(key, option, value)
    if not option.per_player:
        return values[0]
    if len(values) not in (1, players):
        raise IllegalMove(f"{key} has {len(values)} numbers; give one, or one for each of {players} players")
    return tuple(map(int, values)) * (players // len(values))


def _check_option(key: str, option: Option, value: object) -> Sequence[int | str]:
    values: Sequence[Any] = value if isinstance(value, tuple | list) else (value,)
    if not values or (len(values) > 1 and not option.per_player):
        raise IllegalMove(f"{key} takes one value: {span(option.allowed)}")
    for given in values:
        if type(given) is not type(option.default) or given not in option.allowed:
            raise IllegalMove(f"{key} cannot be {cite(str(given))}; give {span(option.allowed)}")
    return values


def read_option(key: str, option: Option, words: Sequence[Word]) -> Value:
    texts = [word.text for word in words]
    value: Value
    if isinstance(option.default, str):
        value = " ".join(texts).casefold()
    else:
        numbers = []
        while texts:
            numbers.append(take_number(texts))
        value = tuple(numbers)
    _check_option(key, option, value)
    return value


def write_setup(setup: Setup) -> list[str]:
    lines = [f"game {setup.game}", write_players(setup.names)]
    if setup.chairs:
        lines.append(" ".join(map(str, ["chairs", *setup.chairs])))
    for key, value in setup.options.items():
        values = value if isinstance(value, tuple) else (value,)
        if len(set(values)) == 1:
            values = values[:1]
        lines.append(" ".join(map(str, (key, *values))))
    return lines
