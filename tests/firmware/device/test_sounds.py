import pytest

from wizardtable.firmware.games.fireball.tunes import COVER, HIT
from wizardtable.firmware.games.war.tunes import BATTLE, ONE_MINUTE, TIE, TIME_UP
from wizardtable.firmware.ui.tunes import CHIME, DEATH, VICTORY

FLYING = "game fireball/players Ann Bo Cy/lives 20 20 5/fireball Bo/raise 6"
WAR = "game war/players Ann Bo/minutes 2/mode clock"
COUNTING = "game war/players Ann Bo Cy"
BLAST = "game fireball/players Ann Bo Cy/lives 2 2 2/overcharge Bo/hit"


def listen(table, steps):
    """The pitches on the buzzer's pin, from the last step on."""
    *earlier, last = steps.split()
    table.press(" ".join([*earlier, "wait:5000" if earlier else "wait:0"]))
    heard = [None]
    table.daemon.watchers.append(lambda: heard[-1] == table.board.tone or heard.append(table.board.tone))
    table.press(f"{last} wait:4000")
    assert not table.board.pin_factory.pin(12).state
    return [pitch for pitch in heard if pitch]


@pytest.mark.parametrize(
    ("record", "steps", "tune"),
    [
        (FLYING, "ok", HIT),
        (FLYING, "a left", COVER),
        (FLYING, "a up", CHIME),
        (FLYING, "right ok", DEATH),
        ("game fireball/players Ann Bo/lives 1/fireball Bo", "ok", DEATH + VICTORY),
        (FLYING, "a right", HIT),
        (BLAST, "up ok", HIT),
        (BLAST, "ok", ()),
        (BLAST, "up up ok", DEATH),
        (FLYING, "ok b", ()),
        (COUNTING, "seat2", BATTLE),
        (COUNTING, "a up seat1 seat3 ok", TIE),
        ("game war/players Ann Bo", "a up", TIE),
        (COUNTING + "/win Ann" * 17, "seat2", DEATH),
        (COUNTING + "/win Ann" * 17, "seat1", DEATH + VICTORY),
        (WAR, "a up seat2 ok", VICTORY),
        (WAR, "wait:60000", ONE_MINUTE),
        (WAR, "wait:100000 wait:15000", TIME_UP),
    ],
)
def test_each_event_has_its_tune_and_leaves_the_pin_low(device, record, steps, tune):
    assert listen(device(record), steps) == [pitch for pitch, _ in tune if pitch]


def test_no_two_events_sound_alike():
    tunes = [tune for name, tune in globals().items() if name.isupper() and isinstance(tune, tuple)]
    assert len(tunes) == len(set(tunes)) >= 9


def test_the_pitch_climbs_with_the_damage(device):
    heard = listen(device("game fireball/players Ann Bo"), "hold:up:15000")
    assert len(heard) == 99 and heard == sorted(heard) and heard[-1] < 4000


def test_a_press_does_not_wait_for_a_tune(device):
    table = device(FLYING).press("right ok wait:50 b")
    assert table.game["phase"] == "flight" and table.board.tone


def test_the_mute_setting_lasts(device):
    table = device(FLYING).menu("Settings").choose("Sound").restart()
    assert listen(table, "ok") == []
