"""What the scoreboard shows. A `Snapshot` is taken on the main thread, and described on the server's."""

from collections.abc import Mapping
from itertools import islice, zip_longest
from typing import Any, NamedTuple

from wizardtable.engine.played import Played, newest_first, places
from wizardtable.engine.rules import State
from wizardtable.firmware.device.daemon import Daemon
from wizardtable.firmware.drawing.numbers import DOTTED
from wizardtable.firmware.games.registry import GAMES
from wizardtable.firmware.play.people import PICTURE_NAMES, PICTURES, People
from wizardtable.firmware.play.steps import Steps, as_told
from wizardtable.firmware.screens.telling import log_line
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.announcements import Report
from wizardtable.firmware.ui.game import Extras, Game, GameController
from wizardtable.firmware.ui.tunes import Tune
from wizardtable.firmware.ui.views import Words
from wizardtable.firmware.ui.words import NOBODY_PLAYED, NOT_SAVED, as_plain_text, as_sentence
from wizardtable.firmware.web.share.captions import (
    EMPTY_CARD,
    headline,
    isolated,
    player_card,
    report_of,
    result,
    setup_headline,
)

LOG_LINES = 20
CHART_POINTS = 120
# Most moves of a flight have no line in the log, so the search for lines needs a limit of its own.
_LOG_REACH = 500
# A count that takes the plain plural, for the chart's heading.
_MANY = 20


class Snapshot(NamedTuple):
    """What the scoreboard needs, immutable so that any thread can read it. `opening` is None in set-up."""

    game: Game
    people: People
    game_id: int = 0
    opening: State | None = None
    last: Played | None = None
    steps: Steps = ()
    has_scores: bool = True
    extras: Extras | None = None
    follows_undo: bool = False
    # The next game's players and the series' wins. Both are set only once the game is over.
    next_people: People = People(())
    wins: tuple[int, ...] | None = None
    has_left: frozenset[int] = frozenset()
    may_press: bool = False
    # Whether a slap at an empty chair seats somebody.
    may_sit: bool = False
    # How many tunes there have been, and the latest.
    tune: tuple[int, Tune] = (0, ())
    is_unplayed: bool = False
    # What became of the last press, and whether that is only a hint for the device's buttons.
    notice: Words | None = None
    is_hint: bool = False
    # As in `Screen.remarks`.
    remarks: Mapping[int, str] = {}
    is_unsaved: bool = False
    # The screen for a page that plays, and the choices for one player's phone, as layout.py makes them.
    screen: dict[str, Any] | None = None
    own: dict[str, Any] | None = None
    # Nothing reads this. It makes snapshots differ when the language changes, so that pages are updated.
    language: str = ""


def controller_on_show(daemon: Daemon) -> GameController | None:
    """The controller of the game in play, or None while set-up is open."""
    return None if daemon.navigator.is_in_setup else daemon.controller


def seated(daemon: Daemon) -> People:
    """The players in set-up while it is open, and otherwise those in the game."""
    if controller := controller_on_show(daemon):
        return controller.current_game.people
    seatings = (screen.seating for screen in reversed(daemon.navigator.stack))
    return next(filter(None, seatings), daemon.next_game.lineup.people)


def take_snapshot(daemon: Daemon) -> Snapshot:
    """Captures what the scoreboard shows. It takes the same time however long the game is."""
    feedback = daemon.feedback
    return _game_snapshot(daemon)._replace(
        tune=(feedback.tunes_queued, feedback.tune),
        notice=feedback.notice,
        is_hint=feedback.is_hint,
        remarks=daemon.navigator.top.remarks(),
        is_unsaved=bool(daemon.store.error),
    )


def _game_snapshot(daemon: Daemon) -> Snapshot:
    if (controller := controller_on_show(daemon)) is None:
        game, may_sit = GAMES[daemon.next_game.lineup.game], daemon.navigator.top.seats_newcomers
        game_id = daemon.controller.current_game.game_id if daemon.controller else 0
        return Snapshot(game, seated(daemon), game_id, may_sit=may_sit)
    current_game, match = controller.current_game, controller.current_game.match
    is_over = match.state.phase == "over"
    return Snapshot(
        controller.game,
        current_game.people,
        current_game.game_id,
        match.opening,
        match.last,
        current_game.steps,
        controller.game.has_scores(match.setup),
        controller.extras(),
        current_game.follows_undo,
        daemon.next_game.lineup.people if is_over else People(()),
        current_game.wins if is_over else None,
        current_game.has_left,
        is_unplayed=current_game.is_unplayed,
    )


def _news(snapshot: Snapshot) -> dict[str, Any] | None:
    """The last move's big moment. A page announces it when its `key` changes, which a rename never does."""
    game, people, last = snapshot.game, snapshot.people, snapshot.last
    if snapshot.extras and snapshot.extras.get("may_change"):
        return None
    if snapshot.follows_undo:
        report = Report(_("Undone."))
    elif snapshot.is_unplayed:
        report = Report(as_sentence(_(NOBODY_PLAYED)))
    elif last is None:
        report = Report((snapshot.extras or {}).get("opening", ""))
    else:
        report = report_of(game, last, people)
    key = (snapshot.game_id, snapshot.follows_undo, last and (last.number, last.move, last.amendment))
    is_start = last is None and not snapshot.follows_undo
    return {"key": key, "is_start": is_start, **report._asdict()} if report.words else None


