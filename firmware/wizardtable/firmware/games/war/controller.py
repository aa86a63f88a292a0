"""The state of a game of War that outlives its screens: the clock, the selection, and slaps that may tie."""

from collections.abc import Iterator, Sequence
from typing import cast

from wizardtable.engine.rules import UNDO, Move
from wizardtable.engine.war import War
from wizardtable.firmware.games.war import tunes
from wizardtable.firmware.games.war.clock import MAX_TIME, GameClock
from wizardtable.firmware.games.war.events import events_of
from wizardtable.firmware.games.war.slaps import Slaps
from wizardtable.firmware.games.war.words import RUNNING_OUT, describe, what_each_lays
from wizardtable.firmware.play.current_game import CurrentGame
from wizardtable.firmware.play.options import PlayOptions
from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.storage.notes import CLOCK
from wizardtable.firmware.timing import LONG_NOTICE, MINUTE, SECOND, SLAP_WINDOW, Timer
from wizardtable.firmware.translation import N_, _
from wizardtable.firmware.ui.actions import PlayMoves, PlayTune, SaveNote, ShowMoments, ShowNotice
from wizardtable.firmware.ui.announcements import announcements
from wizardtable.firmware.ui.game import Extras, Game, GameController
from wizardtable.firmware.ui.screen import Refusal, Reply, Screen, chair_of

BATTLES = ("win", "tie", "cards")
# The clock pauses after this long without a press, since the players have probably left the table.
IDLE_WHILE_COUNTING, IDLE_AT_MOST = MINUTE, 6 * 60 * MINUTE
EXTRA_TIME = 5 * MINUTE
SAVE_EVERY_SECONDS = 3
# The note that holds the time limit, in seconds.
LIMIT = "limit"
MISSED_A_BATTLE, NOT_IN_TIE = N_("Not out?\nTry Recount"), N_("Not in this tie")


