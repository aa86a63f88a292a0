"""The real periphery over a stand-in for the kernel, and gpiozero's other back ends over stand-ins."""

import os
import subprocess
import sys
import threading
import time
import types

import gpiozero.pins.local
import pytest
from gpiozero.exc import PinUnknownPi

from tests.hardware.gpio_kernel import Kernel
from tests.hardware.pin_libraries import PI_5, Lgpio, RpiGpio, pretend_pi
from wizardtable.hardware import squarewave
from wizardtable.hardware.boards import BOARDS, Contacts
from wizardtable.hardware.errors import HardwareError
from wizardtable.hardware.peripherals import Peripherals


class Opened:
    """Peripherals on the real clock, turned as the main loop would turn it."""

    def __init__(self, board, backend, clock):
        self.woken, self.clock = threading.Event(), clock
        self.peripherals = Peripherals(board, self.woken.set, clock, backend=backend)

    def next_edge(self):
        deadline = time.monotonic() + 30
        while not (edges := self.peripherals.inputs.poll(self.clock())):
            assert time.monotonic() < deadline
            self.woken.wait(0.005)
            self.woken.clear()
        (edge,) = edges
        return edge


@pytest.fixture
def open_peripherals(monkeypatch, tmp_path):
    made = []

    def opener(board="table", backend=None, clock=time.monotonic, **pi):
        pretend_pi(monkeypatch, tmp_path, **pi)
        made.append(Opened(BOARDS[board] if isinstance(board, str) else board, backend, clock))
        return made[-1].peripherals, made[-1]

    yield opener
    for opened in made:
        opened.peripherals.close()


CHIPS = [
    ({0: "gpio-brcmstb@107d508500", 4: "pinctrl-rp1"}, 4),
    ({0: "pinctrl-rp1", 4: "gpio-brcmstb@107d517c00", 10: "gpio-brcmstb@107d508500"}, 0),
    ({0: "gpio-brcmstb@107d508500", 15: "pinctrl-rp1"}, 15),
]


@pytest.mark.parametrize(("labels", "chip"), CHIPS)
def test_the_default_back_end_finds_the_header_by_its_label_and_frees_everything(
    open_peripherals, labels, chip
):
    lgpio, threads = Lgpio(Kernel(labels)), set(threading.enumerate())
    peripherals, _ = open_peripherals(lgpio=lgpio, rpi_gpio=RpiGpio(), revision=PI_5)
    assert (lgpio.kernel.chips_used, lgpio.opens) == ({chip}, 0)
    assert lgpio.kernel.claimed == {4, 5, 6, 12, 13, 16, 17, 18, 19, 20, 21, 22, 23, 26, 27}
    peripherals.close()
    assert (lgpio.kernel.claimed, set(threading.enumerate()) - threads) == (set(), set())


@pytest.mark.parametrize(
    ("labels", "backend", "chip"),
    [*((labels, "lgpio", chip) for labels, chip in CHIPS), ({0: "gpio-sim.0-node0"}, None, 0)],
)
def test_lgpio_opens_only_the_header_since_each_close_takes_100_ms(open_peripherals, labels, backend, chip):
    lgpio = Lgpio(Kernel(labels))
    peripherals, _ = open_peripherals(backend=backend, lgpio=lgpio, rpi_gpio=RpiGpio(), revision=PI_5)
    assert ([handle >> 16 for handle in lgpio.handles], lgpio.opens) == ([chip], 1)
    peripherals.close()
    assert (lgpio.handles, lgpio.callbacks) == ([], {})


@pytest.mark.parametrize("backend", ["periphery", "lgpio"])
def test_an_edge_carries_the_kernels_time_on_the_callers_clock(open_peripherals, backend):
    lgpio = Lgpio()
    pins = lgpio if backend == "lgpio" else lgpio.kernel
    _, opened = open_peripherals(backend=backend, lgpio=lgpio, clock=lambda: time.monotonic() + 1000)
    now = time.monotonic()
    pins.set_level(17, 0, (now - 2) * 1e9)
    assert opened.next_edge()[:3] == ("up", True, pytest.approx(now + 998, abs=0.5))
    pins.set_level(17, 1, 1.8e18)  # the date was set meanwhile
    assert now + 1000 <= opened.next_edge().at <= time.monotonic() + 1000


