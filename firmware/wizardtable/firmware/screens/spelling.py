"""The keyboard on which a name is spelled."""

from collections.abc import Callable

from wizardtable.engine.names import MAX_NAME_LENGTH, clean_name
from wizardtable.firmware.translation import N_, _
from wizardtable.firmware.ui.screen import CLOSE, Refusal, Reply, Screen
from wizardtable.firmware.ui.views import KeyboardView, View

SHIFT, SPACE, DONE, NEXT_KEYS = "⇧", "␣", "✓", "…"
# Every row is as long as the others, and ends in a special key.
_KEYBOARDS = (
    ("abcdefghij…", "klmnopqrst⇧", "uvwxyz-'.␣✓"),
    ("áàâäãåæçéè…", "êëíìîïñóòô⇧", "öõøœßúùûüý✓"),
    ("ąăćčďđęěğı…", "łńňőřśšşťů⇧", "űźżžþð␣-'.✓"),
    ("1234567890…", "&!?+*=/():⇧", "#@%,;_-'.␣✓"),
)
_ROWS, _COLUMNS = 3, 11


class Spell(Screen):
    """Spells a name, and gives it to `use`, whose reply must close this screen."""

    hint = N_("Ⓞ types the letter")
    accepts_letters = True
    typed = ""
    keyboard = row = column = 0
    shifted = False
    # Whether the simulator's keyboard is in use. Its A and B are letters here.
    is_typing = False

    def __init__(self, picture: str, use: Callable[[str], Reply]) -> None:
        self._picture, self._use = picture, use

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
        """Adds a typed letter, and moves to ✓ so that Enter finishes. "" only changes the hint."""
        self.is_typing = True
        if not letter:
            return None
        self.row, self.column = _ROWS - 1, _COLUMNS - 1
        return self._add(letter)

    def _add(self, letter: str) -> Reply:
        if len(self.typed) == MAX_NAME_LENGTH:
            return Refusal(_("{count} letters at most", count=MAX_NAME_LENGTH))
        self.typed, self.shifted = self.typed + letter, False
        return None

    def on_a(self) -> Reply:
        if not self.typed.strip():
            return self.refuse()
        return self._use(clean_name(self.typed))

    def on_b(self) -> Reply:
        if not self.typed:
            return CLOSE
        self.typed = self.typed[:-1]
        return None

    def view(self) -> View:
        letters = [[self._key(row, column) for column in range(_COLUMNS)] for row in range(_ROWS)]
        return KeyboardView(self._picture, self.typed, letters, (self.row, self.column), self._keys())

    def _keys(self) -> str:
        if not self.is_typing:
            return _("Ⓞ type  Ⓐ done  Ⓑ erase") if self.typed else _("Ⓞ type  Ⓐ done  Ⓑ back")
        if not self.typed:
            return _("Type a name    ⌫ back")
        is_on_done = self._key(self.row, self.column) == DONE
        return _("Enter done    ⌫ erase") if is_on_done else _("Enter type    ⌫ erase")
