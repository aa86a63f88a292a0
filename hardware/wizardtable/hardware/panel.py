"""Keeps the panel showing the latest frame, through loose wires, noise and lost power."""

import errno
import logging
import math
from collections.abc import Callable, Iterator

from PIL import Image

from wizardtable.hardware import frames
from wizardtable.hardware.bus import STATUS_OFF, PanelBus
from wizardtable.hardware.drivers import driver_for
from wizardtable.hardware.frames import Frame

_CHECK_SECONDS = 1.0
_RESEND_SECONDS = 3.0
# Noise does not show in the status byte, so the settings and the picture are resent once in this many checks.
_CHECKS_FOR_SETTINGS = 4
_CHECKS_FOR_PICTURE = 48
_LOG_SECONDS = 300.0
_DEFAULT_CONTRAST = 0xCF

# Work that can be paused at each yield, so that a press waits for one page of pixels at most.
_Task = Iterator[None]

log = logging.getLogger(__name__)


class Panel:
    """The `Display` for an OLED panel. No method raises on a bus fault. It sends nothing before a frame."""

    def __init__(self, bus: PanelBus, clock: Callable[[], float]):
        self.size = bus.wiring.size
        self._bus = bus
        self._driver = driver_for(bus)
        self._clock = clock
        self._frame: Frame | None = None
        self._contrast = _DEFAULT_CONTRAST
        self._lit = True
        self._upside_down = False
        self._started = False  # the panel has been set up at least once
        self._in_sync = False  # as far as is known, the panel matches the frame, contrast and lit state
        self._lit_status: int | None = None  # its status byte when it last came on
        self._status_is_reliable = False
        self._failures = 0  # failed transfers in a row
        self._bus_hangs = False
        self._needs_reset = True
        self._needs_set_up = True  # it has been dark, so the settings unsafe for a lit panel can be sent
        self._ignore_until = -math.inf  # it takes no commands for a while after a reset
        self._task: _Task | None = None
        self._checks = 0
        self._due: float | None = None
        self._quiet_until = -math.inf
        self._fault_logged = False
        self._closed = False
        self.fault: str | None = None  # why the last transfer failed, until one succeeds

    def show(self, picture: Image.Image | bytes, go_on: Callable[[], bool] | None = None) -> bool:
        """Sends what differs from the last frame. See `Display.show`."""
        width, height = self.size
        if not isinstance(picture, bytes):
            if picture.mode != "1" or picture.size != self.size:
                raise ValueError(f"the panel takes {width}x{height} in mode 1, not {picture}")
            picture = picture.tobytes("raw", "1;R")
        frame = self._driver.pack(picture, width, height)
        is_turned = self._upside_down != (self._bus.wiring.rotation == 180)
        if is_turned:
            frame = frames.turned(frame)
        for page, content in enumerate(frame):
            if go_on is None or self._frame is None or not (self._lit and self._in_sync):
                self._change_frame(frame)
                break
            if content != self._frame[page]:
                if not go_on():
                    return False
                self._change_frame([*self._frame[:page], content, *self._frame[page + 1 :]])
        return True

    def set_contrast(self, level: int) -> None:
        if not 0 <= level <= 255:
            raise ValueError(f"contrast goes from 0 to 255, not to {level}")
        if level != self._contrast:
            self._contrast = level
            if self._lit:
                self._update(lambda: self._driver.set_contrast(level))

    def set_lit(self, on: bool) -> None:
        if on != self._lit:
            self._lit = on
            # A reset cannot be seen while the panel is dark, so waking sends everything.
            self._restore()

    def set_upside_down(self, flag: bool) -> None:
        if flag != self._upside_down:
            self._upside_down = flag
            if self._frame is not None:
                self._change_frame(frames.turned(self._frame))

    def maintain(self, now: float) -> float:
        """Checks the panel, or resends one page at most. Returns when to call again: now, if more is due."""
        if now < self._ignore_until:
            return self._ignore_until
        if self._task is None and self._due is not None:
            if now < self._due:
                return self._due
            self._task = self._checking()
        self._continue_task()
        if self._task is not None:
            return max(now, self._ignore_until)
        # A status read is cheap, and so is a retry, unless it would hang. Resending everything is not.
        can_read_status = self._status_is_reliable and self._lit
        is_cheap = can_read_status if self._in_sync else not self._bus_hangs
        self._due = now + (_CHECK_SECONDS if is_cheap else _RESEND_SECONDS)
        return self._due

    def close(self, keep_picture: bool = False) -> None:
        if not keep_picture and not self._bus_hangs:
            self._attempt(self._blank)
        self._closed, self._task = True, None
        self._bus.disconnect()
        self._bus.pins.close(keep_picture)

    def _change_frame(self, new: Frame) -> None:
        old, self._frame = self._frame, new
        if self._lit and (new != old or not self._in_sync):
            self._update(lambda: self._driver.send_frame(old, new))

    def _update(self, send_change: Callable[[], None]) -> None:
        if self._in_sync:
            self._attempt(send_change)
        else:
            self._restore()

    def _restore(self) -> None:
        """Sends everything without pausing, since somebody is waiting for this picture."""
        self._task = None
        if not self._bus_hangs:  # each try would hold a press up until the kernel's timeout
            self._in_sync, self._task = False, self._restoring()
        while self._task is not None and self._clock() >= self._ignore_until:
            self._continue_task()

    def _continue_task(self) -> None:
        task, self._task = self._task, None

        def step() -> None:
            # A task that has more to do yields None.
            if task is not None and next(task, "finished") is None:
                self._task = task

        self._attempt(step)

    def _checking(self) -> _Task:
        if self._in_sync and not self._lit:
            return
        if not self._in_sync or (self._status_is_reliable and self._bus.status() != self._lit_status):
            yield from self._restoring()
        elif self._bus.wiring.heal:
            yield from self._healing_in_turns() if self._status_is_reliable else self._restoring()

    def _healing_in_turns(self) -> _Task:
        self._checks = (self._checks + 1) % _CHECKS_FOR_PICTURE
        if self._checks % _CHECKS_FOR_SETTINGS == 0:
            self._driver.resync()
            self._driver.refresh(self._contrast)
        page, checks_ago = divmod(self._checks, _CHECKS_FOR_PICTURE // self._driver.pages)
        if not checks_ago:
            yield
            self._send_page(page)

    def _restoring(self) -> _Task:
        """Sends the settings and the whole picture. On a panel that was right, nothing visible changes."""
        bus, driver = self._bus, self._driver
        if self._needs_reset:
            self._needs_reset, self._needs_set_up = False, True
            if bus.pins.pulse_reset() and driver.RESET_SECONDS:
                self._ignore_until = self._clock() + driver.RESET_SECONDS
                yield
        driver.resync()
        if not self._started or not self._lit:
            self._needs_set_up = True
            driver.switch(on=False)
        if self._lit:
            before = bus.status()
            self._send_settings(before)
            for page in range(driver.pages):
                yield
                self._send_page(page)
            yield
            driver.switch(on=True)
            self._started, self._needs_set_up = True, False
            self._check_status_is_reliable(before, bus.status())
        self._in_sync = True
        self._failures = 0
        self._bus_hangs = False
        self.fault = None
        if self._fault_logged:
            self._fault_logged = False
            log.warning("The panel is back.")

    def _send_settings(self, status: int | None) -> None:
        says_it_is_off = self._status_is_reliable and status is not None and status & STATUS_OFF
        if self._needs_set_up or says_it_is_off:
            self._driver.set_up(self._contrast)
            return
        self._driver.refresh(self._contrast)
        if not self._in_sync:  # a change of contrast may be what was lost
            self._driver.set_contrast(self._contrast)

    def _send_page(self, page: int) -> None:
        assert self._frame is not None
        self._driver.send_page(self._frame, page)

    def _check_status_is_reliable(self, before: int | None, after: int | None) -> None:
        """Trusts the status byte only if it changed as the display came on. Some clones send nonsense."""
        if after is not None and before != after and before == after | STATUS_OFF:
            self._lit_status = after
        self._status_is_reliable = after is not None and after == self._lit_status

    def _blank(self) -> None:
        self._driver.resync()
        self._driver.switch(on=False)
        known = self._frame if self._in_sync and self._lit else None
        self._driver.send_frame(known, [bytes(len(page)) for page in self._frame or ()])

    def _attempt(self, send: Callable[[], None]) -> None:
        if self._frame is None or self._closed or self._clock() < self._ignore_until:
            return
        try:
            send()
        except Exception as error:  # OSError, luma's own, the DC pin's back end, or a missing spidev
            self._handle_fault(error)

    def _handle_fault(self, error: Exception) -> None:
        self._in_sync, self._task = False, None
        self._failures += 1
        self._needs_reset = self._failures > 1  # some modules do not answer after power-up until reset
        self._bus_hangs = getattr(error, "errno", None) == errno.ETIMEDOUT
        self._bus.disconnect()
        self.fault = str(error) or type(error).__name__
        now = self._clock()
        if not self._fault_logged and now >= self._quiet_until:
            self._fault_logged, self._quiet_until = True, now + _LOG_SECONDS
            log.warning(
                "The panel on %s does not answer (%s). Play goes on; try `wizard-table doctor`.",
                self._bus.wiring.device_file,
                self.fault,
            )
