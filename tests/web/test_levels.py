"""What Share's pages may do at each level, as a page that ignores its own buttons would try it."""

import random
import zipfile

import pytest

from tests.web.client import get, receive_until, with_sockets
from tests.web.device import loopback_config, played, scores, until
from wizardtable.firmware.cli import main
from wizardtable.firmware.sharing import Level, Status
from wizardtable.firmware.virtual.device import VirtualDevice
from wizardtable.firmware.web.share import share_server
from wizardtable.firmware.web.share.switch import Share
from wizardtable.hardware.boards import DIRECTIONS

FLYING = ("fireball", "Ann Bo Cy", "fireball Bo", "raise 6")


async def send(page, device, **message):
    """Returns why the message was dropped, or ""."""
    await page.send_json({"at": device.daemon.clock() * 1000} | message)
    await page.send_json({"asked": 0})
    answer = await receive_until(page, lambda message: "players" not in message)
    if "dropped" in answer:
        await receive_until(page, lambda message: "now" in message)
    return answer.get("dropped", "")


async def screen_of(connect, url):
    """A new page is told the newest at once, but that may wait for a gap in the changes."""
    return (await receive_until(await connect(url), lambda message: message.get("screen")))["screen"]


def ids(screen):
    return {one["label"]: one["id"] for one in (*screen["choices"], *screen["rows"])}


@pytest.mark.parametrize("level", Level)
@with_sockets
async def test_everything_above_the_level_is_refused(start, level, connect=None):
    device = start(match=played(*FLYING))
    offered = ids(await screen_of(connect, device.url + "play/live"))
    page = await connect(device.share() + "/live")
    device.allow(level)
    board = await receive_until(page, lambda message: message.get("may_press") == (level > Level.WATCH))
    assert (bool(board["own"]), bool(board["screen"])) == (level >= Level.SEATS, level is Level.KEEP_SCORE)
    attempts = [
        (Level.SEATS, {"choose": offered["+2"], "chair": 2}),
        (Level.KEEP_SCORE, {"choose": offered["+2"], "chair": 1}),
        (Level.KEEP_SCORE, {"choose": offered["+2"]}),
        (Level.KEEP_SCORE, {"key": "up", "repeats": False}),
        (Level.KEEP_SCORE, {"choose": offered["Cy"], "chair": 2}),
        (Level.KEEP_SCORE, {"choose": offered["Undo"], "chair": 2}),
    ]
    for needed, message in attempts:
        before = device.record
        assert bool(await send(page, device, **message)) == (level < needed) == (device.record == before), (
            message
        )
    assert bool(await send(page, device, choose=offered["Menu"], chair=2))
    device.press("a", "down", "up", "up", "up", "up", "ok", "ok")
    assert bool(await send(page, device, type="Max")) == (level < Level.KEEP_SCORE)
    assert ("Max" in device.record) == (level is Level.KEEP_SCORE)


@with_sockets
async def test_a_tap_that_is_late_stale_or_malformed_is_dropped_with_a_word(start, connect=None):
    device = start(match=played(*FLYING))
    hit = ids(await screen_of(connect, device.url + "play/live"))["Hit"]
    page = await connect(device.url + "play/live")
    for stamp in (device.daemon.clock() * 1000 - 1100, float("nan"), 10**400):
        assert "too late" in await send(page, device, choose=hit, at=stamp)
    for message in ({"key": "seat9", "repeats": False}, {"key": "ok"}, {"choose": "Hit"}, {"type": "Ann"}):
        assert await send(page, device, **message)
    assert await send(page, device, choose=hit) == ""
    assert "had changed" in await send(page, device, choose=hit)
    assert scores(device) == [20, 13, 20] and device.game["phase"] == "calm"


@pytest.mark.parametrize(
    "steps",
    [
        "choose:Menu choose:Share",
        "choose:Menu choose:'Power off'",
        "choose:Menu choose:History choose:'Clear history'",
        "choose:Menu choose:History choose:'Recent games' down ok choose:Delete",
    ],
)
def test_no_page_of_share_opens_or_answers_a_private_screen(device, steps):
    table = device("game fireball/players Ann Bo/winner Ann").press("ok ok")
    taps, (way, last) = table.daemon.remote_taps, steps.rsplit(" choose:", 1)
    before = table.press(way).says
    (wanted,) = (one for one in taps.offered() if one.label == last.strip("'"))
    assert "device itself" in table.tap(lambda: taps.choose(wanted))
    assert table.texts[0] == before.split(" | ")[0] and not table.daemon.navigator.top.is_private

    # Somebody at the device opens it, and may be about to say yes.
    opened = table.press(f"choose:{last} wait:1000").says
    for button in (*DIRECTIONS, "ok", "a", "seat1"):
        assert "device itself" in table.tap(lambda button=button: taps.press([button]))
    assert table.says == opened and [one.buttons for one in taps.offered()] == ["b"]


