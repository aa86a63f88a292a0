"""The doctor, on a made-up Pi in a folder: real back ends and luma, over stand-ins."""

import os
import shutil
import sys
import types

import pytest
import smbus2

from tests.hardware.bench import noise
from tests.hardware.gpio_kernel import Kernel
from tests.hardware.pin_libraries import RpiGpio, pretend_pi
from wizardtable.firmware import cli
from wizardtable.firmware.appliance.doctor import system
from wizardtable.firmware.appliance.doctor.machine import Machine
from wizardtable.firmware.commands import doctor
from wizardtable.hardware.boards import BOARDS
from wizardtable.hardware.sim import SimulatedBoard
from wizardtable.hardware.sim.buses import I2cBus

SPEED = "sys/bus/i2c/devices/i2c-1/of_node/clock-frequency"
CONFIG = "etc/wizard-table/config.toml"
HOTSPOT_SOCKET = "etc/systemd/system/wizard-table-hotspot.socket"


class Pi:
    """Healthy, with the service installed and running, until a test spoils something."""

    def __init__(self, root, monkeypatch, capsys):
        self.root, self.patch, self.capsys = root, monkeypatch, capsys
        self.kernel = Kernel(
            {0: "pinctrl-bcm2835"}, {pin: "wizard-table" for pin, _ in BOARDS["table"].pin_uses()}
        )
        self.rpi_gpio = None
        self.twin, self.address = SimulatedBoard(BOARDS["table"]), 0x3C
        self.service = {"LoadState": "loaded", "ActiveState": "active", "UnitFileState": "enabled"}
        self.throttled = "throttled=0x0"
        self.network = {
            "DEVICE,TYPE,STATE": "wlan0:wifi:connected",
            "WIFI-PROPERTIES.AP": "yes",
            "WIFI-HW,WIFI": "enabled:enabled",
            "is-failed": "",
        }
        for name in ("usr/sbin/nft", "usr/sbin/dnsmasq", HOTSPOT_SOCKET):
            self.write(name, "")
        self.machine = Machine(root)
        self.machine.user_id, self.machine.ask = 1000, self.answer
        for name in ("dev/i2c-1", "dev/gpiochip0", "dev/vcio", "run/systemd/system", CONFIG):
            self.write(name, "")
        self.write("var/lib/wizard-table/games/1.txt", "")
        made = (root / "dev/i2c-1").stat()
        self.machine.group_ids = {made.st_gid}
        self.write("etc/group", "".join(f"{name}:x:{made.st_gid}:\n" for name in ("gpio", "i2c", "spi")))
        self.write("etc/passwd", f"wizard-table:x:{made.st_uid}:1::/:/bin/false\n")
        self.write("proc/device-tree/model", "Raspberry Pi Zero W Rev 1.1\0")
        self.write("proc/mounts", "/dev/mmcblk0p2 / ext4 rw,noatime 0 0\ntmpfs /run tmpfs rw 0 0\n")
        self.write(SPEED, (400_000).to_bytes(4))
        monkeypatch.setattr(doctor, "Machine", lambda: self.machine)
        monkeypatch.setattr(smbus2, "SMBus", lambda port: I2cBus(self.twin.wire, self.address))

    def write(self, name, content):
        (path := self.root / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        path.chmod(0o660)

    def answer(self, program, *words):
        if asked := self.network.keys() & words:
            return self.network[asked.pop()]
        properties = "\n".join(f"{key}={value}" for key, value in self.service.items())
        return {"systemctl": properties, "vcgencmd": self.throttled}[program]

    def doctor(self, *flags):
        pretend_pi(self.patch, self.root / "dev", kernel=self.kernel, rpi_gpio=self.rpi_gpio)
        status = cli.main(["doctor", *flags])
        return status, "".join(self.capsys.readouterr())


@pytest.fixture
def pi(tmp_path, monkeypatch, capsys):
    return Pi(tmp_path, monkeypatch, capsys)


def test_a_healthy_pi_passes_every_check_and_its_picture_is_left_alone(pi):
    peripherals = pi.twin.open(print)
    peripherals.panel.show(noise(1))
    status, report = pi.doctor()
    assert status == 0
    assert [line[:4] for line in report.splitlines()[:-2]] == ["ok  "] * 13
    assert pi.twin.picture().tobytes() == noise(1).tobytes()
    assert pi.kernel.chips_used == set()


def use_sensor(pi):
    pi.throttled = ""
    pi.write("sys/class/hwmon/hwmon1/name", "rpi_volt\n")
    pi.write("sys/class/hwmon/hwmon1/in0_lcrit_alarm", "1\n")


def use_rpi_gpio(pi, name, content):
    pi.rpi_gpio = RpiGpio()
    pi.write(CONFIG, 'backend = "rpigpio"')
    pi.write(name, content)


def hide_the_chip(pi):
    pi.kernel.labels[0] = "unheard-of"


def use_one_wire_unasked(pi):
    hide_the_chip(pi)
    use_rpi_gpio(pi, "sys/bus/w1/devices/w1_bus_master1", "")


def leave_the_pi(pi):
    pi.write("proc/device-tree/model", "")
    pi.patch.setattr(system, "pi_model", lambda: None)


def fill_the_disk(pi):
    pi.patch.setattr(shutil, "disk_usage", lambda _: types.SimpleNamespace(free=4096))


FAULTS = [
    ("board", lambda pi: pi.write(CONFIG, "bord = 1"), "Did you mean board?"),
    ("Pi", leave_the_pi, "wizard-table sim"),
    ("groups", lambda pi: pi.write("etc/group", "gpio:x:1:"), "wizard-table install"),
    ("groups", lambda pi: pi.machine.group_ids.clear(), "usermod -aG gpio,i2c"),
    ("groups", lambda pi: (pi.root / "dev/i2c-1").chmod(0o600), "udev"),
    ("back end", hide_the_chip, "Fix: Run `sudo apt install python3-lgpio`"),
    ("back end", lambda pi: use_rpi_gpio(pi, "proc/device-tree/model", "Raspberry Pi 5 Model B"), "backend"),
    ("pins", lambda pi: pi.kernel.held.update({4: "onewire@4"}), "do_onewire 1"),
    ("pins", lambda pi: pi.kernel.held.update({12: "gpio-fan"}), "gpio-fan: GPIO 12 (buzzer)"),
    ("pins", use_one_wire_unasked, "do_onewire 1"),
    ("keys", lambda pi: pi.write(CONFIG, "keys.usb = true"), "wizard-table install"),
    ("bus", lambda pi: (pi.root / "dev/i2c-1").unlink(), "do_i2c 0"),
    ("bus", lambda pi: pi.write(CONFIG, 'board = "waveshare-hat"'), "do_spi 0"),
    ("panel", lambda pi: pi.write(CONFIG, "panel.address = 0x3D"), "address = 0x3C"),
    ("panel", lambda pi: setattr(pi.twin.wire, "read_status", lambda: 0x28), 'controller = "sh1106"'),
    ("panel", lambda pi: pi.write(CONFIG, 'panel.controller = "sh1106"'), 'controller = "ssd1306"'),
    ("panel", lambda pi: pi.twin.unplug(), "SDA to 3"),
    ("state folder", lambda pi: pi.write("proc/mounts", "/dev/root / ext4 ro,noatime 0 0"), "read-only"),
    ("state folder", fill_the_disk, "apt clean"),
    (
        "state folder",
        lambda pi: pi.write("etc/passwd", "wizard-table:x:64123:1:::"),
        "chown -R wizard-table:",
    ),
    ("overlay", lambda pi: pi.write("proc/mounts", "overlayroot / overlay rw 0 0"), "do_overlayfs 1"),
    ("power", lambda pi: setattr(pi, "throttled", "throttled=0x50000"), "since boot"),
    ("power", use_sensor, "Undervoltage now"),
    ("service", lambda pi: pi.service.update(LoadState="not-found"), "wizard-table install"),
    ("service", lambda pi: pi.service.update(UnitFileState="disabled"), "systemctl enable"),
    (
        "service",
        lambda pi: (pi.kernel.held.clear(), pi.service.update(ActiveState="inactive")),
        "systemctl start",
    ),
    ("service", lambda pi: pi.service.update(SubState="auto-restart"), "journalctl"),
]


@pytest.mark.parametrize(("topic", "spoil", "words"), FAULTS, ids=[f"{t}: {w}" for t, _, w in FAULTS])
def test_each_fault_fails_its_own_check_and_comes_with_a_fix(pi, topic, spoil, words):
    spoil(pi)
    status, report = pi.doctor()
    lines = report.splitlines()
    (failed,) = (index for index, line in enumerate(lines) if line.startswith("FAIL"))
    assert (status, lines[failed][6:20].strip()) == (1, topic)
    assert lines[failed + 1].strip().startswith("Fix: ")
    assert words in lines[failed] + lines[failed + 1]


def test_a_slow_bus_is_noted_but_passes(pi):
    pi.write(SPEED, (100_000).to_bytes(4))
    status, report = pi.doctor()
    assert status == 0
    assert "100 kHz" in report and "i2c_arm_baudrate=400000" in report


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda pi: pi.network.update({"DEVICE,TYPE,STATE": ""}), "enable --now NetworkManager"),
        (lambda pi: pi.network.update({"WIFI-PROPERTIES.AP": "no"}), "no radio"),
        (lambda pi: pi.network.update({"WIFI-HW,WIFI": "enabled:disabled"}), "do_wifi_country"),
        (lambda pi: (pi.root / "usr/sbin/dnsmasq").unlink(), "apt install dnsmasq-base`"),
        (lambda pi: (pi.root / HOTSPOT_SOCKET).unlink(), "wizard-table install"),
        (lambda pi: pi.network.update({"is-failed": "failed"}), "-u wizard-table-hotspot"),
    ],
)
def test_whatever_would_stop_its_own_wifi_is_noted_with_a_fix(pi, spoil, words):
    spoil(pi)
    status, report = pi.doctor()
    assert status == 0 and words in report.partition("note  own Wi-Fi")[2]


