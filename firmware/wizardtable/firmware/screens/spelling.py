"""The keyboard on which a name is spelled."""

from collections.abc import Callable

from wizardtable.engine.names import MAX_NAME_LENGTH, clean_name
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.choices import Choice
from wizardtable.firmware.ui.screen import Refusal, Reply, Screen, back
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

    typed = ""
    keyboard = row = column = 0
    shifted = False

    def __init__(self, picture: str, use: Callable[[str], Reply]) -> None:
        self._picture, self._use = picture, use
        self.use_name = self._take

    def _take(self, name: str) -> Reply:
        # It stays on the keyboard, in case it is refused or leads to a question.
        self.typed = name
        return self._use(name)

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

    def _type(self) -> Reply:
        key = self._key(self.row, self.column)
        if key == DONE:
            return self._finish()
        if key == NEXT_KEYS:
            self.keyboard = (self.keyboard + 1) % len(_KEYBOARDS)
        elif key == SHIFT:
            self.shifted = not self.shifted
        else:
            return self._add(key.replace(SPACE, " "))
        return None

    def _add(self, letter: str) -> Reply:
        if len(self.typed) == MAX_NAME_LENGTH:
            return Refusal(_("{count} letters at most", count=MAX_NAME_LENGTH))
        self.typed, self.shifted = self.typed + letter, False
        return None

    def _finish(self) -> Reply:
        if not self.typed.strip():
            return Refusal()
        return self._take(clean_name(self.typed))

    def _erase(self) -> None:
        self.typed = self.typed[:-1]

    def choices(self) -> list[Choice]:
        return [
            Choice("", "ok", self._type, hint=_("type")),
            Choice("", "a", self._finish, hint=_("done")),
            back()._replace(label=_("Erase"), act=self._erase, hint=_("erase")) if self.typed else back(),
        ]

    def prompt(self) -> str:
        return _("Type the name")

    def view(self) -> View:
        letters = [[self._key(row, column) for column in range(_COLUMNS)] for row in range(_ROWS)]
        return KeyboardView(self._picture, self.typed, letters, (self.row, self.column))