def test_a_touch_pad_is_pulled_down_and_pressed_when_high(open_peripherals):
    kernel = Kernel()
    peripherals, opened = open_peripherals(
        BOARDS["table"]._replace(contacts=Contacts(active_high={"up"})), kernel=kernel
    )
    assert (kernel.flags[17] & 0x700, kernel.flags[22] & 0x700) == (0x200, 0x100)
    assert not peripherals.inputs.is_down("up")
    for level in (1, 0):
        kernel.set_level(17, level)
        assert opened.next_edge()[:2] == ("up", level)


def test_a_note_starts_before_play_returns_and_only_a_note_has_a_thread(open_peripherals):
    kernel = Kernel()
    peripherals, _ = open_peripherals(kernel=kernel)
    threads = set(threading.enumerate())
    kernel.writes.clear()
    peripherals.buzzer.play(440)
    assert kernel.writes[0] == (12, 1)
    peripherals.buzzer.play(880)
    while len(kernel.writes) < 20:
        time.sleep(0.01)
    peripherals.buzzer.play(None)
    assert kernel.writes[:20] == [(12, 1), (12, 0)] * 10
    assert (kernel.levels[12], set(threading.enumerate()) - threads) == (0, set())


def test_a_tone_keeps_its_pitch_though_every_sleep_runs_over(monkeypatch):
    clock, flips, enough = types.SimpleNamespace(now=0.0), [], threading.Event()
    clock.monotonic = lambda: clock.now
    clock.sleep = lambda seconds: setattr(clock, "now", clock.now + seconds + 0.0001)
    monkeypatch.setattr(squarewave, "time", clock)

    def write(level):
        flips.append(clock.now)
        if len(flips) > 2000:
            enough.set()

    wave = squarewave.SquareWave(write, 1000)
    enough.wait()
    wave.stop()
    assert flips[2000] == pytest.approx(1, abs=0.001)


def test_the_panels_reset_pin_is_claimed_high(open_peripherals):
    kernel = Kernel()
    open_peripherals("waveshare-hat", kernel=kernel)
    assert kernel.writes[:2] == [(24, 1), (25, 1)]


def test_lgpio_plays_a_tone_and_ends_low(open_peripherals):
    lgpio = Lgpio()
    peripherals, _ = open_peripherals(backend="lgpio", lgpio=lgpio)
    peripherals.buzzer.play(440)
    peripherals.buzzer.play(880)
    assert lgpio.pwm == {12: (880, 50)}
    peripherals.buzzer.play(None)
    assert (lgpio.pwm, lgpio.levels[12]) == ({}, 0)


@pytest.mark.parametrize("backend", ["periphery", "lgpio"])
@pytest.mark.parametrize(
    ("board", "held", "message"),
    [
        ("table", {4: "onewire@4"}, r"GPIO 4 \(ok\) is held by onewire@4.*do_onewire 1"),
        ("table", {17: "lg"}, "sudo systemctl stop wizard-table"),
        ("table", {17: "wizard-table"}, "held by Wizard Table.*sudo systemctl stop wizard-table"),
        ("waveshare-hat", {25: "gpio-fan"}, r"GPIO 25 \(the panel's reset\) is held by gpio-fan.*dtoverlay"),
    ],
)
def test_a_busy_pin_names_its_holder_and_frees_the_rest(open_peripherals, backend, board, held, message):
    lgpio = Lgpio(Kernel(held=held))
    with pytest.raises(HardwareError, match=message):
        open_peripherals(board, backend, lgpio=lgpio)
    assert (lgpio.handles, lgpio.callbacks, lgpio.kernel.claimed) == ([], {}, set())


@pytest.mark.parametrize("backend", ["periphery", "lgpio"])
def test_a_busy_buzzer_pin_only_costs_the_sound(open_peripherals, caplog, backend):
    lgpio = Lgpio(Kernel(held={12: "pwm"}))
    peripherals, _ = open_peripherals(backend=backend, lgpio=lgpio)
    peripherals.buzzer.play(440)
    assert (lgpio.pwm, lgpio.kernel.writes) == ({}, [])
    assert "No sound" in caplog.text


