"""What the demo and `simulate` need from a game that bots can play with virtual cards."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Protocol

from wizardtable.engine.dealt import Dealer, Step
from wizardtable.firmware.bots.presses import BotPress
from wizardtable.firmware.play.lineup import DEFAULT_NAMES
from wizardtable.firmware.play.people import PICTURES, People
from wizardtable.hardware.boards import Board

# How long a bot's tap is down and then up, in milliseconds. It ends before a hold would repeat.
BUTTON_DOWN, BUTTON_UP = 200, 100
# Reading time, in milliseconds. Even the shortest step outlasts the guard on OK and the slap window.
_GLANCE, _PER_LETTER, _PER_LETTER_OF_A_REASON = 1000, 45, 20


class DemoPlan(NamedTuple):
    """One game for the bots to play. Three players are the fewest that can show every rule."""

    game: str
    seed: int
    players: int = 3
    # Answers for set-up. They override the game's defaults for the demo, which keep it short.
    answers: Mapping[str, int] = {}

    @property
    def people(self) -> People:
        """The bots, with default names, on chairs spread evenly round the table."""
        chairs = tuple(int((seat + 0.5) * len(PICTURES) / self.players) + 1 for seat in range(self.players))
        return People(tuple(DEFAULT_NAMES[chair - 1] for chair in chairs), chairs)

    @property
    def names(self) -> Sequence[str]:
        return self.people.names

    @property
    def first(self) -> int:
        return self.seed % self.players


class DemoStep(NamedTuple):
    """One step of the demo. It is timed on the device's clock, so no speed or pause can change the game."""

    # The cards on view; None before the deal.
    step: Step | None
    sentence: str
    press: BotPress | None = None
    # Milliseconds on top of the time that reading takes.
    extra: int = 0

    @property
    def milliseconds(self) -> int:
        if self.press is None:
            return _GLANCE + _PER_LETTER * len(self.sentence) + self.extra
        tapping = (self.press.times - 1) * (BUTTON_DOWN + BUTTON_UP) + self.press.hold
        return tapping + _GLANCE + _PER_LETTER_OF_A_REASON * len(self.press.why)


def with_presses(step: Step, sentence: str, entry: Iterable[BotPress] = ()) -> list[DemoStep]:
    """A step that shows the cards, and then one for each press that enters them."""
    return [DemoStep(step, sentence, press) for press in (None, *entry)]


class SimulationSetup(NamedTuple):
    """The dealer that `simulate` runs, and how the report describes its settings."""

    dealer: Dealer
    json: Mapping[str, Any]
    # Follows the number of players in the heading.
    subtitle: str = ""
    # Lines under the heading.
    remarks: Sequence[str] = ()
    # Follows each seat's name.
    seats: Mapping[int, str] = {}


class BotGame(Protocol):
    """A game's side of the demo and of `simulate`."""

    # The demo shows the goal during set-up, and the rules after the deal. Both are marked with `N_`.
    goal: str
    rules: Sequence[str]
    # The folder with NAME.js and NAME.css, which draw what `cards` returns.
    static: Path
    # For `simulate`: each flag's help, flags that print a file, and a format for each of an Outcome's counts.
    flags: ClassVar[Mapping[str, str]]
    printouts: ClassVar[Mapping[str, tuple[str, Path]]] = {}
    counts: ClassVar[Mapping[str, str]]

    def setup_answers(self, plan: DemoPlan) -> Mapping[str, tuple[int | str, str]]:
        """For each question of set-up, the answer and the words for it."""

    def dealer(self, plan: DemoPlan) -> Dealer: ...

    def demo_score(self, plan: DemoPlan) -> tuple[int, ...]:
        """Rates a deal by how many rules it shows, and how soon. The demo plays the highest."""

    def narrate(self, step: Step) -> str:
        """Explains what happened in the step and why, in words for a child."""

    def demo_steps(self, plan: DemoPlan, board: Board, elapsed: Callable[[], int]) -> Iterator[DemoStep]:
        """Yields the steps from the first turn to the winner. `elapsed()` is the game's milliseconds."""

    def cards(self, step: Step) -> dict[str, Any]:
        """The cards on view, as JSON, with a dict for each seat under "wizards"."""

    def simulation_setup(self, names: Sequence[str], flags: Mapping[str, str]) -> SimulationSetup:
        """Builds the set-up from the flags that the user gave. Raises UserError or IllegalMove."""
