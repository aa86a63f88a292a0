"""A guest with a FAT boot partition that can be taken out, and a router that can be switched on."""

import contextlib
import shutil
import subprocess
import time

from tests import imager
from tests.system.guest import CLONE, Guest, GuestSilentError, eventually

INSTALL_SECONDS = 1200
# A time server on loopback, which tells the date that it is given.
TIME_SERVER = """
import socket, struct, sys, time
ahead = float(sys.argv[1]) - time.monotonic()
server = socket.socket(type=socket.SOCK_DGRAM)
server.bind(("127.0.0.1", 123))
while True:
    question, asker = server.recvfrom(48)
    now = struct.pack("!Q", int((time.monotonic() + ahead + 2208988800) * 2**32))
    server.sendto(bytes([0x24, 1, 6, 0xEC]) + bytes(12) + now + question[40:] + now + now, asker)
"""


class Pi(Guest):
    image = CLONE / "build/card-guest"

    def __init__(self, folder, kind):
        super().__init__(folder)
        self._partition, self._copy = folder / "boot.fat", folder / "bootfs"
        self._dress_as_raspberry_pi_os(folder / "file")
        imager.write_card(self._copy, kind)
        self._put_card_in()

    def _dress_as_raspberry_pi_os(self, scratch):
        files = {
            "/etc/fstab": "/dev/vda / ext4 noatime 0 1\n/dev/vdc /boot/firmware vfat defaults 0 0\n",
            "/etc/cloud/cloud.cfg.d/99-pi.cfg": "datasource: {NoCloud: {seedfrom: 'file:///boot/firmware/'}}\n",
            "/etc/systemd/timesyncd.conf": "[Time]\nNTP=127.0.0.1\n",
        }
        for path, text in files.items():
            scratch.write_text(text)
            script = f"rm {path}\nwrite {scratch} {path}\n"
            subprocess.run(
                ["debugfs", "-w", self._disk], input=script, text=True, capture_output=True, check=True
            )

    @contextlib.contextmanager
    def card_in_a_pc(self):
        """Gives the boot partition as a folder. The Pi must be off."""
        shutil.rmtree(self._copy)
        self._copy.mkdir()
        subprocess.run(["mcopy", "-s", "-i", self._partition, "::*", self._copy], check=True)
        yield self._copy
        self._put_card_in()

    def _put_card_in(self):
        subprocess.run(["mformat", "-C", "-T", "131072", "-i", self._partition], check=True)
        subprocess.run(["mcopy", "-s", "-i", self._partition, *self._copy.iterdir(), "::"], check=True)

    def boot(self):
        """Does the work of a Pi's firmware, and of its missing clock. Sits out any boot that only reboots."""
        with self.card_in_a_pc() as card:
            imager.fix_up(card)
            cmdline = (card / "cmdline.txt").read_text().strip()
        more = (
            "-drive",
            f"file={self._partition},format=raw,if=virtio,cache=unsafe",
            "-rtc",
            "base=2020-01-01",
        )
        if "firstrun.sh" not in cmdline:
            return self.switch_on(cmdline, more)
        # The test's agent does not run in that boot.
        with contextlib.suppress(GuestSilentError):
            self.switch_on(cmdline, more)
        eventually(self.is_on, False)
        return self.boot()

    def join_a_network(self):
        self.sh("""
            ip link add cable type veth peer name socket; ip link set socket up; ip link set cable up
            ip address add 192.0.2.2/24 dev cable; ip route add default via 192.0.2.1
        """)

    def hear_the_date(self):
        self.sh(f"cat >/run/time.py <<'EOF'\n{TIME_SERVER}\nEOF")
        self.sh(
            f"systemd-run python3 /run/time.py {time.time()}; sleep 5; systemctl restart systemd-timesyncd"
        )

    def wait_for_report(self, words):
        eventually(lambda: words in self.report(), True, INSTALL_SECONDS)

    def report(self):
        return self.attempt("cat /boot/firmware/wizard-table.txt")[1]

    def wait_for_reboot(self):
        eventually(self.is_on, False, INSTALL_SECONDS)
        assert "reboot: Restarting system" in self.console.read_text(errors="replace")[-2000:]
        self.boot()