@pytest.mark.parametrize(
    ("model", "name", "content", "is_on"),
    [
        ("Zero", "dev/serial0", "", True),
        ("Zero W", "dev/ttyAMA0", "", False),
        ("Zero W", "boot/firmware/config.txt", "[all]\r\nenable_uart=1\r\n", True),
        ("4", "boot/firmware/config.txt", "dtoverlay=disable-bt # mine\n", True),
        ("4", "boot/firmware/config.txt", "#enable_uart=1\ndtparam=uart0=off\n", False),
        ("5", "dev/serial0", "", False),
        ("5", "dev/ttyAMA0", "", True),
    ],
)
def test_a_serial_port_on_the_dials_pins_is_warned_of(pi, model, name, content, is_on):
    pi.write("proc/device-tree/model", f"Raspberry Pi {model}")
    pi.write(name, content)
    assert "serial port" not in pi.doctor()[1]
    pi.write(CONFIG, "pins.dial = [14, 15]")
    status, report = pi.doctor()
    assert (status, "serial port is on GPIO 14 (dial), 15 (dial)" in report) == (0, is_on)
    assert ("ok    pins" in report) != is_on


def test_a_silent_panel_may_be_one_of_the_large_ones_that_never_answer(pi):
    pi.twin.unplug()
    report = pi.doctor()[1]
    assert "diode D2" in report and "--panel ssd1309 --bus spi" in report


