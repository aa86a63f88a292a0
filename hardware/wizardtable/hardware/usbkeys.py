"""Number pads, keyboards, gamepads and arcade kits, which may come and go at any time."""

import contextlib
import math
import os
import time
from collections.abc import Callable, Mapping
from functools import partial
from weakref import WeakSet

from wizardtable.hardware import keymaps
from wizardtable.hardware.boards import KeyMaps
from wizardtable.hardware.keydevice import KeyDevice
from wizardtable.hardware.press_queue import PressQueue
from wizardtable.hardware.protocols import ReadClock, Wake
from wizardtable.hardware.reader_thread import ReaderThread

FOLDER = "/dev/input"
_SCAN_SECONDS = 1.0


class KeyDevices:
    """Reads each device that is plugged in, on a thread of its own.

    `select_keys` gives a meaning to each key that is wanted. `on_key` gets the device, the key, its meaning
    and whether it went down.
    """

    def __init__(
        self,
        select_keys: Callable[[KeyDevice], Mapping[str, str]],
        on_key: Callable[[KeyDevice, str, str, bool], None],
    ):
        self._select_keys, self._on_key = select_keys, on_key
        self._open: dict[str, KeyDevice] = {}
        self._tried: dict[str, tuple[int, int]] = {}
        # The thread must not scan before `_reader_thread` is set.
        self._scans_at = math.inf
        self._reader_thread = ReaderThread("keys", self._scan, _SCAN_SECONDS)
        with self._reader_thread.lock:
            self._scans_at = -math.inf
            self._scan()

    def close(self) -> None:
        self._reader_thread.close()
        for device in self._open.values():
            device.close()
        self._open.clear()

    def _scan(self) -> None:
        if time.monotonic() < self._scans_at:
            return
        self._scans_at = time.monotonic() + _SCAN_SECONDS
        for path, made in event_files().items():
            if path not in self._open and self._tried.get(path) != made:
                self._tried[path] = made
                # It may be unplugged already, or udev may not have given us access yet. When udev does,
                # the file's ctime changes, and it is tried again.
                with contextlib.suppress(OSError):
                    self._open_device(path)

    def _open_device(self, path: str) -> None:
        with contextlib.ExitStack() as opened:
            device = opened.enter_context(contextlib.closing(KeyDevice(path)))
            if device.is_plugged_in and (meanings := self._select_keys(device)):
                device.listen_only_to(meanings)
                self._reader_thread.add(device.descriptor, partial(self._read, path, meanings))
                self._open[path] = device
                opened.pop_all()

    def _read(self, path: str, meanings: Mapping[str, str]) -> None:
        device = self._open[path]
        try:
            moves, is_unplugged = list(device.read()), False
        except BlockingIOError:
            return
        except OSError:
            moves, is_unplugged = device.release_all(), True
        for key, down in moves:
            if key in meanings:
                self._on_key(device, key, meanings[key], down)
        if is_unplugged:
            self._reader_thread.remove(device.descriptor)
            self._open.pop(path).close()


class UsbKeys(PressQueue):
    """A `PressSource` for USB keys. A device uses its key map from the config, or else the default keys."""

    def __init__(self, key_maps: KeyMaps, wake: Wake, clock: ReadClock):
        super().__init__(wake)
        self._key_maps, self._clock = key_maps, clock
        # Many number pads list all the keys of a keyboard, so only what is pressed can tell them apart.
        self._pads_or_keyboards = WeakSet[KeyDevice]()
        self._devices = KeyDevices(self._select_keys, self._on_key)

    def close(self) -> None:
        self._devices.close()

    def _select_keys(self, device: KeyDevice) -> Mapping[str, str]:
        taught = self._key_maps.get(device.id_at_port) or self._key_maps.get(device.id)
        known = taught or keymaps.default_buttons(device.keys)
        buttons = {key: button for key, button in known.items() if key in device.keys}
        if not taught and keymaps.has_letters(device.keys):
            self._pads_or_keyboards.add(device)
        elif buttons:
            device.grab()
        return buttons

    def _on_key(self, device: KeyDevice, key: str, button: str, down: bool) -> None:
        # Grab only at a release, so that the console is not left with a key that never comes up.
        if not down and device in self._pads_or_keyboards:
            with contextlib.suppress(OSError):
                self._grab_if_a_pad(device, key)
        self.move((device, key), button, down, self._clock())

    def _grab_if_a_pad(self, device: KeyDevice, key: str) -> None:
        if key in keymaps.NUMBER_PAD:
            device.grab()
        elif key in keymaps.ONLY_ON_KEYBOARDS:
            # A keyboard may be somebody's only way to log in, so from now on it types as well.
            self._pads_or_keyboards.discard(device)
            device.grab(False)


def event_files() -> dict[str, tuple[int, int]]:
    """Each input device's path, with its inode and ctime to tell it from an earlier file of that name."""
    files = {}
    with contextlib.suppress(OSError), os.scandir(FOLDER) as entries:
        for entry in entries:
            if entry.name.startswith("event"):
                files[entry.path] = entry.inode(), entry.stat().st_ctime_ns
    return files
