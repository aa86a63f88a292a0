"""A QEMU guest that stands in for a Pi: its power switch, its shell, its buttons and its panel."""

import json
import platform
import select
import subprocess
import tarfile
import time
from pathlib import Path

import zxingcpp
from PIL import Image

from tests.shapes import shows_line
from wizardtable.hardware.boards import BOARDS
from wizardtable.hardware.sim.models import Ssd1306

CLONE = Path(__file__).parents[2]
# Every wait ends as soon as its condition holds. The limit only has to outlast a busy machine.
TIMEOUT = 300
_MACHINES = {"x86_64": ("q35", "ttyS0"), "aarch64": ("virt,gic-version=max", "ttyAMA0")}
_I2C_DATA = 0x40


class GuestSilentError(Exception):
    pass


def eventually(read, wanted, seconds=TIMEOUT):
    """Polls until `read()` gives `wanted`."""
    deadline = time.monotonic() + seconds
    while (found := read()) != wanted and time.monotonic() < deadline:
        time.sleep(0.2)
    assert found == wanted, f"still {found!r}"[:500]


class Guest:
    image = CLONE / "build/guest"

    def __init__(self, folder):
        self.console = folder / "console.txt"
        self._disk, self._source = folder / "disk", folder / "source.tar"
        self._process = None
        subprocess.run(["cp", "--sparse=always", self.image / "disk", self._disk], check=True)
        with tarfile.open(self._source, "w") as archive:
            for name in (
                "README.md",
                "pyproject.toml",
                "install.sh",
                "engine",
                "firmware",
                "hardware",
                "systemd",
            ):
                archive.add(
                    CLONE / name, name, filter=lambda file: None if "__pycache__" in file.name else file
                )
            for licence in CLONE.glob("LICEN[CS]E*"):
                archive.add(licence, licence.name)

    def switch_on(self, cmdline="root=/dev/vda", more=()):
        """`more` are further words for QEMU."""
        machine, console = _MACHINES[platform.machine()]
        options = {
            "-machine": [machine],
            # Emulation is quick enough. KVM inside another virtual machine can open and then hang.
            "-accel": ["tcg"],
            # lgpio's wheel uses instructions that QEMU's default processor lacks.
            "-cpu": ["max"],
            "-m": ["512"],
            "-nic": ["none"],
            "-display": ["none"],
            "-kernel": [self.image / "kernel"],
            "-initrd": [self.image / "initrd"],
            "-append": [f"{cmdline} rw console={console} quiet panic=-1 no_timer_check"],
            "-drive": [
                f"file={disk},format=raw,if=virtio,cache=unsafe" for disk in (self._disk, self._source)
            ],
            "-chardev": [f"file,id=console,path={self.console},append=on", "stdio,id=agent,signal=off"],
            "-serial": ["chardev:console"],
            "-device": ["virtio-serial-pci", "virtserialport,chardev=agent"],
        }
        words = [word for flag, values in options.items() for value in values for word in (flag, value)]
        qemu = f"qemu-system-{platform.machine()}"
        self._process = subprocess.Popen(
            [qemu, "-nodefaults", "-no-reboot", *words, *more], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self._panel, self._heard = Ssd1306(), 0
        assert self._answer(TIMEOUT) == "hello"

    def pull_plug(self):
        """Whatever the guest has not written to its disk is lost."""
        self._process.kill()
        self._process.communicate()

    def is_on(self):
        return self._process is not None and self._process.poll() is None

    def discard(self):
        if self.is_on():
            self.pull_plug()
        self._disk.unlink()

    def attempt(self, script, seconds=TIMEOUT):
        """Runs a shell script as root, and returns its exit status and output."""
        status, output = self._ask("shell", script, seconds)
        return status, output.strip()

    def sh(self, script, seconds=TIMEOUT):
        status, output = self.attempt(script, seconds)
        assert status == 0, f"{script}\n{output}"
        return output

    def service(self, name):
        return self.sh(f"systemctl show wizard-table --value --property {name}")

    def tap(self, button):
        self._ask("tap", BOARDS["table"].buttons[button][0])

    def picture(self):
        """What an SSD1306 would show, given every byte sent on the bus since boot."""
        recording = bytes.fromhex(self._ask("recording", self._heard))
        self._heard += len(recording)
        while recording:
            end = 2 + int.from_bytes(recording[:2])
            message, recording = recording[2:end], recording[end:]
            if message:
                (self._panel.data if message[0] == _I2C_DATA else self._panel.command)(message[1:])
        return self._panel.picture()

    def read(self, line):
        """Waits for this line of text, on a screen that the simulator cannot foresee."""
        eventually(lambda: shows_line(self.picture(), line), True)

    def scan(self, beginning):
        """Waits for a QR code whose text begins so, and returns that text."""

        def texts():
            picture = self.picture().convert("L").resize((512, 256), Image.Resampling.NEAREST)
            return [code.text for code in zxingcpp.read_barcodes(picture, zxingcpp.BarcodeFormat.QRCode)]

        eventually(lambda: [text[: len(beginning)] for text in texts()], [beginning])
        return texts()[0]

    def _ask(self, action, argument, seconds=TIMEOUT):
        self._process.stdin.write(json.dumps([action, argument]).encode() + b"\n")
        self._process.stdin.flush()
        return self._answer(seconds)

    def _answer(self, seconds):
        answered = select.select([self._process.stdout], [], [], seconds)[0]
        if not answered or not (line := self._process.stdout.readline()):
            raise GuestSilentError(self.console.read_text(errors="replace")[-3000:])
        return json.loads(line)