def test_games_on_a_real_disk_under_an_overlay_root_are_safe(pi):
    pi.write("proc/mounts", "overlayroot / overlay rw 0 0\n/dev/sda1 /var/lib/wizard-table ext4 rw 0 0\n")
    assert pi.doctor()[0] == 0


def test_another_program_holding_the_pins_is_found_once_the_service_is_stopped(pi):
    pi.service["ActiveState"] = "inactive"
    assert "Held by Wizard Table: GPIO 17 (up), 22 (down)" in pi.doctor()[1]
    pi.kernel.held = {17: "lg"}
    assert "Held by a program that uses lgpio: GPIO 17 (up)." in pi.doctor()[1]


def test_the_stand_in_for_rpi_gpio_passes_on_a_pi_5_and_the_pins_are_still_checked(pi):
    use_rpi_gpio(pi, "proc/device-tree/model", "Raspberry Pi 5 Model B")
    pi.rpi_gpio.lgpio = "which it imports"
    status, report = pi.doctor()
    assert (status, "rpi-lgpio" in report, "The service has them" in report) == (0, True, True)


def test_an_spi_board_needs_spidev(pi):
    pi.write("dev/spidev0.0", "")
    pi.patch.setitem(sys.modules, "spidev", None)
    assert "python3-spidev" in pi.doctor("--board", "waveshare-hat")[1]
    pi.patch.setitem(sys.modules, "spidev", types.ModuleType("spidev"))
    assert pi.doctor("--board", "waveshare-hat")[0] == 0


def test_a_panel_at_the_other_address_passes_when_the_config_names_none(pi):
    pi.address = 0x3D
    status, report = pi.doctor()
    assert status == 0 and "It answers at 0x3D, as an SSD1306 does." in report


@pytest.mark.parametrize("statuses", [[0x00] * 3, [0xFF] * 3, [0x08, 0x48, 0x18]])
def test_a_clone_that_answers_nonsense_is_not_named(pi, statuses):
    pi.twin.wire.read_status = iter(statuses).__next__
    status, report = pi.doctor()
    assert status == 0 and "does not say which controller" in report


def test_the_flags_win_over_the_services_files(pi):
    pi.address = 0x3D
    pi.write(CONFIG, "panel.address = 0x3C")
    pi.write("mine.toml", "panel.address = 0x3D")
    pi.write("home/games", "")
    assert pi.doctor("--config", str(pi.root / "mine.toml"))[0] == 0
    assert "/home/games is a file" in pi.doctor("--state", "/home/games/here")[1]
    assert pi.doctor("--config", str(pi.root / "missing.toml"))[0] == 2


def test_checking_a_new_state_folder_does_not_make_it(pi):
    assert "/var/lib/new is made at the first start" in pi.doctor("--state", "/var/lib/new")[1]
    assert os.listdir(pi.root / "var/lib") == ["wizard-table"]


def test_the_button_test_says_how_to_free_the_pins(pi):
    status, message = pi.doctor("--buttons")
    assert status == 2
    assert "sudo systemctl stop wizard-table" in message


def test_nothing_is_sent_on_the_bus_of_a_pc(pi):
    leave_the_pi(pi)
    hide_the_chip(pi)
    assert pi.doctor()[0] == 1
    assert pi.twin.wire_bytes == 0
