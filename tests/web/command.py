"""Runs `wizard-table sim` as a process."""

import contextlib
import os
import re
import subprocess
import sys

MAIN = "import sys; from wizardtable.firmware.cli import main; sys.exit(main())"


@contextlib.contextmanager
def sim(state, *flags, **settings):
    desktop = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "PYTHONUNBUFFERED")
    env = {key: value for key, value in os.environ.items() if key not in desktop} | settings
    command = [sys.executable, "-c", MAIN, "sim", "--state", str(state), *flags]
    with subprocess.Popen(
        command, env=env, text=True, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def url_of(process):
    return re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
