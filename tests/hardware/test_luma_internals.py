"""What the panel's driver takes from luma: its set-up, and its private bus."""

from types import SimpleNamespace

import luma.core.interface.serial
import luma.oled.const
import luma.oled.device
import pytest
import smbus2

from wizardtable.hardware import bus, drivers
from wizardtable.hardware.boards import BOARDS, CONTROLLERS, PanelWiring
from wizardtable.hardware.sim import SimulatedBoard
from wizardtable.hardware.sim.buses import I2cBus


@pytest.fixture
def twin(monkeypatch):
    """A panel on the far side of smbus2, with the real luma in between."""
    twin = SimulatedBoard(BOARDS["table"])
    monkeypatch.setattr(smbus2, "SMBus", lambda port: I2cBus(twin.wire, 0x3C))
    return twin


def open_bus():
    return bus.PanelBus(PanelWiring(address=0x3C), None)


def test_the_status_is_read_through_lumas_bus(twin):
    twin.wire.read_status = lambda: 0x43
    assert open_bus().status() == 0x43


def test_a_luma_whose_private_parts_have_changed_still_draws(twin, monkeypatch):
    class ChangedLuma:
        def __init__(self, port, address):
            self.data = lambda data: twin.model.data(bytes(data))

    monkeypatch.setattr(luma.core.interface.serial, "i2c", ChangedLuma)
    panel_bus = open_bus()
    panel_bus.data(b"\x12\x34")
    assert twin.model.memory[0][:2] == b"\x12\x34"
    assert panel_bus.status() is None


def set_up_sent(controller):
    sent = []
    wiring = PanelWiring(controller)
    recorder = SimpleNamespace(wiring=wiring, command=lambda *codes: sent.extend(codes), data=sent.extend)
    drivers.driver_for(recorder).set_up(contrast=99)
    return bytes(sent)


@pytest.mark.parametrize("controller", CONTROLLERS)
def test_a_panel_gets_the_set_up_that_luma_alone_would_send_but_is_not_darkened_by_it(controller):
    sent = []
    serial = SimpleNamespace(command=lambda *codes: sent.extend(codes), data=sent.extend)
    getattr(luma.oled.device, controller)(serial, *PanelWiring(controller).size, mode="1").cleanup = list
    darken, contrast = (0xA4, 0xC1) if controller == "ssd1322" else (0xAE, 0x81)
    sent.remove(darken)
    if controller == "ssd1309":
        sent[sent.index(0xDB) + 1] = 0x20
    assert set_up_sent(controller).endswith(bytes([*sent[: sent.index(contrast)], contrast, 99]))


def test_the_set_up_comes_from_luma(monkeypatch):
    monkeypatch.setattr(drivers, "luma_set_up", drivers.luma_set_up.__wrapped__)
    assert 0xA7 not in set_up_sent("ssd1306")
    monkeypatch.setattr(luma.oled.const.ssd1306, "NORMALDISPLAY", 0xA7)
    assert 0xA7 in set_up_sent("ssd1306")
