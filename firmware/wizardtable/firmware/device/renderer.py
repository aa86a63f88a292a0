"""Puts the top screen on the panel."""

import logging

from wizardtable.firmware.device.dispatcher import Dispatcher
from wizardtable.firmware.device.navigator import Navigator
from wizardtable.firmware.device.screensaver import Screensaver
from wizardtable.firmware.drawing.scene import Scene, packed_rows, pixels
from wizardtable.firmware.storage.store import Store
from wizardtable.firmware.timing import LONG_NOTICE
from wizardtable.firmware.ui.actions import ShowNotice
from wizardtable.firmware.ui.layout.placing import with_unsaved_mark
from wizardtable.firmware.ui.layout.viewport import viewport_for
from wizardtable.hardware.protocols import Display

log = logging.getLogger(__name__)


class Renderer:
    def __init__(
        self, navigator: Navigator, dispatcher: Dispatcher, sleep: Screensaver, store: Store
    ) -> None:
        self._navigator, self._dispatcher, self._screensaver, self._store = (
            navigator,
            dispatcher,
            sleep,
            store,
        )
        self.scene: Scene = []
        self._shown: object = None
        self._is_marked = False

    @property
    def mark_is_stale(self) -> bool:
        """Whether saving has failed, or come right, since the last frame."""
        return bool(self._store.error) != self._is_marked

    def draw(self, panel: Display) -> None:
        settings, is_lit = self._dispatcher.settings_store.settings, not self._screensaver.is_dark
        self._report_unsaved()
        viewport = viewport_for(panel.size, settings.upside_down, settings.standing)
        self.scene = self._navigator.scene(viewport) if is_lit else []
        if is_lit:
            if self._is_marked:
                self.scene = with_unsaved_mark(self.scene, viewport)
            panel.set_upside_down(settings.upside_down)
            panel.set_contrast(self._screensaver.contrast)
            frame = (pixels(self.scene), panel.size[1], self._screensaver.shift)
            if frame != self._shown:
                self._shown = frame
                panel.show(packed_rows(*frame))
        panel.set_lit(is_lit)

    def _report_unsaved(self) -> None:
        error = self._store.error
        if error and not self._is_marked:
            log.warning("Cannot save in %s: %s. Play goes on.", self._store.folder, error.strerror)
            self._dispatcher.dispatch(ShowNotice("Cannot save. Play goes on", LONG_NOTICE))
        self._is_marked = bool(error)
