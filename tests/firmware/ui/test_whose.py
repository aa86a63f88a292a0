"""The right wizard's number, pointer and picture, judged from the panel's pixels."""

import pytest

from tests.panel_reader import WIZARDS, pointed_at, read_panel, read_wizards

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]
LIVES = [17, 9, 20, 1, 12, 6]


def game(kind, players):
    return f"game {kind}/players {' '.join(NAMES[:players])}/"


@pytest.mark.parametrize("players", range(2, 7))
def test_each_wizards_lives_are_beside_their_picture(device, players):
    lives = " ".join(map(str, LIVES[:players]))
    assert device(game("fireball", players) + f"lives {lives}").read_numbers() == LIVES[:players]


@pytest.mark.parametrize("players", range(2, 8))
def test_wizards_stand_down_the_right_side_and_up_the_left(device, players):
    panel = device(game("war", players)).panel
    spots = {wizard.name: wizard.box.centre for wizard, _ in read_wizards(panel)}
    right = sorted((y, name) for name, (x, y) in spots.items() if x > panel.width * 3 / 4)
    left = sorted((-y, name) for name, (x, y) in spots.items() if x < panel.width / 4)
    assert tuple(name for _, name in right + left) == WIZARDS[:players]
    assert len(right) - len(left) == players % 2


@pytest.mark.parametrize("players", range(2, 7))
def test_the_pointer_is_at_the_target_and_stays_on_whoever_was_hit(device, players):
    table = device(game("fireball", players))
    for seat in range(players):
        assert pointed_at(table.press("up").panel) == []
        assert pointed_at(table.press(f"seat{seat + 1}").panel) == [WIZARDS[seat]]
        assert pointed_at(table.press("ok").panel) == [WIZARDS[seat]]
        assert table.read_numbers() == [19 if other <= seat else 20 for other in range(players)]


@pytest.mark.parametrize(
    ("record", "steps"),
    [
        (game("fireball", 5), "up ok right"),
        (game("fireball", 5), "a left"),
        (game("fireball", 5), "choose:Menu choose:'A player leaves'"),
        (game("war", 7), ""),
        (game("war", 7), "a up"),
        (game("war", 7), "a left"),
        (game("war", 7), "choose:Menu choose:Recount"),
    ],
    ids=["who got hit", "fix lives", "who leaves", "counting", "who tied", "referee", "recount"],
)
def test_the_pointer_walks_round_the_table(device, record, steps):
    table = device(record).press(steps)
    assert pointed_at(table.panel) == ["star"]
    for wizard in (*WIZARDS[1 : len(table.scores)], "star"):
        assert pointed_at(table.press("right").panel) == [wizard]


def test_those_who_tied_are_pointed_at(device):
    panel = device(game("war", 5) + "tie Bo Di Ed").panel
    assert (pointed_at(panel), pointed_at(panel, "hollow pointer")) == (["moon"], ["potion", "apple"])


def places(table):
    return [
        one.name
        for one in sorted(read_panel(table.panel).pictures, key=lambda one: one.box.x)
        if one.box.height <= 11
    ]


@pytest.mark.parametrize("seat", range(7))
def test_the_ending_shows_the_winners_picture(device, seat):
    table = device(game("war", 7) + f"winner {NAMES[seat]}")
    largest = max(read_panel(table.panel).pictures, key=lambda one: one.box.height)
    assert largest.name == WIZARDS[seat] == places(table)[0] and f"{NAMES[seat]} wins!" in table.texts


@pytest.mark.parametrize(
    ("winners", "shown"),
    [("Bo Gus", ["moon", "crown"]), ("Bo Cy Ed Flo", ["moon", "cat", "apple", "rabbit"])],
)
def test_a_shared_win_shows_each_winners_picture(device, winners, shown):
    table = device(game("war", 7) + f"winner {winners}")
    assert places(table)[: len(shown)] == shown and table.texts.count("1st") == len(shown)