def test_a_monkey_on_a_page_of_share_deletes_nothing_and_changes_no_share(device):
    table = device("game fireball/players Ann Bo/winner Ann").press("ok ok seat1")
    taps, rng, refused = table.daemon.remote_taps, random.Random(1), 0
    table.daemon.power_off = pytest.fail
    for _ in range(600):
        table.wait(700)
        choice, key = rng.choice(taps.offered()), rng.choice((*DIRECTIONS, "ok", "a", "b"))
        act = (
            (lambda one=choice: taps.choose(one))
            if rng.random() < 0.7
            else (lambda key=key: taps.press([key]))
        )
        refused += "device itself" in table.tap(act)
        table.daemon.settings_store.save(table.daemon.settings_store.settings._replace(language="en"))
        assert not table.daemon.navigator.top.is_private
    assert refused and not table.daemon.share.is_on
    assert len(list((table.state / "games").glob("00000[12]*"))) == 2


@with_sockets
async def test_a_page_of_share_is_not_shown_the_share_screen(start, connect=None):
    device = start(match=played("fireball", "Ann Bo"))
    link = device.share()
    device.allow(Level.KEEP_SCORE)
    device.press("a", "down", *["up"] * 5, "ok")
    assert link in device.texts
    board = await receive_until(
        await connect(link + "/live"), lambda message: "only for itself" in str(message.get("screen"))
    )
    assert "HTTP" not in str(board) and not board["screen"]["code"]


@pytest.mark.parametrize("level", Level)
def test_only_a_link_that_keeps_score_comes_back_and_only_until_it_is_stopped(start, tmp_path, level):
    device = start(match=played("fireball", "Ann Bo"))
    link = device.share()
    device.allow(Level.KEEP_SCORE)
    device.allow(level)
    device.close()
    assert main(["export", "--state", str(tmp_path / "state"), "--all", str(tmp_path / "all.zip")]) == 0
    with zipfile.ZipFile(tmp_path / "all.zip") as backup:
        assert not any(link[-14:].encode() in backup.read(name) for name in backup.namelist())
    assert (
        main(["press", "--state", str(tmp_path / "state"), "choose:Menu", "choose:Share", "ok", "down"]) == 0
    )

    device = start()
    assert device.daemon.share.is_on == (level is Level.KEEP_SCORE)
    if level is Level.KEEP_SCORE:
        assert until(lambda: device.daemon.share.status.link) == link
        assert get(link + "/").status == 200 and device.daemon.share.level is level
        device.stop_sharing()
        assert device.share() != link and device.daemon.share.level is Level.WATCH
        device.close()
        assert not start().daemon.share.is_on


def test_it_comes_back_once_the_network_does(tmp_path, monkeypatch):
    (tmp_path / "share-link").write_text("HTTP://127.0.0.1:0/0123456789ACDE\r\n")
    with monkeypatch.context() as offline:
        offline.setattr(share_server.ShareServer, "_check_link", lambda server: Status(has_network=False))
        virtual = VirtualDevice(loopback_config(), tmp_path, open_share=Share)
        virtual.wait(60_000)
    with virtual:
        for _ in range(10):
            virtual.wait(1000)
            virtual.step()
        assert virtual.daemon.share.status.link.endswith("/0123456789ACDE")


@pytest.mark.parametrize("damage", [b"", b"\0" * 40, b"HTTP://127.0.0.1:8080/", b"\xff\xfe" * 9000])
def test_a_damaged_link_leaves_share_off(tmp_path, damage):
    (tmp_path / "share-link").write_bytes(damage)
    with VirtualDevice(loopback_config(), tmp_path, open_share=Share) as virtual:
        assert not virtual.daemon.share.is_on


@with_sockets
async def test_a_phone_that_is_a_seat_changes_only_its_own_lives(start, connect=None):
    device = start(match=played("counter", "Ann Bo"))
    choices = (await screen_of(connect, device.url + "play/live"))["choices"]
    offered = {(one["chair"], one["label"]): one["id"] for one in choices}
    page = await connect(device.share() + "/live")
    device.allow(Level.SEATS)
    await receive_until(page, lambda message: message.get("may_press"))
    assert not await send(page, device, choose=offered[2, "−1"], chair=2)
    for choice, chair in [((1, "−1"), 2), ((0, "Throw a die"), 2), ((0, "Throw a die"), 0)]:
        assert await send(page, device, choose=offered[choice], chair=chair)
    assert scores(device) == [20, 19]
