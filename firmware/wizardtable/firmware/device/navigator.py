"""The stack of screens. The bottom one is the game's own, and others, such as menus, open on top of it."""

import logging
import traceback
from collections.abc import Callable, Iterator
from functools import partial

from wizardtable.engine import IllegalMove
from wizardtable.engine.rules import Move
from wizardtable.firmware.device.feedback import Feedback
from wizardtable.firmware.drawing.scene import Scene
from wizardtable.firmware.games.registry import GAMES
from wizardtable.firmware.play.options import PlayOptions
from wizardtable.firmware.play.recorder import GameRecorder
from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.screens.play import BrokenScreen, GameOver, broken_view
from wizardtable.firmware.timing import LONG_AGO, LONG_NOTICE, SHORT_NOTICE, Timer
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.actions import PlayMoves, PlayTune, ReopenGame, SaveNote, ShowMoments, ShowNotice
from wizardtable.firmware.ui.choices import Choice, hints, main_hint
from wizardtable.firmware.ui.game import GameController
from wizardtable.firmware.ui.guards import MASHED_OK, Guard, Guards
from wizardtable.firmware.ui.layout.placing import lay_out, lay_out_moment, shows_hints, takes_turns
from wizardtable.firmware.ui.layout.viewport import Viewport
from wizardtable.firmware.ui.screen import (
    HOME,
    BackgroundJob,
    Destination,
    Refusal,
    Reply,
    Screen,
    back,
    chair_of,
)
from wizardtable.firmware.ui.views import View
from wizardtable.firmware.worker import RunInBackground

log = logging.getLogger(__name__)


