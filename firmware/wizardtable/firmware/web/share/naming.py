"""Names typed on a page: for the game in play, or for the next one."""

from typing import Literal, NamedTuple

from wizardtable.engine.errors import IllegalName
from wizardtable.engine.names import clean_name
from wizardtable.firmware.device.daemon import Daemon
from wizardtable.firmware.play.naming import Naming
from wizardtable.firmware.storage.roster import Person
from wizardtable.firmware.translation import N_, _
from wizardtable.firmware.ui.words import games_and_wins, why_not_a_name
from wizardtable.firmware.web.server.channel import Message
from wizardtable.firmware.web.server.limits import Rate, TokenBucket
from wizardtable.firmware.web.share.asking import on_main_thread
from wizardtable.firmware.web.share.captions import isolated
from wizardtable.firmware.web.share.standings import seated

# For all pages together. A new name in a game replays it, on the main thread.
NAMES_IN_SETUP = Rate(at_once=20, per_second=1)
NAMES_IN_GAME = Rate(at_once=7, per_second=1 / 20)
_DONE: Message = {"problem": ""}
TRY_AGAIN = N_("That did not work. Try again.")


class NameRequest(NamedTuple):
    """What a box asks for a chair, with the game that it opened in, and whom it offered to rename.

    "open" asks what to offer, "seat" is Somebody else, and "join" is a rename that has been confirmed.
    """

    act: Literal["open", "seat", "rename", "join"]
    chair: int
    name: str
    old_name: str
    game_id: int
    is_for_next: bool


class NameBoxes:
    """Answers the pages' boxes for names."""

    def __init__(self, daemon: Daemon) -> None:
        self._daemon = daemon
        self._in_setup = TokenBucket(NAMES_IN_SETUP)
        self._in_game = TokenBucket(NAMES_IN_GAME)

    async def ask(self, request: NameRequest) -> Message:
        """Hands the request to the main thread. The answer has a `problem`, which is "" if there is none."""

        def answer() -> Message:
            try:
                return self._name(request)
            except IllegalName as error:
                return {"problem": why_not_a_name(error)}

        return await on_main_thread(self._daemon, answer, {"problem": _(TRY_AGAIN)})

    def _name(self, request: NameRequest) -> Message:
        daemon, in_game = self._daemon, self._is_for_game_in_play(request)
        if not (daemon.controller or daemon.navigator.is_in_setup):
            return {"problem": _(TRY_AGAIN)}
        naming = Naming(daemon.recorder, daemon.next_game, in_game)
        # In set-up, pages show people where the panel does, which the lineup learns only at OK.
        shown = seated(daemon) if not in_game and daemon.navigator.is_in_setup else naming.people
        if (shown_seat := shown.seat_at(request.chair)) is None:
            return {"problem": _("Nobody sits there now.")}
        if (old_name := shown.names[shown_seat]) not in naming.people.names:
            return {"problem": _("Wait until everybody has sat down. Then try again.")}
        person = naming.roster.find_or_add(old_name)
        if request.act == "open":
            return {"problem": "", "old_name": old_name, "rename": _rename_label(naming, person)}
        # A rename reaches the game in play, even from set-up.
        limit = self._in_game if in_game or request.act != "seat" else self._in_setup
        name = clean_name(request.name)
        if name == old_name:
            return _DONE
        if limit.is_spent:
            return {"problem": _("That is a lot of new names. Wait a little, then try again.")}
        if request.act == "seat":
            naming.seat(naming.people.names.index(old_name), name)
        elif old_name != request.old_name:
            return {"problem": _("Somebody else sits there now.")}
        elif (other := naming.whom_to_join(person, name)) and request.act != "join":
            question = _(
                "Are {old} and {new} one person? Their games will count together.",
                old=old_name,
                new=other.name,
            )
            return {"problem": "", "question": isolated([question], [old_name, other.name])[0]}
        else:
            naming.rename(person, name)
        limit.take()
        return _DONE

    def _is_for_game_in_play(self, request: NameRequest) -> bool:
        """Whether the name goes to the game in play, or to the next. A game may begin or end as they type."""
        if (controller := self._daemon.controller) is None:
            return False
        game = controller.current_game
        if request.game_id == game.game_id:
            return not request.is_for_next
        is_between_games = self._daemon.navigator.is_in_setup or game.match.state.phase == "over"
        is_older_game = request.is_for_next and game.game_id < request.game_id
        return not (is_older_game or is_between_games)


def _rename_label(naming: Naming, person: Person) -> str:
    """The words on the Rename button, or "" for somebody with no past, who needs none."""
    if not naming.has_past(person):
        return ""
    words = _("Rename {name}: {totals}", name=person.name, totals=games_and_wins(naming.totals_of(person)))
    return isolated([words], [person.name])[0]
