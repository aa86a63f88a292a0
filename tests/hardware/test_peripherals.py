import sys
import time
import types

import luma.core.interface.serial
import pytest
import smbus2
from gpiozero import Device

from tests.hardware.bench import Bench, noise
from wizardtable.hardware.boards import BOARDS, CONTROLS
from wizardtable.hardware.peripherals import Peripherals
from wizardtable.hardware.sim import SimulatedBoard
from wizardtable.hardware.sim.buses import I2cBus, SpiDevice


@pytest.mark.parametrize("name", BOARDS)
def test_no_board_uses_a_pin_twice(name):
    board = BOARDS[name]
    pins = [pin for pin, _ in board.pin_uses()] + list(board.panel.bus_pins)
    assert len(pins) == len(set(pins))
    assert set(CONTROLS) <= set(board.buttons)
    assert board.has_seats == (name == "table")


def test_an_exception_never_reaches_the_back_ends_thread(caplog):
    sim = SimulatedBoard(BOARDS["table"])
    peripherals = sim.open(lambda *_: 1 / 0)
    sim.press("ok")
    assert "ZeroDivisionError" in caplog.text
    peripherals.close()


def test_closing_silences_the_buzzer_and_ends_the_edges():
    bench = Bench()
    bench.peripherals.buzzer.play(1200)
    assert bench.sim.tone == 1200
    bench.peripherals.close()
    bench.peripherals.buzzer.play(440)
    bench.sim.press("ok")
    assert (bench.sim.tone, bench.sim.pin_factory.pin(12).state) == (None, 0)
    assert bench.peripherals.buttons.poll(bench.now + 1) == []


@pytest.fixture(params=["mockpin", "mockpwmpin"])
def mock_pins(request, monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    monkeypatch.setenv("GPIOZERO_MOCK_PIN_CLASS", request.param)
    monkeypatch.setattr(Device, "pin_factory", None)


def tend_for_a_while(panel):
    now = 0
    while now < 3.5:
        now = panel.maintain(now)


def plays_and_draws(name, twin):
    """Opens the peripherals as `run` does, and checks it against the twin's panel model."""
    peripherals = Peripherals(BOARDS[name], lambda: None)
    peripherals.buzzer.play(440)
    peripherals.buzzer.play(None)
    for seed in (1, 2):
        peripherals.panel.show(noise(seed))
        assert twin.picture().tobytes() == noise(seed).tobytes()
    twin.reset_silently()
    tend_for_a_while(peripherals.panel)
    assert twin.picture().tobytes() == noise(2).tobytes()
    Device.pin_factory.pin(BOARDS[name].buttons["up"][0]).drive_low()
    edges = [edge[:2] for edge in peripherals.inputs.poll(time.monotonic() + 1)]
    peripherals.close()
    assert (edges, twin.lit) == ([("up", True)], False)


@pytest.mark.parametrize("readable", [True, False])
def test_the_real_path_reaches_smbus2(mock_pins, monkeypatch, readable):
    twin = SimulatedBoard(BOARDS["table"])
    monkeypatch.setattr(smbus2, "SMBus", lambda port: {1: I2cBus(twin.wire, 0x3C)}[port])
    if not readable:
        monkeypatch.delattr(I2cBus, "read_byte_data")
    plays_and_draws("table", twin)


def test_the_real_path_reaches_spidev_without_rpi_gpio(mock_pins, monkeypatch):
    twin = SimulatedBoard(BOARDS["waveshare-hat"])
    device = SpiDevice(twin.wire, lambda: bool(Device.pin_factory.pin(24).state))
    monkeypatch.setitem(sys.modules, "spidev", types.SimpleNamespace(SpiDev=lambda: device))
    monkeypatch.setitem(sys.modules, "RPi", None)
    plays_and_draws("waveshare-hat", twin)
    assert device.max_speed_hz == 4_000_000


@pytest.mark.parametrize("name", BOARDS)
def test_any_luma_serial_interface_will_do(mock_pins, monkeypatch, name):
    twin = SimulatedBoard(BOARDS[name])
    serial = types.SimpleNamespace(
        command=lambda *codes: twin.model.command(bytes(codes)),
        data=lambda data: twin.model.data(bytes(data)),
        cleanup=lambda: None,
    )
    monkeypatch.setattr(luma.core.interface.serial, BOARDS[name].panel.bus, lambda **_: serial)
    plays_and_draws(name, twin)


def test_a_bus_whose_device_file_appears_late_is_picked_up(mock_pins, monkeypatch):
    twin = SimulatedBoard(BOARDS["table"])

    def missing(port):
        raise FileNotFoundError(2, "No such file or directory", f"/dev/i2c-{port}")

    monkeypatch.setattr(smbus2, "SMBus", missing)
    peripherals = Peripherals(BOARDS["table"], print)
    peripherals.panel.show(noise(1))
    assert "/dev/i2c-1" in peripherals.panel.fault
    monkeypatch.setattr(smbus2, "SMBus", lambda port: I2cBus(twin.wire, 0x3C))
    tend_for_a_while(peripherals.panel)
    assert (twin.picture().tobytes(), peripherals.panel.fault) == (noise(1).tobytes(), None)
    peripherals.close()