def _notice(snapshot: Snapshot) -> dict[str, Any] | None:
    if snapshot.notice is None:
        return None
    seat, chairs = snapshot.notice.seat, snapshot.people.buttons
    return {
        "words": _("That does nothing now.") if snapshot.is_hint else as_plain_text(snapshot.notice.text),
        "is_hint": snapshot.is_hint,
        "chair": chairs[seat] if seat is not None and seat < len(chairs) else None,
    }


class Standings:
    """Turns snapshots into messages, and remembers enough of the last to make the next chart quickly."""

    def __init__(self) -> None:
        # The moves that changed a score, oldest first, and the index of each in that list.
        self._scoring: list[Played] = []
        self._indexes: dict[Played, int] = {}

    def describe(self, snapshot: Snapshot) -> dict[str, Any]:
        # A game that was ended before any move is shown as it began, with no winner.
        game, people, last = snapshot.game, snapshot.people, None if snapshot.is_unplayed else snapshot.last
        players: list[dict[str, Any]] = [
            {"name": name, "picture": picture, "chair": chair} | EMPTY_CARD
            for name, picture, chair in zip(people.names, people.pictures, people.buttons, strict=True)
        ]
        board: dict[str, Any] = {
            "title": _(NOT_SAVED if snapshot.is_unsaved else game.title),
            "notice": _notice(snapshot),
            "screen": snapshot.screen,
            "own": snapshot.own,
            "chart_title": game.unit(_MANY),
            "id": snapshot.game_id,
            "players": players,
            "pictures": PICTURES,
            "picture_names": [_(PICTURE_NAMES[picture]) for picture in PICTURES],
            "has_chairs": bool(people.chairs),
            "may_press": snapshot.may_press,
            "may_sit": snapshot.may_sit,
            "tune": {"number": snapshot.tune[0], "notes": snapshot.tune[1]},
            "dotted": sorted(DOTTED),
        }
        if snapshot.opening is None:
            return board | setup_headline() | {"in_game": False, "counting": False}
        state, extras = last.after if last else snapshot.opening, snapshot.extras or {}
        for seat, player in enumerate(players):
            player |= player_card(game, state, seat, extras, snapshot.has_scores)
            if seat in snapshot.has_left:
                player |= {"remark": _("has left"), "left": True}
            if seat in snapshot.remarks:
                player["mark"] = snapshot.remarks[seat]
        if state.phase == "over":
            next_names = dict(zip(snapshot.next_people.buttons, snapshot.next_people.names, strict=True))
            for player, place, wins in zip_longest(players, places(state, last), snapshot.wins or ()):
                player |= result(player["name"], place, wins, next_names.get(player["chair"], ""))
        board |= headline(game, state, extras)
        if snapshot.is_unplayed:
            board["sentence"] = as_sentence(_(NOBODY_PLAYED))
        elif last is None:
            board["sentence"] = extras.get("opening", board["sentence"])
        recent = islice(as_told(last, snapshot.steps), _LOG_REACH)
        lines = filter(None, (log_line(game, played, people.names) for played in recent))
        sentence, *log = isolated([board["sentence"], *islice(lines, LOG_LINES)], people.names)
        is_plain_move = not snapshot.follows_undo and not (last and last.amendment)
        return board | {
            "in_game": True,
            "over": state.phase == "over" or snapshot.is_unplayed,
            "counting": snapshot.has_scores,
            # The scores before the last move. A page cannot keep these itself: in War, the first slap of a
            # tie is shown as a win, and then replaced.
            "before": next(as_told(last, snapshot.steps)).before.scores if last and is_plain_move else None,
            "extras": extras,
            "sentence": sentence,
            "news": _news(snapshot),
            "log": [line.replace("\n", " ") for line in log],
            "chart": self._chart(snapshot.opening, last),
        }

    def _chart(self, opening: State, last: Played | None) -> list[list[int]]:
        """The chart's rows: a step, then each score. A long game keeps every 2nd step, or 4th, and so on."""
        self._catch_up(last)
        count, stride = len(self._scoring), 1
        while count > stride * CHART_POINTS:
            stride *= 2
        steps = [*range(stride, count, stride), count] if count else []
        return [[0, *opening.scores], *([step, *self._scoring[step - 1].after.scores] for step in steps)]

    def _catch_up(self, last: Played | None) -> None:
        """Updates the list of scoring moves. It walks back only to a known move, and drops undone ones."""
        fresh, kept = [], 0
        for played in newest_first(last):
            if played in self._indexes:
                kept = self._indexes[played] + 1
                break
            if played.after.scores != played.before.scores:
                fresh.append(played)
        while len(self._scoring) > kept:
            del self._indexes[self._scoring.pop()]
        for played in reversed(fresh):
            self._indexes[played] = len(self._scoring)
            self._scoring.append(played)
