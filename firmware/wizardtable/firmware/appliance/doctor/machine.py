"""The doctor's read-only view of the operating system."""

import os
import subprocess
from functools import cached_property
from pathlib import Path

from wizardtable.firmware.appliance.units import SERVICE


class Machine:
    """Reads files, by their paths on the Pi, and commands' output. A failure gives None or an empty value."""

    def __init__(self, root: Path = Path("/"), is_the_daemon: bool = False):
        self._root, self._is_the_daemon = root, is_the_daemon
        self.user_id = os.geteuid() if hasattr(os, "geteuid") else -1
        self.group_ids = {os.getegid(), *os.getgroups()} if hasattr(os, "getgroups") else set()

    def locate(self, path: str | Path) -> Path:
        return self._root / os.path.relpath(path, Path(os.path.abspath(path)).anchor)

    def stat(self, path: str | Path) -> os.stat_result | None:
        try:
            return self.locate(path).stat()
        except OSError:
            return None

    def find(self, pattern: str) -> list[str]:
        return sorted(f"/{path.relative_to(self._root)}" for path in self._root.glob(pattern.lstrip("/")))

    def read_bytes(self, path: str) -> bytes:
        try:
            return self.locate(path).read_bytes()
        except OSError:
            return b""

    def read(self, path: str) -> str:
        return self.read_bytes(path).decode(errors="replace").strip("\0\n ")

    def ask(self, *command: str) -> str:
        try:
            done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=10)
        except (OSError, subprocess.TimeoutExpired):
            return ""
        return done.stdout if done.returncode == 0 else ""

    def number_of(self, name: str, table: str) -> int | None:
        """The id of a user in /etc/passwd, or of a group in /etc/group."""
        for line in self.read(table).splitlines():
            match line.split(":"):
                case [found, _password, number, *_] if found == name and number.isdecimal():
                    return int(number)
        return None

    @cached_property
    def service(self) -> dict[str, str]:
        """systemd's properties of the service. Empty where no systemd runs."""
        if self.stat("/run/systemd/system") is None:
            return {}
        wanted = "--property=LoadState,ActiveState,SubState,UnitFileState,NRestarts"
        lines = self.ask("systemctl", "show", wanted, SERVICE).splitlines()
        return dict(line.partition("=")[::2] for line in lines)

    @property
    def service_runs(self) -> bool:
        """Whether a daemon is running or starting, which includes the pause before a restart."""
        return self._is_the_daemon or self.service.get("ActiveState") in ("active", "activating", "reloading")
