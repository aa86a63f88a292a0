"""A joystick that tips while it is clicked does just what the click alone would do."""

import pytest

from tests.firmware.samples import WALK
from tools.gallery import FLIGHT, ROUNDS, Shot, fireball, menu
from wizardtable.firmware.ui.actions import RenamePlayer
from wizardtable.firmware.web.share.standings import take_snapshot

SHARING = menu(8) + "ok "
MORE_SHOTS = (
    Shot("Share is on", ROUNDS, SHARING, "adafruit-bonnet"),
    Shot("Phones may slap", ROUNDS, SHARING + "up"),
    Shot("Settings that make a sound", ROUNDS, menu(6) + "down down"),
    Shot("OK is guarded, and a tune is playing", fireball(2, "lives 5/overcharge Bo"), "ok wait:200"),
    Shot("OK is guarded, under a notice", FLIGHT, menu(8) + "b b seat4 ok wait:200"),
)
# Each takes as long as the clean click, and has OK at the same moment.
CLEAN_CLICK = "wait:70 ok wait:70"
SLIPS = [
    *(f"{direction} wait:20 ok wait:70" for direction in ("up", "down", "left", "right")),
    "wait:70 ok wait:20 up",
]
AFTERWARDS = ("wait:0", "wait:1000", "b", "wait:20000")


def everything(table):
    """What anybody could see or hear, on the device or on a phone, and what a restart would bring back."""
    daemon, scoreboard = table.daemon, take_snapshot(table.daemon)
    match, settings = daemon.match, daemon.settings_store.settings
    return {
        "panel": table.panel.tobytes(),
        "texts": table.texts,
        "tone": table.board.tone,
        # Without the uid of the game before, which is random.
        "settings": settings._replace(lineup=settings.lineup._replace(after="")),
        "set-up": daemon.next_game.lineup._replace(after=""),
        "share": (daemon.share.is_on, daemon.share.allows_presses),
        "scoreboard": (scoreboard.extras, scoreboard.follows_undo),
        "game": match and (match.as_json(), table.stored.as_json(), match.redoable and match.redoable.move),
    }


@pytest.mark.parametrize("shot", [*WALK, *MORE_SHOTS], ids=lambda shot: shot.title)
def test_a_slip_leaves_no_trace_on_any_screen(device, shot):
    def click(steps):
        pause = "" if shot.steps.endswith("wait:200") else "wait:700"
        table = device(shot.record, shot.board, joystick=True).press(f"{shot.steps} {pause} {steps}")
        return [everything(table.press(step)) for step in AFTERWARDS]

    expected = click(CLEAN_CLICK)
    for slip in SLIPS:
        for step, seen, wanted in zip(AFTERWARDS, click(slip), expected, strict=True):
            assert seen == wanted, f"{slip}, then {step}"


def test_a_name_that_arrives_between_a_slip_and_its_click_is_kept(device):
    table = device(FLIGHT, "adafruit-bonnet").press("up wait:10")
    table.daemon.perform(RenamePlayer(0, "Zed"))
    table.press("wait:10 ok")
    assert table.stored.setup.names[0] == "Zed" and "Zed" in table.daemon.settings_store.settings.known_names


def test_a_slip_in_one_game_is_not_rolled_back_in_another_that_a_background_job_opens(device):
    table = device(ROUNDS, "adafruit-bonnet")
    moves = table.moves
    table.begin(FLIGHT).press("up up wait:10")
    table.reopen(1)
    assert table.press("wait:10 ok").moves == moves
