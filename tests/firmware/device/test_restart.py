"""A restart opens the game's own screen with every move, and keeps nothing that was half entered."""

import pytest

FIREBALL, WAR = "game fireball/players Ann Bo Cy/", "game war/players Ann Bo Cy/"


@pytest.mark.parametrize(
    ("record", "steps"),
    [
        (WAR + "win Ann", "left"),
        (WAR + "win Ann", "a up up left up"),
        (WAR + "win Ann", "choose:Menu choose:Recount down right up"),
        (WAR + "win Ann", "a left up right up up right"),
        (FIREBALL + "lives 5/overcharge Ann/hit", "up seat2"),
        (FIREBALL + "fireball", "a left left"),
        (FIREBALL + "fireball Bo/hit", "a left right up"),
        (FIREBALL + "fireball Bo/hit", "a right ok right up"),
    ],
)
def test_what_was_half_entered_is_neither_stored_nor_shown(device, record, steps):
    table, untouched = device(record).press(steps).restart(), device(record).restart()
    assert table.moves == untouched.moves
    # Without War's clock, which has run.
    assert [text for text in table.texts if ":" not in text] == [
        text for text in untouched.texts if ":" not in text
    ]
    (stored,) = table.state.glob("games/*.txt")
    notes = {line.split()[1] for line in stored.read_text().splitlines() if line.startswith("#: ")}
    assert notes <= {"uid", "people", "clock"}


def test_after_a_restart_a_stray_ok_gives_no_battle_at_a_table_that_slaps(device):
    table = device(WAR + "chairs 1 3 5").press("seat3").restart()
    assert table.press("ok").moves == ["win Bo"]
    assert table.press("ok").moves == ["win Bo", "win Ann"]
