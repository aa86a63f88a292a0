import pytest
from hypothesis import given

from tests.engine.cost import cost
from tests.engine.random_games import dice, new_match, walk
from wizardtable.engine import IllegalMove, Match, RecordError, replay
from wizardtable.engine.amend import LaterMoveIllegal, Round, round_of
from wizardtable.engine.played import newest_first

LANDINGS = ("hit", "cover", "accept", "counter")
HEAD = "game fireball/players Ann Bo Cy/lives 10/"


def played(lines):
    return replay((HEAD + lines).replace("/", "\n"))


def played_right(match, lines, number, landing, name, damage):
    """The game with that round typed afresh, and the lines for it; None if it is illegal."""
    at = [index for index, line in enumerate(lines) if line.split()[0] in LANDINGS][number - 1]
    right = Match.from_setup(match.setup)
    for line in lines[:at]:
        right.play(line)
    change = damage - right.as_json()["damage"]
    ending = [*([f"raise {change}"] if change else []), f"{landing} {name}", *lines[at + 1 :]]
    try:
        for line in ending:
            right.play(line)
    except IllegalMove:
        return None, lines
    return right, lines[:at] + ending


def story(match):
    """Every move but the raises, of which the game played right has more."""
    moves = (one for one in newest_first(match.last) if one.move.word != "raise")
    return [(one.move, one.before, one.after, one.rounds) for one in moves]


@given(dice)
def test_an_amended_game_equals_the_game_played_right(rng):
    match, lines = new_match("fireball", rng), []
    for _ in range(6):
        lines += [match.notation.write(move) for _, move, _ in walk(match, rng, 25)]
        landed = sum(line.split()[0] in LANDINGS for line in lines)
        if not landed or match.state.phase == "flight":
            continue
        words = rng.randint(1, landed), rng.choice(LANDINGS), rng.choice(match.setup.names), rng.randint(0, 7)
        (right, lines), before = played_right(match, lines, *words), story(match)
        if right is None:
            with pytest.raises(IllegalMove):
                match.play("amend {} {} {} {}".format(*words))
            assert story(match) == before
            continue
        match.play("amend {} {} {} {}".format(*words))
        match.undo()
        assert story(match) == before
        match.redo()
        assert (match.as_json(), story(match)) == (right.as_json(), story(right))
    assert story(replay(match.record())) == story(match)


def test_undo_retraces_amendments_and_moves_in_the_order_made():
    match, lives = played(""), []
    for line in [
        "fireball Bo",
        "hit",
        "amend 1 hit Cy 4",
        "life Ann 1",
        "amend 1 hit Ann 2",
        "amend 1 cover Ann 6",
    ]:
        lives.append(match.state.lives)
        match.play(line)
    assert match.state.lives == (10, 10, 10) and match.last.amendment.numbers[0] == 1
    for earlier in reversed(lives):
        match.undo()
        assert match.state.lives == earlier
    assert match.last is None


def test_the_way_to_a_position_plays_an_undone_amendment_again():
    match = played("fireball Bo/hit/life Ann 1/amend 1 hit Cy 4/undo/undo/fireball Ann")
    lives = [match.state_after(position).lives for position in match.positions()]
    assert lives == [(10, 10, 10), (10, 9, 10), (11, 9, 10), (11, 10, 6)]
    for entry in match.way_to(match.positions()[-1]):
        match.enter(entry)
    assert match.record().splitlines()[-3:] == ["undo", "life Ann 1", "amend 1 hit Cy 4"]
    assert match.state.lives == (11, 10, 6) and len(match.positions()) == 4


def test_rounds_are_listed_as_they_now_stand_and_an_attempt_changes_nothing():
    match = played("fireball Bo/hit/overcharge/counter/fireball Cy/hit/undo/undo/amend 1 cover Cy 7")
    assert [*filter(None, map(round_of, newest_first(match.last)))] == [
        (2, "counter", None, 5),
        (1, "cover", 2, 7),
    ]
    record = match.record()
    assert match.attempt(Round(2, "hit", 0, 5).as_move()).after.lives == (5, 10, 8)
    assert match.record() == record and match.state.lives == (10, 10, 8)


