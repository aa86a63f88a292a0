"""Seats: anybody can sit down, move or leave."""

from collections.abc import Mapping

from wizardtable.firmware.play.people import EDGES
from wizardtable.firmware.screens.setup.form import Form
from wizardtable.firmware.timing import LONG_AGO, SLAP_WINDOW
from wizardtable.firmware.ui.revertible import RevertibleField
from wizardtable.firmware.ui.screen import CLOSE, Reply, Screen
from wizardtable.firmware.ui.views import Chairs, SeatsView, View
from wizardtable.firmware.ui.words import display_names


class Seats(Screen):
    """A person is known by the chair that they had when this opened, and a newcomer by none."""

    hint = "◀▶ walks, ▲ sits or lifts"
    cursor = RevertibleField(1)
    _came_from = RevertibleField[Mapping[int, int | None]]({})
    # Empty, or the one person who has been lifted.
    _lifted = RevertibleField[tuple[int | None, ...]](())
    _slapped_at = RevertibleField[Mapping[int, int]]({})

    def __init__(self, form: Form) -> None:
        self._form = form
        self._came_from = {chair: chair for chair in form.lineup.chairs}

    def on_left_right(self, step: int) -> Reply:
        self.cursor = (self.cursor - 1 + step) % len(EDGES) + 1
        return None

    def on_up_down(self, step: int, held: bool) -> Reply:
        return self.refuse() if held else self.on_slap(self.cursor)

    def on_slap(self, chair: int) -> Reply:
        form, seated, lifted = self._form, dict(self._came_from), self._lifted
        is_repeat = form.ui_clock.now - self._slapped_at.get(chair, LONG_AGO) <= SLAP_WINDOW
        self.cursor, self._slapped_at = chair, {**self._slapped_at, chair: form.ui_clock.now}
        if is_repeat:
            return None
        if not lifted and chair not in seated:
            if len(seated) == form.game.rules.players[-1]:
                return form.too_many_or_few()
            # A first seating is a roll call, and finds the names that the chairs remember.
            is_remembered = not form.lineup.chairs and chair not in seated.values()
            lifted = (chair if is_remembered else None,)
        # With somebody lifted already, the two change places.
        self._lifted = (seated.pop(chair),) if chair in seated else ()
        self._came_from = {**seated, chair: lifted[0]} if lifted else seated
        return None

    def on_ok(self) -> Reply:
        form = self._form
        if len(self._came_from) not in form.game.rules.players:
            return form.too_many_or_few()
        lineup, first = (
            form.lineup.seating(self._came_from),
            form.lineup.people.buttons[form.first % form.lineup.players],
        )
        origins = [self._came_from[chair] for chair in lineup.chairs]
        form.first, form.slapped = origins.index(first) if first in origins else 0, ()
        return [lineup, CLOSE]

    def view(self) -> View:
        lineup, chair = self._form.lineup, self.cursor
        keys = "◀▶ ▲ sit  Ⓞ done  Ⓑ back"
        if self._lifted:
            name = display_names(lineup.seating({chair: self._lifted[0]}).people)[0]
            words, keys = f"{name} is up.\nWhich chair?", "◀▶ ▲ sit  Ⓞ leave  Ⓑ back"
        elif chair in self._came_from:
            people = lineup.seating(self._came_from).people
            words, keys = (
                f"Seats\n{display_names(people)[people.chairs.index(chair)]}",
                keys.replace("sit", "lift"),
            )
        else:
            words = "Seats\nSlap to sit" if self._form.board.has_seats else "Seats\n▲ sits here"
        return SeatsView(Chairs(tuple(self._came_from), chair), words, keys)
