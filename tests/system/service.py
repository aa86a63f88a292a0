"""The installed service, as the guest's shell sees it."""

import time

from tests.system.guest import eventually

# Ann is the person who installs it. Her home is closed to other accounts, as on a Pi.
CLONE = "/home/ann/wizard-table"
CONFIG = "/etc/wizard-table/config.toml"
LOG = "journalctl --boot --unit wizard-table --no-pager"
SYSTEM_FILES = "find /boot/firmware /etc /opt /usr/local/bin -ipath '*wizard*'; cat /boot/firmware/config.txt"

# Prints the scoreboard's page and its first message.
PHONE = """
import aiohttp, asyncio, json, sys
async def visit(link):
    async with aiohttp.ClientSession() as phone, phone.get(link) as page:
        async with phone.ws_connect(page.url / "live") as live:
            print(json.dumps([await page.text(), await live.receive_str()]))
asyncio.run(visit(sys.argv[1]))
"""


def as_ann(command):
    return f"su --login ann --command '{command}'"


def wait_for_service(pi):
    eventually(lambda: pi.service("SubState"), "running")


def is_dark(pi):
    return pi.picture().getbbox() is None


def wakes_a_second(pi):
    def usage():
        """Nanoseconds on the processor, and times gone to sleep, for each thread."""
        figures = "$t $(cut -d ' ' -f 1 $t/schedstat) $(grep ^voluntary $t/status | cut -f 2)"
        lines = pi.sh(f"cd /proc/{main}/task; for t in *; do echo {figures}; done").splitlines()
        return {thread: [int(busy), int(wakes)] for thread, busy, wakes in map(str.split, lines)}

    main = pi.service("MainPID")
    before, began = usage(), time.monotonic()
    time.sleep(10)
    after, seconds = usage(), time.monotonic() - began
    rates = {
        thread: [(late - early) / seconds for early, late in zip(before[thread], after[thread], strict=True)]
        for thread in before.keys() & after.keys()
    }
    for thread, (busy, wakes) in sorted(rates.items()):
        name = "main loop" if thread == main else f"thread {thread}"
        print(f"{name}: {busy / 1e7:.2f}% of the CPU, {wakes:.1f} wakes a second")
    assert before.keys() == after.keys()
    return sum(wakes for _, wakes in rates.values())
