"""Seeded random presses, holds, chords, waits and restarts. `make soak` makes 100,000 of them."""

import random

import pytest

from tests.device import PANELS
from tests.firmware.samples import LONGEST
from tools.misfits import cut_short
from wizardtable.engine import replay
from wizardtable.firmware.screens.menu import Menu
from wizardtable.firmware.translation import languages

STARTS = {
    "from power-on": (None, "table"),
    "on a joystick": (None, "adafruit-bonnet"),
    "fireball, longest names": (
        f"game fireball/players {' '.join(LONGEST[:6])}/lives 99 3 9 2 99 5",
        "table",
    ),
    "war, longest names": (f"game war/players {' '.join(LONGEST)}/minutes 2", "table"),
    "fireball with chairs": ("game fireball/players Ann Bo Cy Dev Eli/chairs 1 3 4 5 7/lives 9", "table"),
    "war with chairs": (f"game war/players {' '.join(LONGEST)}/chairs 1 2 3 4 5 6 7/minutes 2", "table"),
    "war on the clock": ("game war/players Ann Bo Cy/minutes 1/mode clock", "waveshare-hat"),
}
WEIGHTS = {"up": 5, "down": 3, "left": 2, "right": 3, "ok": 5, "a": 2, "b": 2.5}


def game_version(table):
    controller = table.daemon.controller
    return controller and (controller, controller.current_game.revision)


def act(table, rng):
    buttons = list(table.board.board.buttons)
    one, other = rng.choices(buttons, [WEIGHTS.get(button, 0.7) for button in buttons], k=2)
    roll = rng.random()
    if roll < 0.05:
        table.hold(one, rng.choice([450, 1200, 4000]))
    elif roll < 0.15:
        table.push(one)
        table.wait(rng.choice([0, 3, 40, 90, 500]))
        table.hold(other, rng.choice([1, 50, 600]))
        table.release(one)
    else:
        table.hold(one)
    table.wait(rng.choices([2, 30, 300, 800, 21_000, 70_000, 1_900_000], [40, 80, 300, 500, 8, 3, 0.3])[0])


def find_the_way_out(table):
    """B leads back to the game without touching it, and from there the menu opens."""
    table.press("wait:1000")
    if not table.board.lit:
        table.press("b")
    navigator, version = table.daemon.navigator, game_version(table)
    for _ in range(40):
        if len(navigator.stack) == 1:
            break
        table.press("ok" if navigator.top.passes_through("b") else "b")
    assert len(navigator.stack) == 1 and game_version(table) == version, navigator.stack
    table.press("a up" if table.daemon.settings_store.settings.upside_down else "a down")
    assert isinstance(navigator.top, Menu), navigator.stack
    table.press("b")


@pytest.mark.parametrize("start", STARTS)
def test_monkey(device, start, long_run):
    rng, (record, board) = random.Random(start), STARTS[start]
    table, checked, screens, games = device(record, board), None, set(), 0
    for count in range(15_000 if long_run else 700):
        act(table, rng)
        controller, notice = table.daemon.controller, table.daemon.feedback.notice
        current_game = controller and controller.current_game
        screens.add(type(table.daemon.navigator.top))
        assert not table.board.lit or table.panel_shows(table.daemon.scene), table.texts
        if notice and (not current_game or max(map(len, current_game.people.names)) <= 4):
            assert "…" not in " ".join(table.texts[-1:]), notice
        if current_game and checked != game_version(table):
            checked = game_version(table)
            assert table.stored.as_json() == table.game
            games = max(games, current_game.game_id)
        if rng.random() < 0.01:
            find_the_way_out(table)
        if count % 500 == 499:
            before = current_game and table.game
            assert (table.restart().daemon.match and table.game) == before
    assert len(screens) >= (10 if long_run else 5) and games >= (2 if long_run else 1)


@pytest.mark.parametrize("panel", PANELS)
@pytest.mark.parametrize("chairs", ["", "/chairs 1 3 4 5 7"], ids=["upright", "round"])
def test_the_same_presses_fit_and_give_the_same_records_in_every_language(device, panel, chairs, long_run):
    game, records = "war" if panel == "ssd1322" else "fireball", []
    for language in languages():
        table = device(f"game {game}/players Nova Luna Kit Fizz Pip{chairs}", panel=panel, language=language)
        rng = random.Random(panel + chairs)
        for _ in range(5_000 if long_run else 150):
            act(table, rng)
            assert not cut_short(table.daemon.scene)
        files = sorted(table.state.glob("games/*.txt"))
        records.append([replay(path.read_bytes()).record() for path in files])
        assert len("".join(records[-1]).splitlines()) > 20
    assert all(found == records[0] for found in records)
