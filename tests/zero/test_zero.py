"""The program on ARMv6, with the real RPi.GPIO and the kernel's I2C driver. `make test-zero` runs this."""

import pytest

from tests.zero import sessions
from wizardtable.firmware.config.configfile import Config
from wizardtable.firmware.virtual.device import VirtualDevice

pytestmark = pytest.mark.timeout(1900)

SESSIONS = {"plain": sessions.whole_game("fireball"), "round": sessions.with_chairs("fireball")}
# By then a press's frame is sent, and no timer is about to change it.
LOOK_AFTER = 400


@pytest.fixture(scope="module")
def reports():
    return sessions.play(SESSIONS)


def moves(record):
    return [line for line in record.splitlines() if not line.startswith("#")]


@pytest.mark.parametrize("name", SESSIONS)
def test_a_whole_game_looks_and_is_stored_as_on_the_simulator(reports, name, tmp_path):
    session, report = SESSIONS[name], reports[name]
    pictures = list(report.pictures())
    with VirtualDevice(Config(sessions.BOARD), tmp_path, session.match) as twin:
        for (at, button), fell in zip(session.taps, report.notes["taps"], strict=True):
            twin.wait(round(at * 1000) - twin.now)
            twin.hold(button)
            twin.wait(round(at * 1000) + LOOK_AFTER - twin.now)
            *_, (_, seen) = (picture for picture in pictures if picture[0] < fell + LOOK_AFTER / 1000)
            assert seen.tobytes() == twin.board.picture().tobytes(), f"after {button} at {at:.0f} s"
        assert twin.daemon.match.state.winners
    assert list(map(moves, report.games)) == [
        moves(path.read_text()) for path in tmp_path.glob("games/*.txt")
    ]


@pytest.mark.parametrize("name", SESSIONS)
def test_the_panel_is_dark_after_a_stop(reports, name):
    *_, (_, last) = reports[name].pictures()
    assert last.getbbox() is None