@pytest.mark.parametrize("detects_edges", [True, False])
def test_rpi_gpio_reports_presses_with_or_without_edge_detection(open_peripherals, detects_edges):
    gpio = RpiGpio(detects_edges)
    peripherals, opened = open_peripherals("waveshare-hat", "rpigpio", rpi_gpio=gpio, lgpio=Lgpio())
    for level in (0, 1):
        gpio.set_level(13, level)
        assert opened.next_edge()[:2] == ("ok", not level)
        assert peripherals.inputs.is_down("ok") == (not level)
    peripherals.close()
    assert (gpio.directions, gpio.callbacks) == ({}, {})


def test_rpi_gpio_stands_in_for_the_others_and_plays_tone_after_tone(open_peripherals):
    gpio = RpiGpio()
    peripherals, _ = open_peripherals(rpi_gpio=gpio, periphery=False)
    for hz in (440, 660):
        peripherals.buzzer.play(hz)
        assert (gpio.pwm[12].frequency, gpio.pwm[12].duty) == (hz, 50)
        peripherals.buzzer.play(None)
        assert (dict(gpio.pwm), gpio.levels[12]) == ({}, 0)


@pytest.mark.parametrize(
    ("options", "fix"),
    [
        ({"periphery": False}, "python-periphery is not installed"),
        ({"kernel": Kernel({})}, "apt install python3-lgpio"),
        ({"backend": "periphery", "kernel": Kernel({})}, 'backend = "lgpio"'),
        ({"backend": "rpigpio", "lgpio": Lgpio()}, "apt install python3-rpi-lgpio"),
        ({"backend": "lgpio", "rpi_gpio": RpiGpio()}, "apt install python3-lgpio"),
        ({"kernel": Kernel(allowed=False)}, "usermod -aG gpio"),
        ({"backend": "lgpio", "lgpio": Lgpio(Kernel(allowed=False))}, "usermod -aG gpio"),
        ({"backend": "rpigpio", "rpi_gpio": RpiGpio(setup_error="No access to /dev/mem.")}, "usermod"),
        (
            {"backend": "rpigpio", "rpi_gpio": RpiGpio(setup_error="Cannot determine SOC peripheral base")},
            "Pi 5",
        ),
    ],
)
def test_an_unusable_back_end_comes_with_its_fix(open_peripherals, options, fix):
    with pytest.raises(HardwareError, match=fix):
        open_peripherals(**options)


def test_a_pc_is_told_to_use_sim(monkeypatch, tmp_path):
    def no_revision():
        raise PinUnknownPi

    pretend_pi(monkeypatch, tmp_path)
    monkeypatch.setattr(gpiozero.pins.local, "get_pi_revision", no_revision)
    with pytest.raises(HardwareError, match="wizard-table sim"):
        Peripherals(BOARDS["table"], print)


def test_the_environment_wins_over_the_config(monkeypatch, tmp_path):
    gpio = RpiGpio()
    pretend_pi(monkeypatch, tmp_path, lgpio=Lgpio(), rpi_gpio=gpio)
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "rpigpio")
    peripherals = Peripherals(BOARDS["table"], print, backend="lgpio")
    assert 17 in gpio.callbacks
    peripherals.close()
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "wiringpi")
    with pytest.raises(HardwareError, match="GPIOZERO_PIN_FACTORY=wiringpi"):
        Peripherals(BOARDS["table"], print)


@pytest.mark.parametrize("own_folder", [True, False])
def test_importing_lgpio_leaves_the_working_folder_as_it_was(tmp_path, own_folder):
    (tmp_path / "lgpio.py").write_text(
        "import os\nos.chdir(os.environ.get('LG_WD', '.'))\nopen('.lgd-nfy0', 'w').close()\n"
    )
    (work := tmp_path / "work").mkdir()
    environment = {key: value for key, value in os.environ.items() if key != "LG_WD"}
    environment |= {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
    environment |= {"LG_WD": str(tmp_path)} if own_folder else {}
    script = "import os, wizardtable.hardware.backends as b; b._import_tidily('lgpio'); print(os.getcwd())"
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=work, env=environment, text=True)
    assert (printed.strip(), os.listdir(work)) == (str(work), [])
