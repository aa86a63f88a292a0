"""What differs on Windows and macOS. macOS is only pretended, by its name and the calls that it has."""

import errno
import subprocess
import sys
import threading

import pytest

from tests.firmware.storage.folder_faults import files, newest
from wizardtable.firmware.cli import COMMANDS, main
from wizardtable.firmware.storage import disk
from wizardtable.firmware.web.share import addresses

FLYING = "game fireball/players Ann Bo/fireball Bo/raise 6"
ONLY_ON_LINUX = """
import os, select, sys
for module, names in ((os, "fdatasync sched_getaffinity eventfd eventfd_write pipe2"), (select, "epoll")):
    for name in names.split():
        vars(module).pop(name, None)
sys.modules.update(evdev=None, lgpio=None, spidev=None)
"""


@pytest.mark.parametrize("system", ["darwin", "win32"])
@pytest.mark.parametrize("command", ["run", "doctor", "install", "uninstall"])
def test_the_pis_commands_say_so(capsys, monkeypatch, system, command):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setattr(sys.modules[f"wizardtable.firmware.commands.{command}"], "main", pytest.fail)
    assert main([command]) == 2
    assert f"`{command}` is for a Raspberry Pi" in capsys.readouterr().err


def test_every_command_loads_and_a_game_is_kept_without_linuxs_own_calls(tmp_path):
    (tmp_path / "game.txt").write_text(FLYING.replace("/", "\n"))
    program = f"""{ONLY_ON_LINUX}
from wizardtable.firmware.cli import main
for name in {list(COMMANDS)}:
    __import__("wizardtable.firmware.commands." + name.replace("-", "_"))
for line in ("simulate war --games 2", "press --from game.txt --state . ok", "export --state ."):
    assert main(line.split()) == 0
"""
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True)
    assert done.stderr == b"" and done.stdout.endswith(b"raise 6\nhit\n")


@pytest.mark.posix
@pytest.mark.parametrize("is_offered", [True, False])
def test_macos_is_asked_to_empty_the_drives_cache(monkeypatch, tmp_path, is_offered):
    calls = []

    def control(descriptor, command):
        calls.append(command)
        if not is_offered:
            raise OSError(errno.ENOTSUP, "Operation not supported")

    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr("fcntl.F_FULLFSYNC", "full", raising=False)
    monkeypatch.setattr("fcntl.fcntl", control)
    monkeypatch.delattr("os.fdatasync", raising=False)
    monkeypatch.setattr("os.fsync", lambda _: calls.append("plain"))
    (tmp_path / "file").touch()
    disk.sync_file(tmp_path / "file")
    assert calls == (["full"] if is_offered else ["full", "plain"])


@pytest.mark.posix
def test_the_lock_is_where_the_first_release_looks_and_needs_no_file(device, tmp_path):
    table = device(state=tmp_path)
    as_released = "import fcntl, os; fcntl.flock(os.open('.', os.O_RDONLY), fcntl.LOCK_EX | fcntl.LOCK_NB)"
    done = subprocess.run([sys.executable, "-c", as_released], cwd=table.state, capture_output=True)
    assert b"BlockingIOError" in done.stderr and not list(tmp_path.iterdir())


def test_the_systems_addresses_are_read():
    assert ("127.0.0.1", True, False, "255.0.0.0") in [one[1:] for one in addresses.interfaces()]


def read_for_a_moment(path):
    """As a backup or a virus scanner does."""
    threading.Timer(0.02, open(path, "rb").close).start()  # noqa: SIM115


def test_a_file_that_is_being_read_is_replaced_and_deleted_all_the_same(tmp_path):
    path = tmp_path / "file"
    path.write_bytes(b"old")
    read_for_a_moment(path)
    disk.write_all([(path, b"new")], keep={})
    assert path.read_bytes() == b"new"
    read_for_a_moment(path)
    disk.remove(path)
    assert not list(tmp_path.iterdir())


@pytest.mark.windows
def test_settings_that_another_program_holds_open_are_saved_once_it_lets_go(device):
    table = device(FLYING).menu("Settings").press("down ok").restart()
    with open(table.state / "settings.json", "rb") as held:
        before = held.read()
        table.menu("Settings").press("down ok")
        table.daemon.store.syncer.wait()
        assert not table.daemon.store.settings.is_saved
    assert (table.restart().state / "settings.json").read_bytes() != before


@pytest.mark.windows
def test_closing_the_console_waits_for_an_orderly_stop():
    program = """
import ctypes, os, threading, time
from wizardtable.firmware.commands.stopping import stopped_by

def close_as_windows_does():
    ctypes.windll.kernelbase.CtrlRoutine(2)
    os._exit(1)

asked = threading.Event()
with stopped_by(asked.set):
    threading.Thread(target=close_as_windows_does).start()
    assert asked.wait(30)
    time.sleep(0.2)
    print("stopped", end="", flush=True)
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True).stdout == b"stopped"


def test_clearing_the_history_deletes_a_game_marked_read_only(device):
    table = device(FLYING)
    newest(table.state).chmod(0o444)
    table.menu("New game").start().menu("History").choose("Clear").choose("Yes")
    assert [name[:6] for name in files(table.state)] == ["000002"]
