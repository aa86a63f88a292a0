"""Draws the top screen on the panel."""

from collections.abc import Callable

from wizardtable.firmware.device.navigator import Navigator
from wizardtable.firmware.device.screensaver import Screensaver
from wizardtable.firmware.drawing.scene import Scene, packed_rows, pixels
from wizardtable.firmware.play.settings_store import SettingsStore
from wizardtable.firmware.ui.layout.placing import with_unsaved_mark
from wizardtable.firmware.ui.layout.viewport import viewport_for
from wizardtable.hardware.protocols import Display


class Renderer:
    def __init__(self, navigator: Navigator, settings_store: SettingsStore, screensaver: Screensaver) -> None:
        self._navigator = navigator
        self._settings_store = settings_store
        self._screensaver = screensaver
        self.scene: Scene = []
        # The pixels and the shift of the last frame that was sent.
        self._shown: tuple[int, int] | None = None

    def draw(self, panel: Display, is_unsaved: bool, go_on: Callable[[], bool] | None = None) -> bool:
        """Sends the frame if it has changed. `is_unsaved` adds the mark that the game cannot be stored.

        `go_on` and the result are those of `Display.show`.
        """
        if self._screensaver.is_dark:
            self.scene = []
            panel.set_lit(False)
            return True
        settings = self._settings_store.settings
        viewport = viewport_for(panel.size, settings.upside_down, settings.standing)
        self.scene = self._navigator.scene(viewport)
        if is_unsaved:
            self.scene = with_unsaved_mark(self.scene, viewport)
        panel.set_upside_down(settings.upside_down)
        panel.set_contrast(self._screensaver.contrast)
        bits, shift = pixels(self.scene), self._screensaver.shift
        if (bits, shift) != self._shown:
            is_whole = panel.show(packed_rows(bits, viewport.height, shift), go_on)
            self._shown = (bits, shift) if is_whole else None
        panel.set_lit(True)
        return self._shown is not None
