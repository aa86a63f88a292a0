"""Names typed on a page: for the game in play, or for the next one."""

import asyncio
from concurrent.futures import Future

from wizardtable.engine import IllegalMove
from wizardtable.engine.names import check_distinct, clean_name
from wizardtable.firmware.device.daemon import Daemon
from wizardtable.firmware.play.people import EDGES
from wizardtable.firmware.ui.actions import NameChair, RenamePlayer, SetLineup
from wizardtable.firmware.web.server.channel import Message
from wizardtable.firmware.web.server.limits import Rate, TokenBucket
from wizardtable.firmware.web.share.standings import controller_on_show, game_id, seated

# For all pages together. A new name in a game replays it, on the main thread.
NAMES_IN_SETUP = Rate(at_once=20, per_second=1)
NAMES_IN_GAME = Rate(at_once=7, per_second=1 / 20)
_NOBODY = "Nobody sits there now."
_TOO_MANY = "That is a lot of new names. Wait a little, then try again."


class Naming:
    def __init__(self, daemon: Daemon) -> None:
        self._daemon = daemon
        self._in_setup = TokenBucket(NAMES_IN_SETUP)
        self._in_game = TokenBucket(NAMES_IN_GAME)

    async def ask(self, message: Message) -> str:
        """Hands the name to the main thread. Returns what is wrong with it, or ""."""
        answer: Future[str] = Future()

        def on_main_thread() -> None:
            if answer.set_running_or_notify_cancel():
                problem = "That did not work. Try again."
                try:
                    problem = self._name(message)
                except IllegalMove as error:
                    reason = str(error)
                    problem = f"{reason[0].upper()}{reason[1:]}."
                finally:
                    answer.set_result(problem)

        self._daemon.post(on_main_thread)
        return await asyncio.wrap_future(answer)

    def _name(self, message: Message) -> str:
        daemon, controller = self._daemon, controller_on_show(self._daemon)
        chair = message.get("chair") or self._chair_of(message["seat"])
        if type(chair) is not int or chair not in EDGES:
            return _NOBODY
        if controller is None:
            is_for_next = True
        elif message.get("game") == game_id(daemon):
            # The game may have ended, or been undone, while they typed. The page knows what they meant.
            is_for_next = message.get("next") is True
        else:
            is_for_next = controller.current_game.match.state.phase == "over"
        name = clean_name(message["name"])
        return self._name_for_next(chair, name) if is_for_next else self._rename(chair, name)

    def _chair_of(self, seat: int) -> int | None:
        chairs = seated(self._daemon).buttons
        return chairs[seat] if seat in range(len(chairs)) else None

    def _name_for_next(self, chair: int, name: str) -> str:
        if self._in_setup.is_spent:
            return _TOO_MANY
        settings_store, controller = self._daemon.settings_store, controller_on_show(self._daemon)
        lineup = settings_store.lineup
        if controller:
            lineup = settings_store.settings.lineup_after(controller.current_game.match.setup)
        names = dict(zip(lineup.people.buttons, lineup.people.names, strict=True))
        names.pop(chair, None)
        check_distinct([*names.values(), name])
        self._daemon.perform(SetLineup(lineup))
        self._daemon.perform(NameChair(chair, name))
        self._in_setup.take()
        return ""

    def _rename(self, chair: int, name: str) -> str:
        people = seated(self._daemon)
        if (seat := people.seat_at(chair)) is None:
            return _NOBODY
        if name != people.names[seat]:
            if self._in_game.is_spent:
                return _TOO_MANY
            self._daemon.perform(RenamePlayer(seat, name))
            self._in_game.take()
        return ""
