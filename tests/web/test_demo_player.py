"""The demo's pacing, on an event loop whose clock jumps to the next timer."""

import asyncio
import contextlib
import selectors
import tempfile
from random import Random

import pytest

from tests.web.client import receive_until, with_sockets
from wizardtable.firmware.bots.game import DemoPlan
from wizardtable.firmware.demo.player import DemoPlayer
from wizardtable.firmware.web.simulator.demo_page import SPEEDS
from wizardtable.hardware.boards import BOARDS

A_DAY = 24 * 60 * 60


class JumpingSelector(selectors.DefaultSelector):
    now = 0.0

    def select(self, timeout=None):
        self.now += timeout
        return []


def watch(plan, board, viewer):
    """Returns the device's record, and its clock, once `viewer(player)` has finished."""
    selector = JumpingSelector()

    async def run():
        with contextlib.closing(DemoPlayer(plan, BOARDS[board], lambda: None)) as player:
            await viewer(player)
            assert player.device.daemon.match.state.phase == "over"
            return player.device.daemon.match.record(), player.device.now

    with contextlib.closing(asyncio.SelectorEventLoop(selector)) as loop:
        loop.time = lambda: selector.now
        return loop.run_until_complete(run())


@pytest.mark.parametrize("speed", SPEEDS)
def test_the_speed_is_how_fast_the_devices_clock_runs(speed):
    async def viewer(player):
        player.play(speed)
        await asyncio.sleep(60 / speed)
        assert 59_000 <= player.device.now <= 60_000
        await asyncio.sleep(A_DAY)

    watch(DemoPlan("war", 1), "table", viewer)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("game", ["fireball", "war"])
def test_no_pause_step_or_speed_changes_the_game(game, board):
    async def patient(player):
        player.play(1)
        await asyncio.sleep(A_DAY)

    async def fidgety(player):
        rng = Random(0)
        for _ in range(40):
            player.play(rng.choice(SPEEDS))
            await asyncio.sleep(rng.random())
            player.pause()
            paused_at = player.step_number, player.device.now
            await asyncio.sleep(rng.choice([0, 1, A_DAY]))
            assert (player.step_number, player.device.now) == paused_at and player.tone is None
            if rng.random() < 0.3:
                player.step()
                await asyncio.sleep(rng.choice([0.1, A_DAY]))
                assert player.step_number == paused_at[0] + 1
        await patient(player)

    assert watch(DemoPlan(game, 1), board, fidgety) == watch(DemoPlan(game, 1), board, patient)


@with_sockets
async def test_the_bots_ignore_buttons_and_nonsense(start, connect=None):
    page = await connect(start().url + "demo/live")
    for message in ({"step": True}, {"game": "war"}, {"paused": True}):
        await page.send_json(message)
    before = await receive_until(page, lambda view: view["game"] and view["paused"])
    for message in (
        {"button": "ok", "down": True},
        {"game": "chess"},
        {"game": []},
        {"speed": 0},
        {"paused": 0},
    ):
        await page.send_json(message)
    await page.send_json({"speed": 2})
    assert await receive_until(page, lambda view: view["speed"] != 1) == before | {"speed": 2}


@with_sockets
async def test_with_no_temporary_folder_the_page_is_told(start, tmp_path, monkeypatch, connect=None):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    page = await connect(start().url + "demo/live")
    await page.send_json({"game": "war"})
    assert "temporary folder" in (await receive_until(page, lambda view: view["problem"]))["problem"]
