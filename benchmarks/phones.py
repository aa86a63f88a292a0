"""Press to pixel while seven phones, in another process, each slap about once a second."""

import asyncio
import multiprocessing
import random
import time
from collections.abc import Iterator
from multiprocessing.connection import Connection

import aiohttp

from benchmarks.figures import Row
from benchmarks.games import Live, live
from benchmarks.sharing import PRESSES, compare, share
from wizardtable.firmware.sharing import Level

CHAIRS = range(1, 8)


async def slap(page: aiohttp.ClientWebSocketResponse, chair: int) -> None:
    rests = random.Random(chair)
    while True:
        for press, rest in (("down", rests.uniform(0.5, 1.3)), ("up", 0.1)):
            await asyncio.sleep(rest)
            # Processes on one machine share the monotonic clock, so there is no need to ask the time.
            await page.send_json({"press": press, "chair": chair, "at": time.monotonic() * 1000})


async def play(link: str, parent: Connection) -> None:
    async def phone(page: aiohttp.ClientWebSocketResponse, chair: int) -> int:
        slapping = asyncio.create_task(slap(page, chair))
        dropped = len([frame async for frame in page if "dropped" in str(frame.data)])
        slapping.cancel()
        return dropped

    async with aiohttp.ClientSession() as session:
        pages = [await session.ws_connect(f"{link}/live") for _ in CHAIRS]
        parent.send("ready")
        parent.send(sum(await asyncio.gather(*map(phone, pages, CHAIRS))))


def open_phones(link: str, parent: Connection) -> None:
    asyncio.run(play(link, parent))


def time_press(device: Live, button: str, rest: float) -> float:
    """Until the first frame that shows this press, whatever the phones add to the record meanwhile."""
    time.sleep(rest)
    entries = device.daemon.match.entries
    first, pressed_at = len(entries), device.tap(button)
    while True:
        moment, shown = device.frames.get(timeout=10)
        if any(move.word == "raise" for move in entries[first:shown]):
            return (moment - pressed_at) * 1000


def rows() -> Iterator[Row]:
    context = multiprocessing.get_context("spawn")
    pipe, other_end = context.Pipe()
    with live() as shared, live() as alone:
        link = share(shared)
        shared.daemon.post(lambda: shared.daemon.share.set_level(Level.SEATS))
        phones = context.Process(target=open_phones, args=(link, other_end))
        phones.start()
        other_end.close()
        pipe.recv()
        figures = compare("seven phones slapping", shared, alone, time_press)
        redirects = sum(move.word == "redirect" for move in shared.daemon.match.entries)
    if pipe.recv() or redirects < PRESSES // 4:
        raise SystemExit("The phones' presses did not all count.")
    phones.join()
    yield from figures
