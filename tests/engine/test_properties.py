import contextlib

from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from tests.engine.random_games import dice, new_match, walk
from wizardtable.engine import IllegalMove, Match, RecordError, replay
from wizardtable.engine.games import GAMES
from wizardtable.engine.rules import Move


@given(dice)
def test_fireball_invariants(rng):
    for before, move, state in walk(new_match("fireball", rng), rng):
        assert all(0 <= lives <= 99 for lives in state.lives)
        assert (state.phase == "over") == (len(state.playing) <= 1 or move.word == "winner")
        assert set(state.winners) <= set(state.playing)
        assert state.target is None or (state.phase == "flight" and state.target in state.playing)
        assert state.draw is None or (state.phase == "calm" and state.draw.seat in state.playing)
        if move.word != "life":
            assert all(now <= then for now, then in zip(state.lives, before.lives, strict=True))


@given(dice)
def test_war_never_makes_or_loses_a_card_and_always_has_a_way_on(rng):
    for before, move, state in walk(new_match("war", rng), rng):
        assert min(state.cards) >= 0 and state.removed >= 0
        if move.word not in ("count", "leave"):
            assert sum(state.cards) + state.pot == sum(before.cards) + before.pot
        if state.phase == "over":
            assert state.winners and not state.pot
        else:
            assert len(state.contenders) >= 2
            for seat in state.contenders:
                assert state.apply(Move("win", (seat,))).battles == state.battles + 1


@given(st.sampled_from(list(GAMES)), dice)
def test_undo_retraces_every_step_and_redo_returns(game, rng):
    match = new_match(game, rng)
    stops = [match.state]
    for before, _, state in walk(match, rng):
        if before.phase == state.phase == "flight":
            stops.pop()
        stops.append(state)
    for stop in stops[-2::-1]:
        match.undo()
        assert match.state == stop
    assert match.last is None
    for stop in stops[1:]:
        match.redo()
        assert match.state == stop
    assert not list(match.redoable())


@given(st.sampled_from(list(GAMES)), dice)
def test_every_position_between_rounds_can_be_reached_again_from_the_record(game, rng):
    match, stood_in = new_match(game, rng), {}

    def note():
        if match.state.phase not in ("flight", "tie", "rps"):
            stood_in.setdefault(repr(match.state))

    note()
    for _ in range(8):
        for _ in walk(match, rng, 12):
            note()
        mend = f"amend {rng.randint(1, 3)} hit {rng.choice(match.setup.names)} {rng.randint(0, 3)}"
        for line in rng.choices(["undo", "redo", mend], [4, 1, 2], k=rng.randint(0, 6)):
            with contextlib.suppress(IllegalMove):
                match.play(line)
            note()
    count, reached = len(match.positions()), {}
    for index in rng.sample(range(count), count):
        match = replay(match.record())
        assert len(match.positions()) == count
        for entry in match.way_to(match.positions()[index]):
            match.enter(entry)
        reached[index] = repr(replay(match.record()).state)
    assert list(dict.fromkeys(reached[index] for index in range(count))) == list(stood_in)


@settings(suppress_health_check=[HealthCheck.filter_too_much, HealthCheck.too_slow])
@given(st.sampled_from(list(GAMES)), st.lists(st.text(min_size=1, max_size=12), min_size=2, max_size=6), dice)
def test_a_written_record_replays_to_the_same_game_whatever_the_names(game, names, rng):
    try:
        match = Match(game, names)
    except IllegalMove:
        assume(False)
    for _ in walk(match, rng, 40):
        if rng.random() < 0.2:
            match.undo()
    again = replay(match.record().encode())
    assert (again.state, again.entries) == (match.state, match.entries)


@given(st.binary(max_size=60) | st.text('raise hit"‘’,;:#-1 Ann\n', max_size=40).map(str.encode))
def test_any_bytes_give_a_match_or_a_record_error(tail):
    with contextlib.suppress(RecordError):
        assert replay(b"game fireball\nplayers Ann Bo\nfireball\n" + tail).entries
