"""Runs in the guest. Answers the host's requests, one JSON line each, over a virtio port."""

import json
import subprocess
import time
from pathlib import Path

TAP_SECONDS = 0.06


def shell(script):
    done = subprocess.run(
        ["sh", "-ec", script], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
    )
    return [done.returncode, done.stdout]


def tap(pin):
    (pull,) = Path("/sys/devices/platform/gpio-sim.0").glob(f"gpiochip*/sim_gpio{pin}/pull")
    pull.write_text("pull-down")
    time.sleep(TAP_SECONDS)
    pull.write_text("pull-up")


def recording(offset):
    with open("/sys/kernel/debug/i2c-recorder", "rb") as bus:
        bus.seek(offset)
        return bus.read().hex()


(port,) = Path("/dev").glob("vport*")
with open(port, "r+b", buffering=0) as channel:
    answers = open(channel.fileno(), "w", buffering=1, closefd=False)  # noqa: SIM115
    print(json.dumps("hello"), file=answers)
    for line in channel:
        action, argument = json.loads(line)
        print(
            json.dumps({"shell": shell, "tap": tap, "recording": recording}[action](argument)), file=answers
        )