class Navigator:
    """Makes every call to a screen, and carries out its reply. No exception from a screen gets past it."""

    def __init__(
        self,
        recorder: GameRecorder,
        ui_clock: UiClock,
        options: PlayOptions,
        screen_for: Callable[[Destination], Reply],
        run_in_background: RunInBackground,
    ) -> None:
        self._recorder = recorder
        self._ui_clock = ui_clock
        self._options = options
        self._screen_for = screen_for
        self._run_in_background = run_in_background
        self.feedback, self.guards = Feedback(ui_clock), Guards()
        self.stack: list[Screen] = []
        # That of the game in play, even while set-up is open for the next. None before the first game.
        self.controller: GameController | None = None
        # The game's revision that the bottom screen was made for.
        self._revision: int | None = None
        # A bottom screen that the players have not seen yet, since another covers it.
        self._unseen: Screen | None = None
        # Whether the view that was drawn last has words that wait, or take turns.
        self._takes_turns = False
        self._logged_faults: set[str] = set()

    def start(self, first: Screen | None = None) -> None:
        """Replaces all screens with this one, or else the game's own, or set-up if there is no game."""
        self.stack = [first] if first else []
        self._update_game_screen()
        if not self.stack:
            self._apply(Destination.NEW_GAME)

    @property
    def top(self) -> Screen:
        return self.stack[-1]

    @property
    def is_in_setup(self) -> bool:
        return any(screen.is_setup for screen in self.stack)

    def press(self, button: str, is_repeat: bool) -> bool:
        """Gives a press to the top screen, unless the game's controller takes it. False if it was refused."""
        self.feedback.show_notice()
        refusal = self.run(partial(self._reply_to, button, is_repeat), button == "ok", after_fault=HOME)
        if refusal and not is_repeat:
            self.refuse(refusal, button)
        return refusal is None

    def refuse(self, refusal: Refusal, button: str = "") -> None:
        """Shows why a press did nothing, or else what would work. After a slap, it is for that player."""
        seat = self.top.people.seat_at(chair_of(button)) if button.startswith("seat") else None
        words = refusal.words or main_hint(self.choices())
        self.feedback.show_notice(words, SHORT_NOTICE, seat, refusal.is_hint or not refusal.words)

    def choices(self, with_shortcuts: bool = False) -> list[Choice]:
        """The top screen's choices. If it cannot give them, there is still a way out."""
        try:
            return self.top.choices() + (self.top.shortcuts() if with_shortcuts else [])
        except Exception as fault:
            self._log_once(fault)
            if len(self.stack) > 1 or not self.controller:
                return [back()]
            self.stack[:] = [BrokenScreen(self.controller)]
            return self.top.choices()

    def view(self) -> View:
        try:
            return self.top.view()
        except Exception as fault:
            self._log_once(fault)
            return broken_view()

    def _reply_to(self, button: str, is_repeat: bool) -> Reply:
        if self.controller and (reply := self.controller.intercept(button)) is not None:
            return reply
        if moments := self.feedback.moments:
            if moments[0].slap_guard and button.startswith("seat") and len(self.stack) == 1:
                self.feedback.next_moment()
                return moments[0].slap_guard
            self.feedback.show_moments()
        if self.top.passes_through(button):
            self._apply(Destination.CLOSE)
        return self.top.press(button, is_repeat)

    def timers(self) -> Iterator[Timer]:
        """Those of the feedback, the game and the top screen. Firing one carries out its reply."""
        yield from self.feedback.timers()
        try:
            yield from map(self._with_reply, self.controller.timers() if self.controller else ())
            yield from map(self._with_reply, self.top.timers())
        except Exception as fault:
            self._log_once(fault)
        if self._takes_turns:
            yield Timer(self._ui_clock.next_turn_at)

    def _with_reply(self, timer: Timer) -> Timer:
        return Timer(timer.at, partial(self.run, timer.action)) if timer.action else timer

    def scene(self, viewport: Viewport) -> Scene:
        """The top screen's view, laid out. A big moment covers only the game's own screen."""
        feedback = self.feedback
        try:
            view = self.view()
            self._takes_turns = takes_turns(view, viewport)
            if feedback.moments and len(self.stack) == 1:
                return lay_out_moment(feedback.moments[0].view, feedback.frame, view, viewport)
            named = hints(self.choices()) if shows_hints(view, viewport) else ()
            return lay_out(view, named, viewport, feedback.notice)
        except Exception as fault:
            self._log_once(fault)
            return lay_out(broken_view(), hints([back()]), viewport)

    def run(
        self, get_reply: Callable[[], Reply], after_ok: bool = False, after_fault: Reply = None
    ) -> Refusal | None:
        """Calls `get_reply`, and carries out what it returns. An illegal move or an exception is refused."""
        refusal = None
        try:
            reply = get_reply()
            if isinstance(reply, Refusal):
                refusal = reply
            else:
                self._apply(reply)
        except IllegalMove:
            refusal = Refusal()
        except Exception as fault:
            self._log_once(fault)
            self._apply(after_fault)
            refusal = Refusal(_("Oops! The game is safe"))
        self._update_game_screen()
        self._guard_ok(after_ok and not refusal)
        return refusal

    def _guard_ok(self, after_ok: bool) -> None:
        is_new = self.top is self._unseen
        if is_new:
            self._unseen = None
        if (after_ok and self.top.guards_ok != "never") or (is_new and self.top.guards_ok == "always"):
            self._apply(MASHED_OK)

    def _update_game_screen(self) -> None:
        """Replaces the controller if another game is in play, and the bottom screen if the game has moved."""
        if (current_game := self._recorder.current_game) is None:
            return
        if self.controller is None or self.controller.current_game is not current_game:
            game = GAMES[current_game.match.rules.name]
            self.controller = game.controller(game, current_game, self._ui_clock, self._options)
            self._revision, self._ui_clock.busy_until = None, LONG_AGO
            self.feedback.show_moments()
        has_moved, self._revision = current_game.revision != self._revision, current_game.revision
        try:
            self.controller.after_reply(self.stack[1:])
            is_over = current_game.match.state.phase == "over"
            screen = GameOver(self.controller) if is_over else self.controller.screen()
            if has_moved or type(self.stack[0]) is not type(screen):
                # The players have seen the screen that a start or an undo goes back to.
                is_known = not self.stack or (has_moved and current_game.follows_undo)
                self.stack[:1], self._unseen = [screen], None if is_known else screen
        except Exception as fault:
            self._log_once(fault)
            self.stack[:1] = [BrokenScreen(self.controller)]

    def _apply(self, reply: Reply) -> None:
        match reply:
            case None:
                pass
            case list():
                for part in reply:
                    self._apply(part)
            case Move():
                self._play(PlayMoves((reply,)))
            case PlayMoves():
                self._play(reply)
            case SaveNote(key, value):
                self._recorder.save_note(key, value)
            case ReopenGame(stored, match):
                self.feedback.show_notice(self._recorder.open(stored, match), LONG_NOTICE)
            case PlayTune(tune):
                self.feedback.queue_tune(tune)
            case ShowMoments(moments):
                self.feedback.show_moments(moments)
            case ShowNotice(text, duration, seat):
                self.feedback.show_notice(text, duration, seat)
            case Refusal():
                self.refuse(reply)
            case Guard():
                self.guards.start(reply, self._ui_clock.now)
            case Destination.HOME:
                del self.stack[1:]
            case Destination.CLOSE:
                self.stack = self.stack[:-1] or self.stack
            case Destination():
                self._apply(self._screen_for(reply))
            case Screen():
                self.stack.append(reply)
                self._apply(reply.on_open())
            case BackgroundJob(work, on_done, is_urgent):
                self._run_in_background(work, partial(self._finish_job, self.top, on_done), is_urgent)

    def _play(self, reply: PlayMoves) -> None:
        assert self.controller
        self._recorder.play(*reply)
        self.feedback.show_moments()
        self._apply(self.controller.after_move(reply.moves[-1]))

    def _finish_job(self, started_by: Screen, on_done: Callable[[object], Reply], result: object) -> None:
        reply, is_on_top = on_done(result), started_by is self.top
        if is_on_top or isinstance(reply, ShowNotice):
            # An OK started the job, so this is like an OK that leads straight to the new screen.
            self.run(lambda: reply, after_ok=is_on_top)

    def _log_once(self, fault: Exception) -> None:
        frame, line = list(traceback.walk_tb(fault.__traceback__))[-1]
        where = f"{type(fault).__name__} in {frame.f_code.co_qualname}, line {line}"
        if where not in self._logged_faults:
            self._logged_faults.add(where)
            log.error("%s. The game is kept, and this is logged only once.", where, exc_info=fault)
