"""Wizard's War between the screens: its clock, the slaps that make a tie, and the selection."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from wizardtable.engine.match import Played
from wizardtable.engine.rules import UNDO, Move
from wizardtable.engine.war import War
from wizardtable.firmware.games.war import tunes
from wizardtable.firmware.games.war.clock import MAX_TIME, GameClock
from wizardtable.firmware.play.current_game import CurrentGame
from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.timing import LONG_NOTICE, MINUTE, NEVER, SECOND, SLAP_WINDOW
from wizardtable.firmware.ui.actions import PlayMoves, PlayTune, SaveNote, ShowNotice
from wizardtable.firmware.ui.game import Extras, Game, GameController
from wizardtable.firmware.ui.revertible import RevertibleField
from wizardtable.firmware.ui.screen import Refusal, Reply, Screen, chair_of
from wizardtable.hardware.boards import Board

BATTLES = ("win", "tie", "cards")
# With no press for this long, the players have left the table. A clock with no limit stops in the end too.
IDLE_WHILE_COUNTING, IDLE_AT_MOST = MINUTE, 6 * 60 * MINUTE
EXTRA_TIME = 5 * MINUTE
SAVE_EVERY_SECONDS = 3
# Notes, both in seconds.
PLAYED, LIMIT = "clock", "limit"
SELECTED = "selected"
MISSED_A_BATTLE = "Not out?\nTry Recount"


class Slaps(NamedTuple):
    """Seat presses that count as one event, with the game and selection from before the first."""

    before: War
    selected: int
    seats: tuple[int, ...]
    last_at: int

    @property
    def move(self) -> Move:
        return Move("tie" if len(self.seats) > 1 else "win", self.seats)


class BaseWarController(GameController):
    """What War's screens share. It knows none of them: `WarController` picks the screen."""

    clock = RevertibleField(GameClock(0, 0, 0, running=False))
    selected = RevertibleField(0)
    _slaps = RevertibleField[Slaps | None](None)
    _warned = RevertibleField(False)
    # Time is up, but the battle on the table is still to be entered.
    last_battle = RevertibleField(False)
    # The clock as it was, straight after five more minutes; and whether set-up or Power off has stopped it.
    _before_extra = RevertibleField[GameClock | None](None)
    _interrupted = RevertibleField(False)

    def __init__(self, game: Game, current_game: CurrentGame, ui_clock: UiClock, board: Board) -> None:
        super().__init__(game, current_game, ui_clock, board)
        state = self.state
        limit = min(self._noted_limit, MAX_TIME) if state.minutes else 0
        played = limit if state.time_called else min(current_game.number(PLAYED) * SECOND, limit or MAX_TIME)
        self.clock = GameClock(limit, played, ui_clock.now, running=False)
        if not current_game.resumed and state.phase != "over":
            self.clock = self.clock.started(ui_clock.now)
        self.is_counting = current_game.match.setup.options["mode"] == "count"
        noted = current_game.number(SELECTED)
        self.selected = noted if noted in state.contenders else min(state.contenders, default=0)
        self._warned = self.in_last_minute

    @property
    def state(self) -> War:
        return cast(War, self.current_game.match.state)

    @property
    def _noted_limit(self) -> int:
        return self.current_game.number(LIMIT, self.state.minutes * 60) * SECOND

    @property
    def in_last_minute(self) -> bool:
        return bool(self.clock.limit) and self.clock.seconds(self.ui_clock.now) <= 60

    def slap(self, seat: int) -> Reply:
        """The first slap shows as a win at once; `intercept` turns it into a tie if others follow."""
        if seat not in self.state.playing:
            return Refusal(MISSED_A_BATTLE)
        if seat not in self.state.contenders:
            return Refusal("Not in this tie")
        self._slaps = Slaps(self.state, self.selected, (seat,), self.ui_clock.now)
        return self._slaps.move

    def intercept(self, button: str) -> Reply:
        before_extra, self._before_extra = self._before_extra, None
        if button == "b" and before_extra:
            self.clock, self._warned = before_extra, True
            return ShowNotice("Undone:\nfive more minutes")
        if button == "a":
            self._slaps = None
        slaps, now = self._slaps, self.ui_clock.now
        if slaps is None or not button.startswith("seat") or now - slaps.last_at > SLAP_WINDOW:
            return None
        seat, self._slaps = self.current_game.people.seat_at(chair_of(button)), slaps._replace(last_at=now)
        if seat is None or seat not in slaps.before.contenders or seat in slaps.seats:
            return [] if seat is None or seat in slaps.before.playing else ShowNotice(MISSED_A_BATTLE)
        self.selected = slaps.selected
        self._slaps = slaps._replace(seats=tuple(sorted((*slaps.seats, seat))), last_at=now)
        return PlayMoves((UNDO, self._slaps.move))

    def moved(self, move: Move) -> Reply:
        state, now, last = self.state, self.ui_clock.now, self.current_game.match.last
        self.last_battle = False
        if self._slaps and not (last and last.before is self._slaps.before and move == self._slaps.move):
            self._slaps = None
        if state.contenders and self.selected not in state.contenders:
            self.selected = state.contenders[0]
        if state.phase == "over":
            self.clock = self.clock.stopped(now)
        elif move.word in BATTLES:
            self.clock = self.clock.started(now)
        is_allowed = move != UNDO and (state.phase == "over" or move.word in BATTLES)
        return PlayTune(tunes.tune_for(cast(Played, last))) if is_allowed else None

    def pause_or_resume(self) -> Reply:
        if self.clock.is_up:
            return Refusal("Time is up")
        self.clock = (self.clock.stopped if self.clock.running else self.clock.started)(self.ui_clock.now)
        return None

    def add_time(self) -> Reply:
        limit, self._before_extra = min(self.clock.limit + EXTRA_TIME, MAX_TIME), self.clock
        self.clock, self._warned = self.clock._replace(limit=limit).started(self.ui_clock.now), False
        return None

    @property
    def _stops_at(self) -> int:
        idle = IDLE_WHILE_COUNTING if self.is_counting else IDLE_AT_MOST
        return min(self.clock.runs_out_at, max(self.ui_clock.pressed_at, self.clock.since) + idle)

    def tick(self, over: Sequence[Screen]) -> Reply:
        replies: list[Reply] = []
        if self.clock.running and self.ui_clock.now >= self._stops_at:
            self.clock = self.clock.stopped(self._stops_at)
            if self.clock.is_up:
                self._warned, self._before_extra = True, None
                replies += [PlayTune(tunes.TIME_UP), ShowNotice("Time is up" if over else "", LONG_NOTICE)]
        self._wait_for(any(screen.pauses_clock for screen in over))
        if not self._warned and self.in_last_minute:
            self._warned = True
            replies += [PlayTune(tunes.ONE_MINUTE), ShowNotice("One minute left!")]
        clock = self.clock
        if clock.limit != self._noted_limit:
            replies.append(SaveNote(LIMIT, clock.limit // SECOND))
        played = clock.elapsed(self.ui_clock.now) // SECOND
        if abs(played - self.current_game.number(PLAYED)) >= (SAVE_EVERY_SECONDS if clock.running else 1):
            replies.append(SaveNote(PLAYED, played))
        if self.selected != self.current_game.number(SELECTED):
            replies.append(SaveNote(SELECTED, self.selected))
        return replies or None

    def _wait_for(self, is_interrupted: bool) -> None:
        if is_interrupted and self.clock.running:
            self.clock, self._interrupted = self.clock.stopped(self.ui_clock.now), True
        elif self._interrupted and not is_interrupted:
            self.clock, self._interrupted = self.clock.started(self.ui_clock.now), False

    def wakes_at(self) -> int:
        return min(self.clock.next_second(self.ui_clock.now), self._stops_at) if self.clock.running else NEVER

    @property
    def busy_until(self) -> int:
        return self.ui_clock.now if self.clock.running else self.clock.since

    def extras(self) -> Extras:
        clock, state = self.clock, self.state
        face = {"text": clock.face(self.ui_clock.now), "running": clock.running, "up": clock.is_up}
        face |= {"last_minute": self.in_last_minute, "counts_down": bool(clock.limit)}
        emblem = "pot" if state.pot else "cards"
        extras = Extras(emblem=(emblem, state.pot), counting=self.is_counting, clock=face)
        if state.phase != "battle":
            extras["remarks"] = dict.fromkeys(state.contenders, ("tied!", "cards", True))
        elif clock.is_up:
            extras["sentence"] = "Time is up!"
        elif not self.is_counting:
            extras["sentence"] = "Battle on!" if clock.running else "Taking a break."
        return extras