class BaseWarController(GameController):
    """Keeps War's clock, pointer and slaps. The screens import this, so the subclass makes the screens."""

    _slaps: Slaps | None = None
    # Time is up, but the battle on the table is still to be entered.
    last_battle = False
    # The clock from before "five more minutes", until the next move. B puts it back.
    _before_extra: GameClock | None = None
    # Whether a screen with `pauses_clock` has stopped the clock.
    _paused_by_screen = False
    _is_covered = False

    def __init__(
        self, game: Game, current_game: CurrentGame, ui_clock: UiClock, options: PlayOptions
    ) -> None:
        super().__init__(game, current_game, ui_clock, options)
        state = self.state
        limit = min(self._noted_limit, MAX_TIME) if state.minutes else 0
        noted_played = min(current_game.number_note(CLOCK) * SECOND, limit or MAX_TIME)
        played = limit if state.time_called else noted_played
        self.clock = GameClock(limit, played, ui_clock.now, running=False)
        if not current_game.resumed and state.phase != "over":
            self.clock = self.clock.started(ui_clock.now)
        self.is_counting = current_game.match.setup.options["mode"] == "count"
        self.selected = min(state.contenders, default=0)
        # With chairs, a slap hides the pointer, so that a stray OK gives nobody a battle. So does a restart.
        has_slapped = current_game.resumed and options.has_seats and state.battles > 0
        self.is_pointer_hidden = has_slapped and bool(current_game.people.chairs)
        self._battles_in_time = state.battles
        # Whether "One minute left!" has been shown.
        self._warned = self.in_last_minute

    @property
    def state(self) -> War:
        return cast(War, self.current_game.match.state)

    @property
    def _noted_limit(self) -> int:
        return self.current_game.number_note(LIMIT, self.state.minutes * 60) * SECOND

    @property
    def in_last_minute(self) -> bool:
        return bool(self.clock.limit) and self.clock.seconds(self.ui_clock.now) <= 60

    @property
    def has_had_last_battle(self) -> bool:
        """Whether a battle has been won since time ran out."""
        return self.is_counting and self.clock.is_up and self.state.battles > self._battles_in_time

    def slap(self, seat: int) -> Reply:
        """Replies to a first slap with a win. `intercept` turns that into a tie if others follow."""
        if seat not in self.state.playing:
            return Refusal(_(MISSED_A_BATTLE))
        if seat not in self.state.contenders:
            return Refusal(_(NOT_IN_TIE))
        now = self.ui_clock.now
        earlier_wins = self._slaps.wins_to_tie_with(seat, now) if self._slaps else ()
        self._slaps = Slaps(self.state, self.selected, (seat,), now, earlier_wins)
        self.is_pointer_hidden = bool(self.current_game.people.chairs)
        return self._slaps.move

    @property
    def offers_tie(self) -> bool:
        return bool(self._slaps and self._slaps.earlier_wins)

    def accept_tie(self) -> Reply:
        """Replaces the wins that came in quick succession with one tie."""
        assert self._slaps
        wins = (self._slaps, *self._slaps.earlier_wins)
        self.selected = wins[-1].selected
        tie = Move("tie", tuple(sorted(win.seats[0] for win in wins)))
        return PlayMoves((*[UNDO] * len(wins), tie))

    def intercept(self, button: str) -> Reply:
        if button == "b" and self._before_extra and not self._is_covered:
            self.clock, self._before_extra, self._warned = self._before_extra, None, True
            return ShowNotice(_("Undone:\n{step}", step=_("five more minutes")))
        if button.startswith("seat") and (slaps := self._open_slaps):
            return self._add_slap(slaps, chair_of(button))
        if button == "a":
            self._slaps = None
        return None

    @property
    def _open_slaps(self) -> Slaps | None:
        """The latest slaps, while another could still join them."""
        slaps = self._slaps
        return slaps if slaps and self.ui_clock.now - slaps.last_at <= SLAP_WINDOW else None

    def _add_slap(self, slaps: Slaps, chair: int) -> Reply:
        """Replaces the win or tie that the slaps so far made with a tie that includes this player."""
        self._slaps = slaps = slaps._replace(last_at=self.ui_clock.now)
        seat = self.current_game.people.seat_at(chair)
        if seat is not None and seat not in slaps.before.playing:
            return ShowNotice(_(MISSED_A_BATTLE), seat=seat)
        if seat is None or seat in slaps.seats:
            return []
        if seat not in slaps.before.contenders:
            return ShowNotice(_(NOT_IN_TIE), seat=seat)
        self.selected = slaps.selected
        self._slaps = slaps.with_seat(seat)
        return PlayMoves((UNDO, self._slaps.move))

    def after_move(self, move: Move) -> Reply:
        state, now, last = self.state, self.ui_clock.now, self.current_game.match.last
        self.last_battle, self._before_extra = False, None
        slaps = self._slaps
        was_slapped = slaps and last and last.before is slaps.before and move == slaps.move
        if not was_slapped:
            self._slaps = None
        if state.contenders and self.selected not in state.contenders:
            self.selected = state.contenders[0]
        if state.phase == "over":
            self.clock = self.clock.stopped(now)
        elif move.word in BATTLES:
            self.clock = self.clock.started(now)
        if last is None or move == UNDO:
            return None
        if move.word == "leave" and state.phase != "over":
            return ShowNotice(_("Put their cards away"), LONG_NOTICE)
        people = self.current_game.people
        # A redo shows a notice instead of a big moment.
        if move == last.move and (moments := announcements(people, events_of(last), RUNNING_OUT)):
            return ShowMoments(moments)
        return PlayTune(tunes.tune_for(last)) if state.phase == "over" or move.word in BATTLES else None

    def pause_or_resume(self) -> Reply:
        if self.clock.is_up:
            return Refusal(_("Time is up"))
        now = self.ui_clock.now
        self.clock = self.clock.stopped(now) if self.clock.running else self.clock.started(now)
        return None

    def add_time(self) -> Reply:
        self._before_extra, self._slaps = self.clock, None
        limit = min(self.clock.limit + EXTRA_TIME, MAX_TIME)
        self.clock = self.clock._replace(limit=limit).started(self.ui_clock.now)
        self._warned = False
        return None

    @property
    def _stops_at(self) -> int:
        idle = IDLE_WHILE_COUNTING if self.is_counting else IDLE_AT_MOST
        return min(self.clock.runs_out_at, max(self.ui_clock.pressed_at, self.clock.since) + idle)

    def timers(self) -> Iterator[Timer]:
        now = self.ui_clock.now
        if self.clock.running:
            yield Timer(self.clock.next_second(now))
            yield Timer(self._stops_at, self._stop_clock)
        if slaps := self._open_slaps:
            yield Timer(slaps.last_at + SLAP_WINDOW + 1)
        if not self._warned and self.in_last_minute:
            yield Timer(now, self._warn)
        if self.clock.limit != self._noted_limit:
            yield Timer(now, lambda: SaveNote(LIMIT, self.clock.limit // SECOND))
        played = self.clock.elapsed(now) // SECOND
        save_every = SAVE_EVERY_SECONDS if self.clock.running else 1
        if abs(played - self.current_game.number_note(CLOCK)) >= save_every:
            yield Timer(now, lambda: SaveNote(CLOCK, played))

    def _stop_clock(self) -> Reply:
        self.clock = self.clock.stopped(self._stops_at)
        if not self.clock.is_up:
            return None
        self._warned, self._before_extra, self._battles_in_time = True, None, self.state.battles
        return [PlayTune(tunes.TIME_UP), ShowNotice(_("Time is up") if self._is_covered else "", LONG_NOTICE)]

    def _warn(self) -> Reply:
        self._warned = True
        return [PlayTune(tunes.ONE_MINUTE), ShowNotice(_("One minute left!"))]

    def after_reply(self, overlays: Sequence[Screen]) -> None:
        self._is_covered, should_pause = bool(overlays), any(screen.pauses_clock for screen in overlays)
        if should_pause and self.clock.running:
            self.clock = self.clock.stopped(self.ui_clock.now)
            self._paused_by_screen = True
        elif self._paused_by_screen and not should_pause:
            self.clock = self.clock.started(self.ui_clock.now)
            self._paused_by_screen = False
        self.ui_clock.busy_until = self._stops_at if self.clock.running else self.clock.since

    def extras(self) -> Extras:
        clock, state = self.clock, self.state
        face = {"text": clock.face(self.ui_clock.now), "running": clock.running, "up": clock.is_up}
        face |= {"last_minute": self.in_last_minute, "counts_down": bool(clock.limit)}
        emblem = "pot" if state.pot else "cards"
        extras = Extras(may_change=self._open_slaps is not None)
        if state.phase == "over":
            return extras
        extras |= Extras(emblem=(emblem, state.pot or None), sentence=describe(state), clock=face)
        if self.in_last_minute:
            extras["alarm"] = _("Time is up!") if clock.is_up else _("One minute left!")
        if state.phase != "battle":
            lays = what_each_lays(state)
            extras["remarks"] = {
                seat: (lays.get(seat, _("tied!")), "cards", True) for seat in state.contenders
            }
        elif clock.is_up:
            extras["sentence"] = _("Time is up!")
        elif not self.is_counting:
            extras["sentence"] = _("Battle on!") if clock.running else _("Taking a break.")
        return extras
