"""A download of the project on a Windows PC, and a terminal to type its start command in."""

import contextlib
import os
import shutil
import subprocess
import uuid
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[2]
DRIVE_C = Path(os.environ["WINEPREFIX"], "drive_c")
# As awkward as a family's own folders are.
DOWNLOAD = DRIVE_C / "Zoë and Łukasz's games" / "wizard table"
TIMEOUT_SECONDS = 900


def download():
    """The files as they are now, beside the venv of an earlier run, if there is one."""
    for old in DOWNLOAD.glob("[!.]*"):
        shutil.rmtree(old) if old.is_dir() else old.unlink()
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (DOWNLOAD / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, DOWNLOAD / name)
    # Later releases call a part of Windows that Wine 8 lacks.
    (DRIVE_C / "constraints.txt").write_text("cbor2<5.7\n")


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


class Terminal(contextlib.AbstractContextManager):
    """Runs `python start.py` in a console. Its output is piped, and comes as bytes."""

    def __init__(self, *words):
        self._mark = uuid.uuid4().hex
        self._keyboard, console = os.openpty()
        pip = {"PIP_CONSTRAINT": r"C:\constraints.txt", "PIP_COMPILE": "no"}
        inherited = {key: value for key, value in os.environ.items() if not key.startswith(("PY", "WIZARD"))}
        self.process = subprocess.Popen(
            ["setsid", "--ctty", "wine", r"C:\Python\python.exe", "start.py", *words],
            cwd=DOWNLOAD,
            env=inherited | pip | {"TERMINAL_MARK": self._mark},
            stdin=console,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )
        os.close(console)

    def __exit__(self, *_):
        self.kill()
        self.process.__exit__(None, None, None)
        os.close(self._keyboard)

    def pythons(self):
        """To Linux, Wine's processes are not each other's children."""
        return [
            process
            for process in psutil.process_iter(["name", "environ"])
            if process.info["name"] == "python.exe"
            and (process.info["environ"] or {}).get("TERMINAL_MARK") == self._mark
        ]

    def press_ctrl_c(self):
        os.write(self._keyboard, b"\x03")

    def kill(self):
        for process in self.pythons():
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()

    def finish(self, timeout=TIMEOUT_SECONDS):
        out, err = self.process.communicate(timeout=timeout)
        return self.process.returncode, out.decode(), err.decode(errors="replace")


def start(*words):
    with Terminal(*words) as terminal:
        return terminal.finish()
