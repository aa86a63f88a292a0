"""Wizard's War for the demo and `simulate`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, ClassVar, cast

from wizardtable.engine.dealt import Dealer, Step, WarDealer, WarTable
from wizardtable.engine.rules import Move
from wizardtable.engine.text import cite, listed
from wizardtable.engine.war import RANKS, War
from wizardtable.firmware.bots.game import BotGame, DemoPlan, DemoStep, SimulationSetup, with_presses
from wizardtable.firmware.bots.presses import BotPress, button_of, have_buttons, more, pick, point, press
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.games.war.narration import narrate
from wizardtable.firmware.play.people import People
from wizardtable.firmware.timing import MINUTE, SECOND
from wizardtable.firmware.translation import N_, _, ngettext
from wizardtable.firmware.ui.words import list_of
from wizardtable.hardware.boards import Board

_DEMO_MINUTES = 2


class WarBotGame(BotGame):
    goal = N_("The wizards battle for each other’s cards. Win them all, or have the most when time is up!")
    rules = (
        N_("Everyone turns over their top card. The highest takes them all, to go under their pile."),
        N_("From low to high, the cards go 2 to 10, Jack, Queen, King, Ace, and then the Wizard!"),
    )
    narrate = staticmethod(narrate)
    static = Path(__file__).with_name("static")
    flags: ClassVar = {"deck": "52, 56 (default) or 60"}
    counts: ClassVar = {
        "ties": "Ties per game: {:.2f}",
        "first_battle_ties": "The first battle is a tie in {:.1%} of games.",
    }

    def setup_answers(self, plan: DemoPlan) -> Mapping[str, tuple[int | str, str]]:
        minutes = plan.answers.get("minutes", _DEMO_MINUTES)
        limit = ngettext("{count} minute", "{count} minutes", minutes)
        return {
            "mode": ("count", _("counting the cards")),
            "deck": (56, _("the usual 56 cards")),
            "minutes": (minutes, limit if minutes else _("no time limit")),
        }

    def dealer(self, plan: DemoPlan) -> Dealer:
        return WarDealer(plan.names)

    def demo_score(self, plan: DemoPlan) -> tuple[int, ...]:
        """Prefers a deal that opens with two plain battles, has a tie soon after, and two more later."""
        words = [move.word for move in WarDealer(plan.names, limit=15).play(plan.seed).moves]
        return "tie" not in words[:2], "tie" in words[:6], min(words.count("tie"), 3)

    def demo_steps(self, plan: DemoPlan, board: Board, elapsed: Callable[[], int]) -> Iterator[DemoStep]:
        limit, selected = plan.answers.get("minutes", _DEMO_MINUTES) * MINUTE, 0
        for step in islice(self.dealer(plan).walk(plan.seed), 1, None):
            before, move = cast(War, step.before), step.move
            if before.contenders and selected not in before.contenders:
                selected = before.contenders[0]
            demo_steps = with_presses(
                step, narrate(step), _enter(move, before, selected, plan.people, board) if move else ()
            )
            left = max(0, limit - elapsed())
            # Without seat buttons, a battle cannot be entered once time is up.
            if (
                limit
                and before.phase == "battle"
                and left <= sum(demo_step.milliseconds for demo_step in demo_steps)
            ):
                yield from _time_up(plan, before.battles, left)
                return
            yield from demo_steps
            if move and move.word == "win":
                selected = move.seats[0]

    def cards(self, step: Step) -> dict[str, Any]:
        table, best = cast(WarTable, step.table), step.move.seats if step.move else ()
        wizards = [
            {"face_up": table.face_up[seat], "face_down": table.face_down[seat], "active": seat in best}
            for seat in range(len(table.piles))
        ]
        return {"wizards": wizards, "pot": table.pot, "tie": bool(step.move and step.move.word == "tie")}

    def simulation_setup(self, names: Sequence[str], flags: Mapping[str, str]) -> SimulationSetup:
        deck = flags.get("deck", "56")
        if deck not in map(str, RANKS):
            raise UserError(f"--deck cannot be {cite(deck)}; for Wizard's War give {listed(RANKS)}")
        return SimulationSetup(WarDealer(names, int(deck)), {"deck": int(deck)}, f", {deck} cards")


def _enter(move: Move, before: War, selected: int, people: People, board: Board) -> Iterator[BotPress]:
    """Yields the presses that enter a win or a tie. `selected` is the seat that the device points at."""
    who = list_of(before.names[seat] for seat in move.seats)
    if have_buttons(board, people):
        why = _("{name} slaps, so the device counts the cards won.", name=who)
        if move.word == "tie":
            why = _("{names} slap together, which means a tie.", names=who)
        yield BotPress(tuple(button_of(people, seat) for seat in move.seats), why)
    elif move.word == "win":
        yield from pick(board, before.contenders, selected, move.seats[0], people)
        yield press("ok", _("OK gives the cards to {name}.", name=who))
    else:
        yield from (more(), press("up", _("Up is “Tie”.")))
        if len(before.contenders) > 2:
            yield from _mark_the_tied(move.seats, before)
            yield press("ok", _("OK starts the tie between {names}.", names=who))


def _mark_the_tied(tied: Sequence[int], state: War) -> Iterator[BotPress]:
    for last, seat in zip((state.contenders[0], *tied), tied, strict=False):
        yield from point(state.contenders, last, seat, state.names[seat])
        yield press("up", _("Up marks {name} as tied.", name=state.names[seat]))


def _time_up(plan: DemoPlan, battles: int, left: int) -> Iterator[DemoStep]:
    # Replays the same deal up to this battle, so that the dealer and not the device says who has won.
    stop, result = list(WarDealer(plan.names, limit=battles).walk(plan.seed))[-2:]
    counting = stop._replace(state=cast(War, stop.state)._replace(phase="battle", winners=()))
    if left:
        yield DemoStep(counting, _("Watch the clock!"), extra=max(0, left - SECOND))
    yield from with_presses(counting, narrate(stop), [press("ok", _("Time is up, so OK ends the game."))])
    yield from with_presses(result, narrate(result))


BOT_GAME = WarBotGame()
