"""Giving the seats names: from those remembered, or spelled with the buttons."""

from collections.abc import Sequence
from functools import partial

from wizardtable.engine.names import MAX_NAME_LENGTH, clean_name
from wizardtable.firmware.play.people import PICTURES, WIZARDS, People
from wizardtable.firmware.play.settings_store import SettingsReader
from wizardtable.firmware.screens.dialogs import ListScreen, Row
from wizardtable.firmware.ui.actions import NameChair, ShowNotice
from wizardtable.firmware.ui.revertible import RevertibleField
from wizardtable.firmware.ui.screen import CLOSE, Refusal, Reply, Screen
from wizardtable.firmware.ui.setup_views import CarouselView, KeyboardView
from wizardtable.firmware.ui.views import View
from wizardtable.firmware.ui.words import display_names

SHIFT, SPACE, DONE, NEXT_KEYS = "⇧", "␣", "✓", "…"
# Every row is as long as the others, and ends in a special key.
_KEYBOARDS = (
    ("abcdefghij…", "klmnopqrst⇧", "uvwxyz-'.␣✓"),
    ("áàâäãåæçéè…", "êëíìîïñóòô⇧", "öõøœßúùûüý✓"),
    ("ąăćčďđęěğı…", "łńňőřśšşťů⇧", "űźżžþð␣-'.✓"),
    ("1234567890…", "&!?+*=/():⇧", "#@%,;_-'.␣✓"),
)
_ROWS, _COLUMNS = 3, 11


class Names(Screen):
    hint = "Pick with ◀▶, then Ⓞ"
    selected = RevertibleField(0)

    def __init__(self, settings_store: SettingsReader) -> None:
        self._settings_store = settings_store

    @property
    def people(self) -> People:
        return self._settings_store.lineup.people

    def on_left_right(self, step: int) -> Reply:
        return self.on_pick((self.selected + step) % self._settings_store.lineup.players)

    def on_pick(self, seat: int) -> Reply:
        self.selected = seat
        return None

    def on_ok(self) -> Reply:
        return PickName(self.people.buttons[self.selected], self._settings_store)

    def view(self) -> View:
        people, seat = self.people, self.selected
        title = f"Wizard {seat + 1} of {len(people.names)}"
        return CarouselView(people.pictures[seat], display_names(people)[seat], "Ⓞ rename    Ⓑ done", title)


class PickName(ListScreen):
    title = "Choose a name"

    def __init__(self, chair: int, settings_store: SettingsReader) -> None:
        self._chair, self._settings_store = chair, settings_store
        self._names = dict.fromkeys((*settings_store.settings.known_names, WIZARDS[PICTURES[chair - 1]]))

    def rows(self) -> Sequence[Row]:
        spell = Row("Spell a new name", lambda: [CLOSE, Spell(self._chair, self._settings_store)], "pencil")
        return [spell, *(Row(name, partial(self._choose, name)) for name in self._names)]

    def _choose(self, name: str) -> Reply:
        is_swap = self._settings_store.lineup.people.is_taken(name, self._chair)
        return [CLOSE, NameChair(self._chair, name), ShowNotice("Names swapped") if is_swap else None]


class Spell(Screen):
    hint = "Ⓞ types the letter"
    accepts_letters = True
    typed = RevertibleField("")
    keyboard, row, column = RevertibleField(0), RevertibleField(0), RevertibleField(0)
    shifted = RevertibleField(False)

    def __init__(self, chair: int, settings_store: SettingsReader) -> None:
        self._chair, self._settings_store = chair, settings_store

    def _key(self, row: int, column: int) -> str:
        key = _KEYBOARDS[self.keyboard][row][column]
        starts_word = not self.typed or self.typed[-1] in " -"
        is_capital = starts_word != self.shifted
        # The capital of ß is two letters.
        return key.upper() if is_capital and key != "ß" else key

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        self.row = (self.row - step) % _ROWS
        return None

    def on_left_right(self, step: int) -> Reply:
        self.column = (self.column + step) % _COLUMNS
        return None

    def on_ok(self) -> Reply:
        key = self._key(self.row, self.column)
        if key == DONE:
            return self.on_a()
        if key == NEXT_KEYS:
            self.keyboard = (self.keyboard + 1) % len(_KEYBOARDS)
        elif key == SHIFT:
            self.shifted = not self.shifted
        else:
            return self._add(key.replace(SPACE, " "))
        return None

    def on_letter(self, letter: str) -> Reply:
        """The cursor goes to ✓, so that Enter on the same keyboard finishes the name."""
        self.row, self.column = _ROWS - 1, _COLUMNS - 1
        return self._add(letter)

    def _add(self, letter: str) -> Reply:
        if len(self.typed) == MAX_NAME_LENGTH:
            return Refusal(f"{MAX_NAME_LENGTH} letters at most")
        self.typed, self.shifted = self.typed + letter, False
        return None

    def on_a(self) -> Reply:
        if not self.typed.strip():
            return self.refuse()
        if self._settings_store.lineup.people.is_taken(clean_name(self.typed), self._chair):
            return Refusal("That name is taken")
        return [NameChair(self._chair, self.typed), CLOSE]

    def on_b(self) -> Reply:
        if not self.typed:
            return CLOSE
        self.typed = self.typed[:-1]
        return None

    def view(self) -> View:
        letters = [[self._key(row, column) for column in range(_COLUMNS)] for row in range(_ROWS)]
        keys = f"Ⓞ type  Ⓐ done  Ⓑ {'erase' if self.typed else 'back'}"
        return KeyboardView(PICTURES[self._chair - 1], self.typed, letters, (self.row, self.column), keys)
