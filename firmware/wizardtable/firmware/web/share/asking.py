"""Lets the server's thread ask the main thread, which owns all state."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from wizardtable.firmware.device.daemon import Daemon

Answer = TypeVar("Answer")


async def on_main_thread(daemon: Daemon, job: Callable[[], Answer], if_it_fails: Answer) -> Answer:
    """Runs the job on the main thread, and returns its result. The daemon logs any exception."""
    future: Future[Answer] = Future()

    def run() -> None:
        if future.set_running_or_notify_cancel():
            answer = if_it_fails
            try:
                answer = job()
            finally:
                future.set_result(answer)

    daemon.post(run)
    return await asyncio.wrap_future(future)
