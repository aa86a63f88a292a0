"""What the service shows when it cannot start, read from the bytes that reach the panel."""

import signal
from types import SimpleNamespace

import pytest
import smbus2

from tests.hardware.gpio_kernel import Kernel
from tests.hardware.pin_libraries import pretend_pi
from tests.shapes import shows_line
from wizardtable.firmware.cli import main
from wizardtable.firmware.device import failure
from wizardtable.firmware.device.daemon import Daemon
from wizardtable.hardware.boards import BOARDS
from wizardtable.hardware.sim import SimulatedBoard
from wizardtable.hardware.sim.buses import I2cBus

pytestmark = pytest.mark.linux


@pytest.fixture
def pi(tmp_path, monkeypatch):
    """An installed Pi with an SH1107. `run` starts its service, and gives each picture that stood a while."""
    board = BOARDS["table"]
    twin = SimulatedBoard(board._replace(panel=board.panel._replace(controller="sh1107")))
    monkeypatch.setattr(smbus2, "SMBus", lambda _: I2cBus(twin.wire, twin.address))
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setenv("NOTIFY_SOCKET", str(tmp_path / "systemd"))
    seen, kernel = [], Kernel()
    clock = SimpleNamespace(sleep=lambda _: seen.append(twin.picture()), monotonic=lambda: len(seen))
    monkeypatch.setattr(failure, "time", clock)
    pretend_pi(monkeypatch, tmp_path / "dev", kernel=kernel)
    main(["install", "--root", str(tmp_path), "--panel", "sh1107", "--language", "de"])
    config = tmp_path / "etc/wizard-table/config.toml"

    def run(status=2):
        assert main(["run", "--config", str(config), "--state", str(tmp_path / "state")]) == status
        return list({picture.tobytes(): picture for picture in seen}.values())

    return SimpleNamespace(config=config, run=run, twin=twin, kernel=kernel, state=tmp_path / "state")


@pytest.mark.parametrize("mistake", ['controler = "ssd1306"', "rotation = 90", "rotation 180"])
def test_a_mistake_is_shown_with_its_line_on_the_installed_panel_and_then_cleared(pi, mistake):
    pi.config.write_text(f'board = "table"\n\n[panel]\n{mistake}\nheal = true\n')
    first, *_ = pi.run()
    assert shows_line(first, "Start nicht möglich") and shows_line(first, "config.toml: line 4:")
    assert not pi.twin.lit


def test_so_is_any_other_failure(pi):
    pi.state.write_text("")
    assert any(shows_line(picture, "a folder") for picture in pi.run())


def test_and_one_that_nobody_foresaw(pi, monkeypatch):
    monkeypatch.setattr(Daemon, "_make_parts", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        pi.run()
    assert pi.twin.wire_bytes


def test_a_terminal_gets_the_error_at_once_and_the_panel_is_left_alone(pi, monkeypatch, capsys):
    monkeypatch.delenv("NOTIFY_SOCKET")
    pi.config.write_text("bord = 1")
    assert (pi.run(), pi.twin.wire_bytes) == ([], 0)
    assert "line 1: unknown key" in capsys.readouterr().err


def test_about_has_the_doctors_failures_and_leaves_the_pins_working(pi, monkeypatch):
    def look(daemon):
        claimed = set(pi.kernel.claimed)
        seen.extend([*daemon._check_up(), claimed == pi.kernel.claimed != set()])

    seen = []
    monkeypatch.setattr(Daemon, "run", look)
    pi.run(status=0)
    _, free, faults, has_its_pins = seen
    assert free > 0 and has_its_pins and any("will not boot into the game" in fault for fault in faults)
