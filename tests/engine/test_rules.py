"""Single rules and rulings. A slash stands for a new line."""

import pytest

from wizardtable.engine import IllegalMove, Match, RecordError, replay

FIREBALL = "game fireball/players Ann Bo Cy/lives 5/"
WAR = "game war/players Ann Bo Cy/minutes 15/"


def after(text):
    found = replay(text.replace("/", "\n")).as_json()
    return found | {"scores": [player.get("lives", player.get("cards")) for player in found["players"]]}


def draw(name, cards):
    return {"draw": {"player": name, "cards": cards}}


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("fireball/counter", {"phase": "calm", "draw": None}),
        ("fireball Bo/counter", {"scores": [5, 5, 5], **draw("Bo", 2)}),
        ("fireball Bo/counter Cy", draw("Cy", 2)),
        ("fireball Bo/raise -1/hit", {"scores": [5, 5, 5], **draw("Bo", 2)}),
        ("fireball Cy/raise 50/hit", {"scores": [5, 5, 0], "phase": "blast", "draw": None}),
        ("overcharge Cy/accept/blast 0", draw("Ann", 2)),
        ("life Bo -9/blast 1", {"scores": [4, 0, 4], **draw("Cy", 2)}),
        ("fireball Bo/accept/life Ann 1", draw("Bo", 1)),
        ("fireball Bo/accept/leave Ann", draw("Bo", 1)),
        ("fireball Cy/accept/leave Cy", {"phase": "calm", **draw("Ann", 2)}),
        ("leave Ann/leave Bo", {"phase": "over", "winners": ["Cy"]}),
        ("fireball Bo/hit/winner Cy and Bo", {"phase": "over", "winners": ["Bo", "Cy"], "draw": None}),
        ("winner Bo/undo", {"phase": "calm", "winners": []}),
        ("leave Ann/life Ann 2", {"scores": [2, 5, 5]}),
        ("life Ann -4/life Bo -5/blast 1", {"phase": "over", "winners": ["Cy"], "scores": [0, 0, 4]}),
        ("fireball/life Ann 3/raise 1/undo", {"phase": "calm", "scores": [5, 5, 5]}),
        ("fireball Bo/hit/undo/raise 1/undo", {"phase": "calm"}),
    ],
)
def test_fireball(moves, expected):
    assert expected.items() <= after(FIREBALL + moves).items()


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("cards 2 ace 3", {"scores": [17, 20, 17], "battles": 1}),
        ("time", {"winners": ["Ann", "Bo", "Cy"], "contenders": []}),
        ("winner Cy Ann", {"winners": ["Ann", "Cy"]}),
        ("leave Bo", {"removed": 20, "contenders": ["Ann", "Cy"]}),
        ("leave Bo/count 1 2 3", {"removed": 50, "contenders": ["Ann", "Bo", "Cy"]}),
        ("count 0 9 0", {"winners": ["Bo"]}),
        ("count 1 3 9/tie Ann Bo", {"phase": "tie", "scores": [0, 0, 8], "pot": 5}),
        ("count 1 3 9/tie Ann Bo/cards K 4", {"scores": [5, 0, 8], "contenders": ["Ann", "Cy"]}),
        ("count 1 1 1/tie Ann Bo Cy/tie Cy Bo", {"phase": "rps", "contenders": ["Bo", "Cy"]}),
        ("count 2 9 9/tie Ann Bo Cy", {"scores": [0, 4, 4], "pot": 12, "contenders": ["Bo", "Cy"]}),
        ("tie Ann Bo/time/tie Ann Bo", {"phase": "tie"}),
        ("tie Ann Bo/time/undo/win Bo", {"phase": "battle"}),
    ],
)
def test_war(moves, expected):
    assert expected.items() <= after(WAR + moves).items()


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (FIREBALL + "hit Bo", "no fireball is flying"),
        (FIREBALL + "fireball/hit", "no target"),
        (FIREBALL + "fireball/raise 0", "changes nothing"),
        (FIREBALL + "fireball/raise 99", "within 0 to 99"),
        (FIREBALL + "fireball/redirect Bo -2", "within 0 to 99"),
        (FIREBALL + "fireball Bo/redirect Bo", "target already"),
        (FIREBALL + "fireball/life Bo -5", "land it first"),
        (FIREBALL + "fireball/leave Bo", "a fireball is flying"),
        (FIREBALL + "life Bo 95", "the most is 99"),
        (FIREBALL + "life Bo 0", "changes nothing"),
        (FIREBALL + "leave Bo/life Bo -1", "no lives to lose"),
        (FIREBALL + "leave Bo/leave Bo", "Bo is out"),
        (FIREBALL + "leave Bo/winner Ann Bo", "Bo is out"),
        (FIREBALL + "winner Ann Ann", "named twice"),
        (FIREBALL + "fireball/winner Ann", "a fireball is flying"),
        (FIREBALL + "life Bo -5/blast 3", "0 to 2"),
        (FIREBALL + "undo", "no move to undo"),
        (FIREBALL + "fireball/undo/fireball/redo", "nothing to redo"),
        (WAR + "tie Ann", "missing"),
        (WAR + "tie Ann ann", "named twice"),
        (WAR + "tie Ann Bo/win Cy", "not in this tie"),
        (WAR + "tie Ann Bo/count 1 2 3", "a tie is being fought"),
        (WAR + "tie Ann Bo/time/time", "called already"),
        (WAR + "cards 2 3", "give 3 cards"),
        (WAR + "cards 2 3 jester", "needs deck 60"),
        (WAR + "deck 52/cards 2 3 W", "no Wizard"),
        (WAR + "count 0 0 0", "1 to 56"),
        (WAR + "count 50 6 1", "1 to 56"),
        (WAR + "count 5 -1 1", "negative"),
        (WAR + "leave Bo/winner Bo", "Bo is out"),
        ("game war/players Ann Bo/time", "no time limit"),
    ],
)
def test_illegal_moves_name_their_cause(record, cause):
    with pytest.raises(RecordError, match=cause) as refusal:
        after(record)
    assert refusal.value.line == record.count("/") + 1


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("chess", ["Ann", "Bo"], {}),
        ("war", "AB", {}),
        ("war", ["Ann", "Bo"], {"lives": 3}),
        ("fireball", ["Ann", "Bo"], {"lives": True}),
        ("fireball", ["Ann", 'B"o'], {}),
    ],
)
def test_the_constructor_checks_the_set_up(game, players, options):
    with pytest.raises(IllegalMove):
        Match(game, players, **options)
