"""The settings screen."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from wizardtable.firmware.play.settings import BRIGHTNESS, SLEEP_MINUTES, Settings
from wizardtable.firmware.play.settings_store import SettingsStore
from wizardtable.firmware.screens.dialogs import ListScreen, Row
from wizardtable.firmware.translation import N_, _, current_language, languages, pgettext
from wizardtable.firmware.ui.actions import PlayTune
from wizardtable.firmware.ui.screen import Reply
from wizardtable.firmware.ui.tunes import CHIME


class _Setting(NamedTuple):
    """One row of Settings. `key` is a field of `Settings`, and `words` name the value that it has now."""

    key: str
    title: str
    values: Sequence[Any]
    words: str
    icon: str = ""


def _listed(settings: Settings, codes: Sequence[str]) -> list[_Setting]:
    off_on = {False: _("off"), True: _("on")}
    brightness = _("{level} of {levels}", level=settings.brightness, levels=len(BRIGHTNESS))
    minutes = _("{minutes} min", minutes=settings.sleep_minutes)
    stance = _("stands up") if settings.standing else _("lies flat")
    # Translators: The name of your language, in that language.
    language = _("English")
    return [
        _Setting("upside_down", _("Rotate 180°"), list(off_on), off_on[settings.upside_down]),
        _Setting("brightness", _("Brightness"), list(BRIGHTNESS), brightness),
        _Setting("sound", _("Sound"), list(off_on), off_on[settings.sound]),
        _Setting("sleep_minutes", _("Sleep after"), SLEEP_MINUTES, minutes),
        _Setting("standing", pgettext("setting", "Device"), (False, True), stance),
        # The globe lets players find this row in a language that they cannot read.
        _Setting("language", _("Language"), codes, language, "globe"),
    ]


class Preferences(ListScreen):
    title = N_("Settings")
    ok_hint = N_("change")

    def __init__(self, settings_store: SettingsStore) -> None:
        self._settings_store = settings_store
        # Listing the languages reads the disk, so it is done only once.
        self._languages = languages()

    def rows(self) -> Sequence[Row]:
        return [
            Row(setting.title, partial(self._change, setting, 1), setting.icon, setting.words)
            for setting in _listed(self._settings_store.settings, self._languages)
        ]

    def on_left_right(self, step: int) -> Reply:
        return self._change(_listed(self._settings_store.settings, self._languages)[self.cursor], step)

    def _change(self, setting: _Setting, step: int) -> Reply:
        settings, key, values = self._settings_store.settings, setting.key, setting.values
        # The language in use may be the config's or the system's.
        now = current_language() if key == "language" else getattr(settings, key)
        changed = settings._replace(**{key: values[(values.index(now) + step) % len(values)]})
        self._settings_store.save(changed)
        return PlayTune(CHIME) if key == "sound" else None
