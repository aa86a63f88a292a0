"""What the scoreboard shows. A `Snapshot` is taken on the main thread, and described on the server's."""

from itertools import islice
from typing import Any, NamedTuple

from wizardtable.engine.match import Played, newest_first
from wizardtable.engine.played import places
from wizardtable.engine.rules import State
from wizardtable.firmware.device.daemon import Daemon
from wizardtable.firmware.games.registry import GAMES
from wizardtable.firmware.play.people import PICTURES, People
from wizardtable.firmware.play.settings import NO_NAMES
from wizardtable.firmware.ui.game import Extras, Game
from wizardtable.firmware.web.share.captions import NO_PART, SETTING_UP, headline, isolated, part, result

LOG_LINES = 20
CHART_POINTS = 120
# Most moves of a flight have no line in the log, so the search for lines needs a limit of its own.
_LOG_REACH = 500


class Snapshot(NamedTuple):
    """Nothing in it ever changes. `opening` is None during set-up."""

    game: Game
    people: People
    game_id: int = 0
    opening: State | None = None
    last: Played | None = None
    first: int = 0
    extras: Extras | None = None
    follows_undo: bool = False
    next_names: tuple[str, ...] = NO_NAMES
    wins: tuple[int, ...] = ()
    may_press: bool = False


def seated(daemon: Daemon) -> People:
    """Those in set-up while it is open, and otherwise in the game."""
    controller = daemon.navigator.playing
    return (controller.current_game if controller else daemon.settings_store.lineup).people


def game_id(daemon: Daemon) -> int:
    return daemon.recorder.current_game.game_id if daemon.recorder.current_game else 0


def take_snapshot(daemon: Daemon) -> Snapshot:
    """Costs the same however long the game is."""
    controller, lineup = daemon.navigator.playing, daemon.settings_store.lineup
    if controller is None:
        return Snapshot(GAMES[lineup.game], lineup.people, game_id(daemon))
    current_game, match = controller.current_game, controller.current_game.match
    return Snapshot(
        controller.game,
        current_game.people,
        current_game.game_id,
        match.opening,
        match.last,
        current_game.first,
        controller.extras(),
        current_game.follows_undo,
        daemon.settings_store.settings.next_names,
        current_game.wins if match.state.phase == "over" else (),
    )


class Standings:
    """Turns snapshots into messages, and remembers enough of the last to make the next chart quickly."""

    def __init__(self) -> None:
        # The moves that changed a score, oldest first, each with its place.
        self._scoring: list[Played] = []
        self._places: dict[Played, int] = {}

    def describe(self, snapshot: Snapshot) -> dict[str, Any]:
        game, people, last = snapshot.game, snapshot.people, snapshot.last
        players: list[dict[str, Any]] = [
            {"name": name, "picture": picture, "chair": chair} | NO_PART
            for name, picture, chair in zip(people.names, people.pictures, people.buttons, strict=True)
        ]
        board: dict[str, Any] = {
            "game": game.rules.name,
            "title": game.rules.title,
            "unit": game.rules.unit,
            "id": snapshot.game_id,
            "players": players,
            "pictures": PICTURES,
            "has_chairs": bool(people.chairs),
            "may_press": snapshot.may_press,
        }
        if snapshot.opening is None:
            return board | SETTING_UP | {"state": None, "counting": False}
        state, extras = last.after if last else snapshot.opening, snapshot.extras or {}
        for seat, player in enumerate(players):
            player |= part(state, seat, game.rules.unit, extras)
        if state.phase == "over":
            results = zip(players, places(state, last), snapshot.wins, strict=True)
            for player, place, wins in results:
                player |= result(player["name"], place, wins, snapshot.next_names[player["chair"] - 1])
        board |= headline(state, extras)
        if last is None and game.takes_turns:
            board["sentence"] = f"{people.names[snapshot.first]} goes first."
        lines = (game.log_line(played, people.names) for played in islice(newest_first(last), _LOG_REACH))
        sentence, *log = isolated([board["sentence"], *islice(filter(None, lines), LOG_LINES)], people.names)
        return board | {
            "state": state.as_json(),
            "over": state.phase == "over",
            "counting": extras.get("counting", True),
            # A slapped tie replaces a win that pages have shown, so they cannot work its cost out themselves.
            "before": last.before.scores if last and not (snapshot.follows_undo or last.amendment) else None,
            "extras": extras,
            "sentence": sentence,
            "log": [line.replace("\n", " ") for line in log],
            "chart": self._chart(snapshot.opening, last),
        }

    def _chart(self, opening: State, last: Played | None) -> list[list[int]]:
        """Rows of a step and each seat's score. The stride doubles, so old points stay where they are."""
        self._catch_up(last)
        count, stride = len(self._scoring), 1
        while count > stride * CHART_POINTS:
            stride *= 2
        steps = [*range(stride, count, stride), count] if count else []
        return [[0, *opening.scores], *([step, *self._scoring[step - 1].after.scores] for step in steps)]

    def _catch_up(self, last: Played | None) -> None:
        """Walks back only as far as the moves already seen, and forgets those that were undone."""
        fresh, kept = [], 0
        for played in newest_first(last):
            if played in self._places:
                kept = self._places[played] + 1
                break
            if played.after.scores != played.before.scores:
                fresh.append(played)
        while len(self._scoring) > kept:
            del self._places[self._scoring.pop()]
        for played in reversed(fresh):
            self._places[played] = len(self._scoring)
            self._scoring.append(played)
