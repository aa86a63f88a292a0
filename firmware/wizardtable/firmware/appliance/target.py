"""The system being set up. Every change goes through here, is announced, and is skipped if not needed."""

import argparse
import os
import shlex
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from wizardtable.firmware.errors import UserError


def add_dry_run(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--dry-run", action="store_true", help="say what would be done, and change nothing")


def add_target_arguments(parser: argparse.ArgumentParser) -> None:
    add_dry_run(parser)
    parser.add_argument(
        "--root", type=Path, metavar="DIR", help="change only the files under DIR, and run no commands"
    )


class Target:
    """This machine, or the files under --root. Paths are given as the running Pi sees them."""

    def __init__(self, root: Path | None, dry_run: bool) -> None:
        self._root = Path(os.path.realpath(root or "/"))
        self._dry_run = dry_run
        self.is_staged = root is not None
        self.is_live = not self.is_staged and not dry_run
        if self.is_staged and self._root == Path("/"):
            raise UserError("To change this machine itself, leave out --root.")
        if os.path.lexists(self._root) and not os.path.isdir(self._root):
            raise UserError(f"--root {root} is not a folder.")

    def locate(self, path: Path) -> Path:
        located = self._root / path.relative_to("/")
        # An absolute link on a mounted card points into this machine, not into the card.
        if not Path(os.path.realpath(located.parent)).is_relative_to(self._root):
            raise UserError(f"{located.parent} leads out of {self._root} through a link.")
        return located

    def exists(self, path: Path) -> bool:
        return os.path.lexists(self.locate(path))

    def is_link(self, path: Path) -> bool:
        return os.path.islink(self.locate(path))

    def read(self, path: Path) -> str | None:
        """The file's text, or None if it is missing. `write` turns the text back into the same bytes."""
        try:
            return self.locate(path).read_bytes().decode(errors="surrogateescape")
        except FileNotFoundError:
            return None
        except OSError as error:
            raise UserError(f"Cannot read {self.locate(path)}: {error.strerror}.") from error

    def write(self, path: Path, text: str | bytes) -> bool:
        """Writes the file unless it holds this already, and returns whether it was different."""
        content = text if isinstance(text, bytes) else text.encode(errors="surrogateescape")
        if self.read(path) == content.decode(errors="surrogateescape"):
            return False
        self._change("write", path, lambda located: _replace(located, lambda new: _save(new, content)))
        return True

    def link(self, path: Path, destination: Path) -> None:
        if not self.is_link(path) or self.locate(path).readlink() != destination:
            self._change(
                "link", path, lambda located: _replace(located, lambda new: new.symlink_to(destination))
            )

    def remove(self, path: Path) -> None:
        if self.exists(path):
            whole_folder = os.path.isdir(self.locate(path)) and not self.is_link(path)
            self._change("remove", path, shutil.rmtree if whole_folder else Path.unlink)

    def remove_if_empty(self, path: Path) -> None:
        if self.exists(path) and not self.is_link(path) and not any(self.locate(path).glob("*")):
            self._change("remove", path, Path.rmdir)

    def run(self, *command: str) -> None:
        verb = "Would run" if self._dry_run else "Run"
        if self.is_staged:
            verb = "Not run"
        print(f"{verb}: {shlex.join(command)}", flush=True)
        if not self.is_live:
            return
        try:
            subprocess.run(command, check=True)
        except OSError as error:
            raise UserError(f"Cannot run {command[0]}: {error.strerror}.") from error
        except subprocess.CalledProcessError as error:
            raise UserError("That step failed. Put right what it reports, then run this again.") from error

    def systemctl(self, *words: str) -> None:
        # In a chroot no systemd is running, and the next boot reads the units anyway.
        if not self.is_live or os.path.isdir("/run/systemd/system"):
            self.run("systemctl", *words)

    def _change(self, verb: str, path: Path, action: Callable[[Path], None]) -> None:
        located = self.locate(path)
        print(f"Would {verb}: {located}" if self._dry_run else f"{verb.title()}: {located}", flush=True)
        if self._dry_run:
            return
        # The service must be able to read its files, whatever the caller's umask.
        umask = os.umask(0o022)
        try:
            action(located)
        except OSError as error:
            raise UserError(f"Cannot {verb} {located}: {error.strerror}.") from error
        finally:
            os.umask(umask)


def _replace(path: Path, make: Callable[[Path], None]) -> None:
    """Replaces a file atomically, since half a config.txt after a power cut or a full card may not boot."""
    path.parent.mkdir(parents=True, exist_ok=True)
    new = path.with_name(f".{path.name}.new")
    new.unlink(missing_ok=True)
    try:
        make(new)
        new.replace(path)
    finally:
        new.unlink(missing_ok=True)


def _save(path: Path, content: bytes) -> None:
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
