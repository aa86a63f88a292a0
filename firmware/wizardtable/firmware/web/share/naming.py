"""Names typed on a page: for the game in play, or for the next one."""

import asyncio
from concurrent.futures import Future
from typing import NamedTuple

from wizardtable.engine.errors import IllegalName
from wizardtable.engine.names import MAX_NAME_LENGTH, check_distinct, clean_name
from wizardtable.firmware.device.daemon import Daemon
from wizardtable.firmware.play.current_game import CurrentGame
from wizardtable.firmware.translation import N_, _
from wizardtable.firmware.web.server.channel import Message
from wizardtable.firmware.web.server.limits import Rate, TokenBucket
from wizardtable.firmware.web.share.captions import same_player_question
from wizardtable.firmware.web.share.standings import controller_on_show, seated

# For all pages together. A new name in a game replays it, on the main thread.
NAMES_IN_SETUP = Rate(at_once=20, per_second=1)
NAMES_IN_GAME = Rate(at_once=7, per_second=1 / 20)
_DONE: Message = {"problem": ""}
_WHY_NOT = {
    "length": N_("A name has 1 to {count} characters."),
    "quote": N_("A name cannot hold a double quote; leave it out."),
    "unreadable": N_("That name holds an unreadable character; type it again."),
    "taken": N_("Somebody else has that name; give each a different one."),
}


class NameRequest(NamedTuple):
    """A name for a chair, with the game that the page was showing when its box opened."""

    chair: int
    name: str
    game_id: int
    is_for_next: bool
    # The answer to "Is it the same player?", or None if that has not been asked.
    is_same_player: bool | None = None


class Naming:
    def __init__(self, daemon: Daemon) -> None:
        self._daemon = daemon
        self._in_setup = TokenBucket(NAMES_IN_SETUP)
        self._in_game = TokenBucket(NAMES_IN_GAME)

    async def ask(self, request: NameRequest) -> Message:
        """Hands the name to the main thread. The answer has a `problem`, which may be "", or a `question`."""
        answer: Future[Message] = Future()

        def on_main_thread() -> None:
            if answer.set_running_or_notify_cancel():
                outcome: Message = {"problem": _("That did not work. Try again.")}
                try:
                    outcome = self._name(request)
                except IllegalName as error:
                    outcome = {"problem": _(_WHY_NOT[error.why], count=MAX_NAME_LENGTH)}
                finally:
                    answer.set_result(outcome)

        self._daemon.post(on_main_thread)
        return await asyncio.wrap_future(answer)

    def _name(self, request: NameRequest) -> Message:
        daemon, name, game = self._daemon, clean_name(request.name), self._game_to_rename(request)
        if game is None and controller_on_show(daemon):
            daemon.next_game.begin(in_series=True)
        people = game.people if game else daemon.next_game.lineup.people
        # In set-up, pages show people where the panel does, which the lineup learns only at OK.
        shown = seated(daemon) if game is None and daemon.navigator.is_in_setup else people
        if (shown_seat := shown.seat_at(request.chair)) is None:
            return {"problem": _("Nobody sits there now.")}
        if (old_name := shown.names[shown_seat]) not in people.names:
            return {"problem": _("Wait until everybody has sat down. Then try again.")}
        seat, score = people.names.index(old_name), game.score if game else daemon.next_game.score
        if game and name == old_name:
            return _DONE
        check_distinct([*people.names[:seat], *people.names[seat + 1 :], name])
        must_ask, is_same_player = score.must_ask(old_name, name), bool(request.is_same_player)
        if must_ask and request.is_same_player is None:
            return {"problem": "", "question": same_player_question(old_name, name, score.wins_of(old_name))}
        limit = self._in_game if game or (must_ask and is_same_player) else self._in_setup
        if limit.is_spent:
            return {"problem": _("That is a lot of new names. Wait a little, then try again.")}
        (daemon.next_game.rename_in_game if game else daemon.next_game.name)(seat, name, is_same_player)
        limit.take()
        return _DONE

    def _game_to_rename(self, request: NameRequest) -> CurrentGame | None:
        """The game in play, or None if the name goes to the lineup. A game may begin or end as they type."""
        if (controller := self._daemon.controller) is None:
            return None
        game = controller.current_game
        if request.game_id == game.game_id:
            return None if request.is_for_next else game
        is_between_games = self._daemon.navigator.is_in_setup or game.match.state.phase == "over"
        is_older_game = request.is_for_next and game.game_id < request.game_id
        return None if is_older_game or is_between_games else game
