"""The settings screen."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from wizardtable.firmware.play.options import PlayOptions
from wizardtable.firmware.play.settings import BRIGHTNESS, SLEEP_MINUTES
from wizardtable.firmware.play.settings_store import SettingsStore
from wizardtable.firmware.screens.dialogs import ListScreen, Row
from wizardtable.firmware.translation import N_, _, current_language, languages, pgettext
from wizardtable.firmware.ui.actions import PlayTune
from wizardtable.firmware.ui.game import Game
from wizardtable.firmware.ui.question import HouseRule
from wizardtable.firmware.ui.screen import Destination, Refusal, Reply
from wizardtable.firmware.ui.tunes import CHIME


class _Setting(NamedTuple):
    """One row of Settings. `words` name its value, and `change` takes 1 for the next value or -1.

    A row with no `words` opens a screen.
    """

    title: str
    words: str
    change: Callable[[int], Reply]
    icon: str = ""


class Preferences(ListScreen):
    title = N_("Settings")
    ok_hint = N_("change")

    def __init__(self, settings_store: SettingsStore, options: PlayOptions, games: Iterable[Game]) -> None:
        self._settings_store, self._options = settings_store, options
        self._house_rules = [one for game in games for one in game.asks(True) if isinstance(one, HouseRule)]
        # Listing the languages reads the disk, so it is done only once.
        self._languages = languages()

    def _settings(self) -> list[_Setting]:
        settings, options, off_on = self._settings_store.settings, self._options, (_("off"), _("on"))
        brightness = _("{level} of {levels}", level=settings.brightness, levels=len(BRIGHTNESS))
        minutes = _("{minutes} min", minutes=settings.sleep_minutes)
        stance = _("stands up") if settings.standing else _("lies flat")

        def field(key: str, values: Sequence[Any] = (False, True)) -> Callable[[int], Reply]:
            return partial(self._change, key, values)

        return [
            _Setting(_("Rotate 180°"), off_on[settings.upside_down], field("upside_down")),
            _Setting(_("Brightness"), brightness, field("brightness", list(BRIGHTNESS))),
            _Setting(_("Sound"), off_on[settings.sound], field("sound")),
            _Setting(_("Sleep after"), minutes, field("sleep_minutes", SLEEP_MINUTES)),
            _Setting(pgettext("setting", "Device"), stance, field("standing")),
            *(
                _Setting(_(title), off_on[options.is_on(key)], partial(self._switch, key))
                for key, title in self._house_rules
            ),
            _Setting(_("Button test"), "", lambda step: Destination.BUTTON_TEST),
            _Setting(_("About"), "", lambda step: Destination.ABOUT),
            # The globe lets players find this row in a language that they cannot read.
            _Setting(_("Language"), _("English"), field("language", self._languages), "globe"),
        ]

    def rows(self) -> Sequence[Row]:
        return [Row(one.title, partial(one.change, 1), one.icon, one.words) for one in self._settings()]

    def point_at(self, cursor: int) -> Reply:
        self.ok_hint = Preferences.ok_hint if self._settings()[cursor].words else ListScreen.ok_hint
        return super().point_at(cursor)

    def on_left_right(self, step: int) -> Reply:
        setting = self._settings()[self.cursor]
        return setting.change(step) if setting.words else Refusal()

    def _switch(self, house_rule: str, step: int) -> None:
        self._options.switch(house_rule)

    def _change(self, key: str, values: Sequence[Any], step: int) -> Reply:
        """Gives a field of `Settings` the next or the previous of its values."""
        settings = self._settings_store.settings
        # The language in use may be the config's or the system's.
        now = current_language() if key == "language" else getattr(settings, key)
        self._settings_store.save(
            settings._replace(**{key: values[(values.index(now) + step) % len(values)]})
        )
        return PlayTune(CHIME) if key == "sound" else None
