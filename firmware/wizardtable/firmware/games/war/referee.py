"""The referee: players enter their face-up cards, and it says who wins or goes on, and why."""

from wizardtable.engine.played import Played
from wizardtable.engine.rules import Move
from wizardtable.engine.war import CARDS, JESTER, RANKS, SUITS, WIZARD, judge
from wizardtable.firmware.games.war import words
from wizardtable.firmware.games.war.cards import card_name, verdict_on
from wizardtable.firmware.games.war.controller import BaseWarController
from wizardtable.firmware.games.war.entry import EntryScreen
from wizardtable.firmware.games.war.events import TookPot, events_of
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.actions import NO_FANFARE, Moment, ShowMoments
from wizardtable.firmware.ui.announcements import announcements
from wizardtable.firmware.ui.choices import Choice, hint, ups
from wizardtable.firmware.ui.guards import SLAPS_TOGETHER
from wizardtable.firmware.ui.screen import CLOSE, Refusal, Reply, Screen, back
from wizardtable.firmware.ui.views import BigNumber, VerdictView, View

UNSET = 0


def referee_choice(controller: BaseWarController) -> Choice:
    def open_referee() -> Reply:
        if controller.state.phase == "rps":
            return Refusal(_("No cards to judge"))
        return Referee(controller, controller.state.contenders)

    return Choice(_("Referee"), "a left", open_referee, "scales")


def _face(rank: int) -> str:
    return {UNSET: "?", JESTER: "*"}.get(rank) or CARDS[rank][0]


def _unusual(rank: int) -> str:
    """The name of a card that an ordinary deck lacks, since its letter may not be known."""
    return card_name(rank) if rank in (JESTER, WIZARD) else ""


class Referee(EntryScreen):
    """Takes each contender's card. In clock-only play some may stay unset, since their owners may be out."""

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        ranks = [UNSET, *RANKS[self.state.deck]]
        index = ranks.index(self.values[self.selected]) + step
        if is_repeat and not 0 < index < len(ranks):
            return Refusal()
        return self.enter(ranks[index % len(ranks)])

    def choices(self) -> list[Choice]:
        return [Choice(_("Judge"), "ok", self._judge, "scales", _("judge")), hint("left/right"), back()]

    def shortcuts(self) -> list[Choice]:
        """Each rank sets the selected player's card, and goes on to the next player."""
        ranks = [UNSET, *RANKS[self.state.deck]]
        now = ranks.index(self.values[self.selected])
        faces = [
            Choice(_face(rank), ups(index - now, "right"), detail=_unusual(rank), place="step")
            for index, rank in enumerate(ranks)
        ]
        return [*faces[1:], *faces[:1], *super().shortcuts()]

    def prompt(self) -> str:
        if all(self.values[seat] != UNSET for seat in self.seats):
            return _("Every card is set.")
        return _("Which card has {name}?", name=self.names[self.selected])

    def _judge(self) -> Reply:
        is_recorded = self.controller.is_counting or self.state.phase != "battle"
        seats = [seat for seat in self.seats if self.values[seat] != UNSET]
        ranks = tuple(self.values[seat] for seat in seats)
        if len(seats) < (len(self.seats) if is_recorded else 2):
            return Refusal(_("Set each card first"))
        if any(ranks.count(rank) > SUITS for rank in ranks):
            return Refusal(_("Only four of a kind exist"))
        tied = going_on = [seats[place] for place in judge(ranks)]
        move = Move("cards", numbers=ranks) if is_recorded else None
        moments: tuple[Moment, ...] = ()
        if move:
            after = self.state.apply(move)
            events = events_of(Played(move, self.state, after, None))
            going_on = [event.seat for event in events if isinstance(event, TookPot)] or [*after.contenders]
            moments = announcements(self.people, events, words.RUNNING_OUT)
        result = words.who_goes_on(self.names, going_on, [seat for seat in tied if seat not in going_on])
        pictures = [self.current_game.people.pictures[seat] for seat in going_on]
        verdict = VerdictView(verdict_on(ranks), pictures, result, _("It is counted.") if is_recorded else "")
        return [move, *(NO_FANFARE if moments else ()), CLOSE, Verdict(verdict, is_recorded, moments)]

    def view(self) -> View:
        rank = self.values[self.selected]
        number = BigNumber(_face(rank), _("Card?") if rank == UNSET else card_name(rank))
        return self.entries(list(map(_face, self.values)), number)


class Verdict(Screen):
    """Shows the verdict until a press, and then the battle's big `moments`.

    If it has none, A acts on the game too, and so do the directions after a recorded battle.
    """

    guards_ok = "after ok"

    def __init__(self, view: VerdictView, recorded: bool, moments: tuple[Moment, ...]) -> None:
        self._view, self._recorded, self._moments = view, recorded, moments

    def passes_through(self, button: str) -> bool:
        is_direction = button in ("up", "down", "left", "right")
        return not self._moments and (button == "a" or (self._recorded and is_direction))

    def press(self, button: str, is_repeat: bool = False) -> Reply:
        return [CLOSE, ShowMoments(self._moments), SLAPS_TOGETHER if button.startswith("seat") else None]

    def choices(self) -> list[Choice]:
        return [Choice(_("Go on"), "ok", hint=_("go on"))]

    def view(self) -> View:
        return self._view
