"""The Seats screen, where anybody can sit down, move or leave."""

from collections.abc import Mapping

from wizardtable.firmware.play.lineup import Player
from wizardtable.firmware.play.people import EDGES, People
from wizardtable.firmware.screens.setup.form import Form
from wizardtable.firmware.timing import LONG_AGO
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.choices import Choice, cards, done, empty_chair, hint
from wizardtable.firmware.ui.screen import CLOSE, Refusal, Reply, Screen, back
from wizardtable.firmware.ui.views import Chairs, SeatsView, View
from wizardtable.firmware.ui.words import display_names

# A second slap at the same chair within this many milliseconds is taken for a bounce of the hand.
DOUBLE_SLAP = 700


class Seats(Screen):
    """Moves players between chairs. Each is known by the chair that they came from, a newcomer by None."""

    cursor = 1
    # Holds the one player who has got up and not yet sat down, or is empty.
    _lifted: tuple[int | None, ...] = ()

    def __init__(self, form: Form) -> None:
        self._form = form
        # For each taken chair, where its player came from.
        self._came_from: dict[int, int | None] = {chair: chair for chair in form.lineup.people.chairs}
        self._slapped_at: dict[int, int] = {}

    @property
    def seats_newcomers(self) -> bool:
        return True

    @property
    def seating(self) -> People:
        return self._people(self._came_from)

    def on_left_right(self, step: int) -> Reply:
        self.cursor = (self.cursor - 1 + step) % len(EDGES) + 1
        return None

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        return Refusal() if is_repeat else self.on_slap(self.cursor)

    def on_slap(self, chair: int) -> Reply:
        form, seated, lifted = self._form, dict(self._came_from), self._lifted
        is_double_slap = form.ui_clock.now - self._slapped_at.get(chair, LONG_AGO) <= DOUBLE_SLAP
        self.cursor, self._slapped_at[chair] = chair, form.ui_clock.now
        if is_double_slap:
            return None
        if not lifted and chair not in seated:
            if len(seated) == form.game.rules.players[-1]:
                return form.too_many_or_few()
            # If nobody had a chair before, whoever sits down is the player with that button.
            is_remembered = not form.lineup.has_chairs and chair not in seated.values()
            lifted = (chair if is_remembered else None,)
        # Whoever sat here gets up, and whoever was up sits down.
        self._lifted = (seated.pop(chair),) if chair in seated else ()
        self._came_from = {**seated, chair: lifted[0]} if lifted else seated
        return None

    def _finish(self) -> Reply:
        form = self._form
        if len(self._came_from) not in form.game.rules.players:
            return form.too_many_or_few()
        form.forget_presses()
        form.reseat(self._players(self._came_from))
        return CLOSE

    def _players(self, came_from: Mapping[int, int | None]) -> dict[int, Player | None]:
        players = self._form.lineup.by_chair
        return {chair: players.get(old) if old else None for chair, old in sorted(came_from.items())}

    def _people(self, came_from: Mapping[int, int | None]) -> People:
        lineup = self._form.lineup.seated(self._players(came_from), self._form.next_game.has_wins)
        return lineup._replace(has_chairs=True).people

    def _name_at_cursor(self, came_from: Mapping[int, int | None]) -> str:
        people = self._people(came_from)
        return display_names(people)[people.chairs.index(self.cursor)]

    def choices(self) -> list[Choice]:
        can_lift = self.cursor in self._came_from and not self._lifted
        finish = done(self._finish)
        if self._lifted:
            finish = finish._replace(label=_("{name} leaves", name=self._lifted_name), hint=_("sits out"))
        return [hint("left/right"), hint("up", _("lift") if can_lift else _("sit")), finish, back()]

    def shortcuts(self) -> list[Choice]:
        empty = [empty_chair(chair) for chair in EDGES if chair not in self._came_from]
        return [*cards(self.seating), *empty]

    @property
    def _lifted_name(self) -> str:
        return self._name_at_cursor({**self._came_from, self.cursor: self._lifted[0]})

    def prompt(self) -> str:
        return "" if self._lifted else _("Tap a wizard to move them, or an empty chair to sit down.")

    def view(self) -> View:
        if self._lifted:
            words = _("{name} got up.\nWhich chair?", name=self._lifted_name)
        elif self.cursor in self._came_from:
            words = _("Seats\n{name}", name=self._name_at_cursor(self._came_from))
        else:
            words = _("Seats\nSlap to sit") if self._form.options.has_seats else _("Seats\n▲ sits here")
        return SeatsView(Chairs(tuple(self._came_from), self.cursor), words)
