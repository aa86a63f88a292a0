"""gpiozero's real lgpio and RPi.GPIO back ends, over stand-ins for the libraries."""

import os
import queue
import subprocess
import sys
import time

import gpiozero.pins.local
import pytest
from gpiozero.exc import PinUnknownPi

from tests.hardware.pin_libraries import PI_5, Lgpio, RpiGpio, pretend_pi
from wizardtable.hardware.boards import BOARDS
from wizardtable.hardware.errors import HardwareError
from wizardtable.hardware.rig import Rig


@pytest.fixture
def open_rig(monkeypatch, tmp_path):
    rigs = []

    def opener(board="table", backend=None, clock=time.monotonic, **pi):
        pretend_pi(monkeypatch, tmp_path, **pi)
        edges = queue.Queue()
        rigs.append(Rig(BOARDS[board], lambda *edge: edges.put(edge), clock, backend=backend))
        return rigs[-1], edges

    yield opener
    for rig in rigs:
        rig.close()


@pytest.mark.parametrize(
    ("labels", "chip"),
    [
        ({0: "gpio-brcmstb@107d508500", 4: "pinctrl-rp1"}, 4),
        ({0: "pinctrl-rp1", 4: "gpio-brcmstb@107d517c00", 10: "gpio-brcmstb@107d508500"}, 0),
        ({0: "gpio-brcmstb@107d508500", 15: "pinctrl-rp1"}, 15),
        ({0: "gpio-sim.0-node0"}, 0),
    ],
)
def test_lgpio_finds_the_header_by_its_label(open_rig, labels, chip):
    lgpio = Lgpio(labels)
    rig, _ = open_rig(lgpio=lgpio, rpi_gpio=RpiGpio(), revision=PI_5)
    assert [handle >> 16 for handle in lgpio.handles] == [chip]
    rig.close()
    assert (lgpio.handles, lgpio.callbacks) == ([], {})


def test_an_edge_carries_the_kernels_time_on_the_callers_clock(open_rig, monkeypatch):
    lgpio = Lgpio()
    _, edges = open_rig(lgpio=lgpio, clock=lambda: 50.0)
    monkeypatch.setattr(time, "monotonic", lambda: 1000.0)
    lgpio.set_level(17, 0, 999.75e9)
    lgpio.set_level(17, 1, 1.8e18)  # an old kernel's wall clock
    assert list(edges.queue) == [("up", True, 49.75), ("up", False, 50.0)]


def test_lgpio_plays_a_tone_and_ends_low(open_rig):
    lgpio = Lgpio()
    rig, _ = open_rig(lgpio=lgpio)
    rig.buzzer.play(440)
    rig.buzzer.play(880)
    assert lgpio.pwm == {12: (880, 50)}
    rig.buzzer.play(None)
    assert (lgpio.pwm, lgpio.levels[12]) == ({}, 0)


@pytest.mark.parametrize(
    ("board", "held", "message"),
    [
        ("table", {4: "onewire@4"}, r"GPIO 4 \(ok\) is held by onewire@4.*do_onewire 1"),
        ("table", {17: "lg"}, "sudo systemctl stop wizard-table"),
        ("waveshare-hat", {25: "gpio-fan"}, r"GPIO 25 \(the panel's reset\) is held by gpio-fan.*dtoverlay"),
    ],
)
def test_a_busy_pin_names_its_holder_and_frees_the_rest(open_rig, board, held, message):
    lgpio = Lgpio(held=held)
    with pytest.raises(HardwareError, match=message):
        open_rig(board, lgpio=lgpio)
    assert (lgpio.handles, lgpio.callbacks) == ([], {})


def test_a_busy_buzzer_pin_only_costs_the_sound(open_rig, caplog):
    lgpio = Lgpio(held={12: "pwm"})
    rig, _ = open_rig(lgpio=lgpio)
    rig.buzzer.play(440)
    assert lgpio.pwm == {}
    assert "No sound" in caplog.text


@pytest.mark.parametrize("detects_edges", [True, False])
def test_rpi_gpio_reports_presses_with_or_without_edge_detection(open_rig, detects_edges):
    gpio = RpiGpio(detects_edges)
    rig, edges = open_rig("waveshare-hat", "rpigpio", rpi_gpio=gpio, lgpio=Lgpio())
    for level in (0, 1):
        gpio.set_level(13, level)
        assert edges.get(timeout=10)[:2] == ("ok", not level)
        assert rig.buttons.is_down("ok") == (not level)
    rig.close()
    assert edges.empty()
    assert (gpio.directions, gpio.callbacks) == ({}, {})


def test_rpi_gpio_stands_in_for_a_missing_lgpio_and_plays_tone_after_tone(open_rig):
    gpio = RpiGpio()
    rig, _ = open_rig(rpi_gpio=gpio)
    for hz in (440, 660):
        rig.buzzer.play(hz)
        assert (gpio.pwm[12].frequency, gpio.pwm[12].duty) == (hz, 50)
        rig.buzzer.play(None)
        assert (dict(gpio.pwm), gpio.levels[12]) == ({}, 0)


@pytest.mark.parametrize(
    ("options", "fix"),
    [
        ({}, "apt install python3-lgpio"),
        ({"backend": "rpigpio", "lgpio": Lgpio()}, "apt install python3-rpi.gpio"),
        ({"backend": "lgpio", "rpi_gpio": RpiGpio()}, "apt install python3-lgpio"),
        ({"lgpio": Lgpio(allowed=False)}, "usermod -aG gpio"),
        ({"rpi_gpio": RpiGpio(setup_error="No access to /dev/mem.  Try running as root!")}, "usermod"),
        ({"rpi_gpio": RpiGpio(setup_error="Cannot determine SOC peripheral base address")}, "Pi 5"),
    ],
)
def test_an_unusable_back_end_comes_with_its_fix(open_rig, options, fix):
    with pytest.raises(HardwareError, match=fix):
        open_rig(**options)


def test_a_pc_is_told_to_use_sim(monkeypatch, tmp_path):
    def no_revision():
        raise PinUnknownPi

    pretend_pi(monkeypatch, tmp_path)
    monkeypatch.setattr(gpiozero.pins.local, "get_pi_revision", no_revision)
    with pytest.raises(HardwareError, match="wizard-table sim"):
        Rig(BOARDS["table"], print)


def test_the_environment_wins_over_the_config(monkeypatch, tmp_path):
    gpio = RpiGpio()
    pretend_pi(monkeypatch, tmp_path, lgpio=Lgpio(), rpi_gpio=gpio)
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "rpigpio")
    rig = Rig(BOARDS["table"], print, backend="lgpio")
    assert 17 in gpio.callbacks
    rig.close()
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "wiringpi")
    with pytest.raises(HardwareError, match="GPIOZERO_PIN_FACTORY=wiringpi"):
        Rig(BOARDS["table"], print)


@pytest.mark.parametrize("own_folder", [True, False])
def test_importing_lgpio_leaves_the_working_folder_as_it_was(tmp_path, own_folder):
    (tmp_path / "lgpio.py").write_text(
        "import os\nos.chdir(os.environ.get('LG_WD', '.'))\nopen('.lgd-nfy0', 'w').close()\n"
    )
    (work := tmp_path / "work").mkdir()
    environment = {key: value for key, value in os.environ.items() if key != "LG_WD"}
    environment |= {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
    environment |= {"LG_WD": str(tmp_path)} if own_folder else {}
    script = "import os, wizardtable.hardware.backends as b; b._import_lgpio(); print(os.getcwd())"
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=work, env=environment, text=True)
    assert (printed.strip(), os.listdir(work)) == (str(work), [])
