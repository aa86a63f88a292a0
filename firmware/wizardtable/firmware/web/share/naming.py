"""Names typed on a page: for the game in play, or for the next one."""

import asyncio
from concurrent.futures import Future

from wizardtable.engine import IllegalMove
from wizardtable.engine.names import check_distinct, clean_name
from wizardtable.firmware.device.daemon import Daemon
from wizardtable.firmware.play.people import EDGES
from wizardtable.firmware.web.server.channel import Message
from wizardtable.firmware.web.server.limits import Rate, TokenBucket
from wizardtable.firmware.web.share.standings import game_id, seated

# For all pages together. A new name in a game copies the game's file.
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
        """Returns what is wrong, if anything is."""
        answer: Future[str] = Future()

        def name() -> None:
            if answer.set_running_or_notify_cancel():
                problem = "That did not work. Try again."
                try:
                    problem = self._name(message)
                except IllegalMove as error:
                    reason = str(error)
                    problem = f"{reason[0].upper()}{reason[1:]}."
                finally:
                    answer.set_result(problem)

        self._daemon.post(name)
        return await asyncio.wrap_future(answer)

    def _name(self, message: Message) -> str:
        """The page says how things stood when its box was opened, since the device may have moved on."""
        daemon, controller = self._daemon, self._daemon.navigator.playing
        chair = message.get("chair") or dict(enumerate(seated(daemon).buttons)).get(message["seat"])
        if type(chair) is not int or chair not in EDGES:
            return _NOBODY
        is_for_next = controller is None or controller.current_game.match.state.phase == "over"
        if controller and message.get("game") == game_id(daemon):
            is_for_next = message.get("next") is True
        return (self._name_for_next if is_for_next else self._rename)(chair, clean_name(message["name"]))

    def _name_for_next(self, chair: int, name: str) -> str:
        settings_store, controller = self._daemon.settings_store, self._daemon.navigator.playing
        if self._in_setup.is_spent:
            return _TOO_MANY
        if controller:
            settings_store.lineup = settings_store.settings.lineup_after(controller.current_game.match.setup)
        people = settings_store.lineup.people
        check_distinct(
            [*(one for one, at in zip(people.names, people.buttons, strict=True) if at != chair), name]
        )
        settings_store.name_chair(chair, name)
        self._in_setup.take()
        return ""

    def _rename(self, chair: int, name: str) -> str:
        people = seated(self._daemon)
        if (seat := people.seat_at(chair)) is None:
            return _NOBODY
        if name != people.names[seat]:
            if self._in_game.is_spent:
                return _TOO_MANY
            self._daemon.settings_store.note_renaming(chair, self._daemon.recorder.rename(seat, name))
            self._in_game.take()
        return ""
