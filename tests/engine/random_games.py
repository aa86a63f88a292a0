"""Random set-ups and moves, for property tests."""

from hypothesis import strategies as st

from wizardtable.engine import IllegalMove, Match
from wizardtable.engine.games import GAMES
from wizardtable.engine.rules import Move

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]


dice = st.randoms(use_true_random=True)


def new_match(game, rng):
    names = NAMES[: rng.choice(GAMES[game].players)]
    is_war = game == "war"
    options = {"deck": rng.choice([52, 56, 60]), "minutes": 5} if is_war else {"lives": rng.randint(1, 9)}
    options = {key: value for key, value in options.items() if key in GAMES[game].options}
    return Match(game, names, **options)


def any_move(match, rng):
    players = len(match.setup.names)
    word = rng.choice([*match.rules.moves, *(["win", "tie"] * 8 if match.rules.name == "war" else [])])
    shape = match.rules.moves[word]
    named = (
        rng.randint(2, players)
        if word == "tie"
        else rng.randint(0, 1)
        if "[NAME]" in shape
        else "NAME" in shape
    )
    numbers = {
        "cards": [rng.randint(1, 15) for _ in getattr(match.state, "contenders", ())],
        "count": [rng.randint(0, 6) for _ in range(players)],
    }.get(word, [rng.randint(-4, 6)] if shape.endswith((" N", "[N]")) or shape == "N" else [])
    return Move(word, tuple(rng.sample(range(players), named)), tuple(numbers))


def walk(match, rng, tries=150):
    """Tries random moves, yielding (before, move, after) for the legal ones."""
    for _ in range(tries):
        before, move = match.state, any_move(match, rng)
        try:
            match.enter(move)
        except IllegalMove:
            assert match.state is before
        else:
            yield before, move, match.state
