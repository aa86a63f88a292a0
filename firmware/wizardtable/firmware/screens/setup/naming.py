"""Giving the seats names: from those remembered, or spelled with the buttons."""

from collections.abc import Sequence
from functools import partial

from wizardtable.engine.names import MAX_NAME_LENGTH, clean_name
from wizardtable.firmware.play.next_game import NextGame
from wizardtable.firmware.play.people import WIZARDS, People
from wizardtable.firmware.screens.dialogs import ListScreen, Row
from wizardtable.firmware.translation import N_, _
from wizardtable.firmware.ui.actions import ShowNotice
from wizardtable.firmware.ui.screen import CLOSE, Refusal, Reply, Screen
from wizardtable.firmware.ui.views import CarouselView, KeyboardView, View
from wizardtable.firmware.ui.words import CUP, display_names, mark_name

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
    hint = N_("Pick with ◀▶, then Ⓞ")
    selected = 0

    def __init__(self, next_game: NextGame) -> None:
        self._next_game = next_game

    @property
    def people(self) -> People:
        return self._next_game.lineup.people

    def on_left_right(self, step: int) -> Reply:
        return self.on_pick((self.selected + step) % len(self.people.names))

    def on_pick(self, seat: int) -> Reply:
        self.selected = seat
        return None

    def on_ok(self) -> Reply:
        return PickName(self.selected, self._next_game)

    def view(self) -> View:
        people, seat = self.people, self.selected
        title = _("Wizard {number} of {count}", number=seat + 1, count=len(people.names))
        return CarouselView(
            people.pictures[seat], display_names(people)[seat], _("Ⓞ rename    Ⓑ done"), title
        )


def give_name(next_game: NextGame, seat: int, name: str) -> Reply:
    """Closes the screen on which the name was chosen, once any question is answered."""
    lineup = next_game.lineup
    old_name, is_swap = lineup.players[seat].name, lineup.is_taken(name, seat)
    if not is_swap and next_game.score.must_ask(old_name, name):
        return WhoIsIt(next_game, seat, old_name, name)
    next_game.name(seat, name, is_same_player=False)
    return [CLOSE, ShowNotice(_("Names swapped")) if is_swap else None]


class WhoIsIt(ListScreen):
    """Asks whether a new name takes the wins of the old one."""

    guards_ok = "after ok"

    def __init__(self, next_game: NextGame, seat: int, old_name: str, name: str) -> None:
        def answer(is_same_player: bool) -> Reply:
            next_game.name(seat, name, is_same_player)
            return [CLOSE, CLOSE]

        self._question = _("{old} → {new}: who is it?", old=mark_name(old_name), new=mark_name(name))
        wins = next_game.score.wins_of(old_name)
        self._rows = [
            Row(_("The same player"), partial(answer, True), value=f"{wins}{CUP}"),
            Row(_("Somebody new"), partial(answer, False), value=f"0{CUP}"),
        ]

    def heading(self) -> str:
        return self._question

    def rows(self) -> Sequence[Row]:
        return self._rows


class PickName(ListScreen):
    title = N_("Choose a name")

    def __init__(self, seat: int, next_game: NextGame) -> None:
        self._seat, self._next_game = seat, next_game
        people = next_game.lineup.people
        default = WIZARDS[people.pictures[seat]]
        self._names = dict.fromkeys((*next_game.known_names, default, *people.names, *next_game.score.names))

    def rows(self) -> Sequence[Row]:
        spell = Row(_("Spell a new name"), lambda: [CLOSE, Spell(self._seat, self._next_game)], "pencil")
        choose = partial(give_name, self._next_game, self._seat)
        return [spell, *(Row(name, partial(choose, name)) for name in self._names)]


class Spell(Screen):
    hint = N_("Ⓞ types the letter")
    accepts_letters = True
    typed = ""
    keyboard = row = column = 0
    shifted = False
    # Whether the simulator's keyboard is in use. Its A and B are letters here.
    is_typing = False

    def __init__(self, seat: int, next_game: NextGame) -> None:
        self._seat, self._next_game = seat, next_game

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
        """The cursor goes to ✓, so that Enter finishes the name. No letter at all only changes the hint."""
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
        name = clean_name(self.typed)
        if self._next_game.lineup.is_taken(name, self._seat):
            return Refusal(_("That name is taken"))
        return give_name(self._next_game, self._seat, name)

    def on_b(self) -> Reply:
        if not self.typed:
            return CLOSE
        self.typed = self.typed[:-1]
        return None

    def view(self) -> View:
        letters = [[self._key(row, column) for column in range(_COLUMNS)] for row in range(_ROWS)]
        picture = self._next_game.lineup.people.pictures[self._seat]
        return KeyboardView(picture, self.typed, letters, (self.row, self.column), self._keys())

    def _keys(self) -> str:
        if not self.is_typing:
            return _("Ⓞ type  Ⓐ done  Ⓑ erase") if self.typed else _("Ⓞ type  Ⓐ done  Ⓑ back")
        if not self.typed:
            return _("Type a name    ⌫ back")
        is_on_done = self._key(self.row, self.column) == DONE
        return _("Enter done    ⌫ erase") if is_on_done else _("Enter type    ⌫ erase")
