"""`run` as a process: killed, stopped, and started twice. `make soak` kills it 200 times."""

import contextlib
import random
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest
import smbus2
from PIL import Image

from tests.hardware.gpio_kernel import Kernel
from tests.hardware.pin_libraries import pretend_pi
from wizardtable.firmware.cli import main
from wizardtable.firmware.commands import run
from wizardtable.firmware.device.daemon import Daemon
from wizardtable.hardware.boards import BOARDS
from wizardtable.hardware.sim import SimulatedBoard
from wizardtable.hardware.sim.buses import I2cBus

SCRIPTS = {
    "game fireball/players Ann Bo Cy/lives 99": "up up right up a right up left up up down a right " * 4,
    # No OK, since a second one so soon after the first is ignored.
    "game war/players Ann Bo/minutes 15": "a up right a up b left " * 4,
}


@contextlib.contextmanager
def running(state, buttons=()):
    command = [sys.executable, Path(__file__).with_name("mock_pi.py"), state, *buttons]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for_a_picture(process):
    assert any(int(line, 16) for line in process.stdout), process.stderr.read()


def wizards(picture):
    """The panel without its middle, where a clock would differ from run to run."""
    return b"".join(picture.crop((x, 0, x + 42, 64)).tobytes() for x in (0, 85))


@pytest.mark.parametrize("record", SCRIPTS)
def test_no_shown_move_is_lost_to_sigkill(device, tmp_path, record, long_run):
    buttons, rng = SCRIPTS[record].split(), random.Random(record)
    look = wizards if "war" in record else Image.Image.tobytes
    rehearsal = device(record)
    shutil.copytree(rehearsal.state, tmp_path / "start")
    frames = [(look(rehearsal.press(button).board.picture()), rehearsal.moves) for button in buttons]
    most_shown = 0
    for attempt in range(100 if long_run else 3):
        state = shutil.copytree(tmp_path / "start", tmp_path / f"killed-{attempt}")
        # B leaves Welcome back.
        with running(state, ["b", *buttons]) as process:
            wait_for_a_picture(process)
            lines = [process.stdout.readline() for _ in range(8)]
            threading.Timer(rng.uniform(0, 0.03 * len(buttons)), process.kill).start()
            lines += process.stdout.readlines()
        reached, shown = 0, []
        for line in lines:
            seen = look(Image.frombytes("1", (128, 64), bytes.fromhex(line)))
            for index in range(reached, len(frames)):
                if frames[index][0] == seen:
                    reached, shown = index, frames[index][1]
                    break
        resumed = device(state=state)
        assert resumed.moves[: len(shown)] == shown
        assert (
            resumed.moves == rehearsal.moves[: len(resumed.moves)]
            and resumed.game == resumed.stored.as_json()
        )
        resumed.daemon.close()
        most_shown = max(most_shown, len(shown))
    assert most_shown >= 1


def test_sigterm_blanks_the_panel_and_frees_the_pins_and_a_second_daemon_is_refused(tmp_path, capsys):
    with running(tmp_path) as process:
        wait_for_a_picture(process)
        assert main(["press", "--state", str(tmp_path)]) == 2
        assert "already running" in capsys.readouterr().err
        process.send_signal(signal.SIGTERM)
        pictures, complaints = process.stdout.read(), process.stderr.read()
        assert (process.wait(), complaints) == (0, "pins in use: 0\n")
    assert int(pictures.split()[-1], 16) == 0


def test_on_a_pc_run_says_to_use_sim(tmp_path, capsys, monkeypatch):
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    monkeypatch.setattr("gpiozero.Device.pin_factory", None)
    monkeypatch.setattr("wizardtable.hardware.backends.pi_model", lambda: None)
    assert main(["run", "--state", str(tmp_path / "state")]) == 2
    assert "wizard-table sim" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


@pytest.fixture
def screen(monkeypatch):
    twin = SimulatedBoard(BOARDS["table"])
    monkeypatch.setattr(smbus2, "SMBus", lambda _: I2cBus(twin.wire, twin.address))
    return twin


def test_a_panel_is_left_alone_while_another_program_holds_the_pins(screen, monkeypatch, tmp_path):
    pretend_pi(monkeypatch, tmp_path / "dev", kernel=Kernel(held={17: "wizard-table"}))
    assert (main(["run", "--state", str(tmp_path / "state")]), screen.wire_bytes) == (2, 0)


def test_only_the_service_waits_until_it_may_open_the_pins(screen, tmp_path, capsys, monkeypatch, caplog):
    kernel, naps = Kernel(allowed=False), []
    pretend_pi(monkeypatch, tmp_path / "dev", kernel=kernel)
    monkeypatch.delenv("NOTIFY_SOCKET", raising=False)
    command = ["run", "--state", str(tmp_path / "state")]
    assert (main(command), "gpio group" in capsys.readouterr().err) == (2, True)

    def nap(_):
        naps.append(kernel.claimed)
        kernel.allowed = len(naps) == 3

    monkeypatch.setenv("NOTIFY_SOCKET", str(tmp_path / "systemd"))
    monkeypatch.setattr(run, "time", SimpleNamespace(sleep=nap))
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(Daemon, "run", lambda _: naps.append(17 in kernel.claimed))
    assert (main(command), naps) == (0, [set(), set(), set(), True])
    assert caplog.text.count("Waiting for udev") == 1
