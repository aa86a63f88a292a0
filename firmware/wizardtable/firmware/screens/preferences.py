"""The settings screen."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from wizardtable.firmware.play.settings import BRIGHTNESS, SLEEP_MINUTES
from wizardtable.firmware.play.settings_store import SettingsReader
from wizardtable.firmware.screens.dialogs import ListScreen, Row
from wizardtable.firmware.ui.actions import PlayTune, SaveSettings
from wizardtable.firmware.ui.screen import Reply
from wizardtable.firmware.ui.tunes import CHIME

_OFF_ON = {False: "off", True: "on"}
# For each field of `Settings`: its title, and the words for each of its values.
_SETTINGS: dict[str, tuple[str, dict[Any, str]]] = {
    "upside_down": ("Rotate 180°", _OFF_ON),
    "brightness": ("Brightness", {level: f"{level} of {len(BRIGHTNESS)}" for level in BRIGHTNESS}),
    "sound": ("Sound", _OFF_ON),
    "sleep_minutes": ("Sleep after", {minutes: f"{minutes} min" for minutes in SLEEP_MINUTES}),
    "standing": ("Device", {False: "lies flat", True: "stands up"}),
}


class Preferences(ListScreen):
    title = "Settings"
    keys = "▲▼  Ⓞ change  Ⓑ back"

    def __init__(self, settings_store: SettingsReader) -> None:
        self._settings_store = settings_store

    def rows(self) -> Sequence[Row]:
        return [
            Row(
                title, partial(self._change, key, 1), value=words[getattr(self._settings_store.settings, key)]
            )
            for key, (title, words) in _SETTINGS.items()
        ]

    def on_left_right(self, step: int) -> Reply:
        return self._change(list(_SETTINGS)[self.cursor], step)

    def _change(self, key: str, step: int) -> Reply:
        settings = self._settings_store.settings
        _, words = _SETTINGS[key]
        values = list(words)
        index = (values.index(getattr(settings, key)) + step) % len(values)
        changed = settings._replace(**{key: values[index]})
        return [SaveSettings(changed), PlayTune(CHIME) if key == "sound" else None]