@pytest.mark.parametrize(
    ("later", "amendment", "move", "why", "seat"),
    [
        ("life Bo -9/blast 0", "hit Cy 1", "blast", "no blast", None),
        ("fireball Ann/hit", "hit Cy 10", "fireball", "blast due", 2),
        ("leave Ann/life Cy -9/life Bo 1", "hit Cy 1", "life", "over", None),
        ("life Bo 90", "counter Bo 1", "life", "lives", 1),
    ],
)
def test_a_later_move_that_would_be_illegal_is_given_as_data(later, amendment, move, why, seat):
    with pytest.raises(LaterMoveIllegal) as caught:
        played(f"fireball Bo/hit/{later}").play(f"amend 1 {amendment}")
    found = caught.value
    assert (found.played.move.word, found.why, found.seat) == (move, why, seat)


def test_a_later_move_may_name_a_wizard_who_would_be_out():
    with pytest.raises(LaterMoveIllegal, match="Cy is out") as caught:
        played("fireball Bo/raise 9/hit/blast 0/fireball Cy/hit").play("amend 1 hit Cy 10")
    assert (caught.value.why, caught.value.seat) == ("out", 2)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("amend 1 hit Bo 1", "no fireball has landed"),
        ("fireball Bo/hit/amend 2 hit Bo 1", "1 to 1"),
        ("fireball Bo/hit/amend 0 hit Bo 1", "1 to 1"),
        ("fireball Bo/hit/amend 1 hit Bo 100", "0 to 99"),
        ("fireball Bo/hit/amend 1 hit Bo -1", "0 to 99"),
        ("fireball Bo/hit/amend 1 raise Bo 1", "hit, cover, accept or counter"),
        ("fireball Bo/hit/amend 1 hit Bo", "amend N LANDING NAME DAMAGE"),
        ("fireball Bo/hit/fireball/amend 1 hit Bo 1", "land it first"),
        ("leave Cy/fireball Bo/hit/amend 1 hit Cy 1", "Cy is out"),
    ],
)
def test_a_bad_amendment_is_named_with_its_cause(lines, cause):
    with pytest.raises(RecordError, match=cause):
        played(lines)


def test_an_amendment_may_not_kill_somebody_who_was_named_a_winner():
    record = "game fireball/players Ann Bo Cy Di/lives 9 5 5 9/overcharge Bo/hit/blast 0/winner Ann Cy"
    with pytest.raises(LaterMoveIllegal) as caught:
        replay(record.replace("/", "\n")).play("amend 1 hit Cy 5")
    assert (caught.value.why, caught.value.seat) == ("out", 2)


def test_war_has_no_amend():
    with pytest.raises(RecordError, match="not a move"):
        replay("game war\nplayers Ann Bo\nwin Ann\namend 1 hit Bo 1")


def test_the_limits_are_exact():
    match = played("fireball Bo/hit/life Ann 1/" + "fireball/counter/" * 999)
    match.play("amend 1 hit Cy 3")
    match.play("life Ann 1")
    with pytest.raises(IllegalMove, match="2,000 moves"):
        match.play("amend 1 hit Cy 4")
    match = played("fireball Bo/hit/" + "amend 1 hit Cy 2/undo/" * 200)
    with pytest.raises(IllegalMove, match="at most 200"):
        match.play("amend 1 hit Cy 2")


def test_what_amendments_cost_does_not_grow_with_the_record():
    def added(rounds):
        record = (HEAD + "fireball/counter/" * rounds).replace("/", "\n")
        return cost(record + f"amend {rounds - 20} counter Bo 2\n" * 5)[0] - cost(record)[0]

    assert added(4000) < 1.1 * added(1000)
