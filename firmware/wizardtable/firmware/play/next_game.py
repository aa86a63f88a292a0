"""Who plays next, and what a new name does to that and to the score."""

from collections.abc import Mapping

from wizardtable.engine import Match
from wizardtable.engine.names import check_distinct, clean_name, name_key
from wizardtable.firmware.play.current_game import USUAL, CurrentGame
from wizardtable.firmware.play.lineup import Lineup
from wizardtable.firmware.play.recorder import GameRecorder
from wizardtable.firmware.play.score import Score
from wizardtable.firmware.play.settings_store import SettingsStore


class NextGame:
    """Set-up changes `lineup`. It is dropped whole, unless its game starts or somebody in it is named."""

    def __init__(self, settings_store: SettingsStore, recorder: GameRecorder) -> None:
        self._settings_store = settings_store
        self._recorder = recorder
        self.lineup = settings_store.settings.lineup
        # Whether the next game is a rematch.
        self.in_series = False
        self._is_named = False

    @property
    def remembered(self) -> Lineup:
        """What set-up opens with. If another game has been put in play, it is that game's table."""
        lineup, game = self._settings_store.settings.lineup, self._recorder.current_game
        if game is None:
            return lineup
        if lineup.after == game.uid:
            return lineup._replace(game=game.match.setup.game).fitted(Score())
        return _following(lineup, game)

    @property
    def score(self) -> Score:
        """That which the next game adds to."""
        game = self._recorder.current_game
        return game.score if game and self.in_series else Score()

    @property
    def known_names(self) -> tuple[str, ...]:
        return self._settings_store.settings.known_names

    def begin(self, in_series: bool) -> None:
        self.lineup, self.in_series, self._is_named = self.remembered, in_series, False

    def change(self, lineup: Lineup, is_trial: bool = False) -> None:
        self.lineup = lineup
        if self._is_named and not is_trial:
            self._save(lineup)

    def start(self, match: Match, notes: Mapping[str, object]) -> None:
        """Puts the game that was set up in play, and remembers its lineup."""
        self._recorder.start(match, notes, self.in_series)
        assert self._recorder.current_game
        self._is_named = False
        # The chairs of a game without any are its buttons from now on.
        self._save(_following(self.lineup, self._recorder.current_game))

    def name(self, seat: int, typed: str, is_same_player: bool) -> None:
        """Names a player of the next game. Raises IllegalMove."""
        old_name, new_name, score = self.lineup.players[seat].name, clean_name(typed), self.score
        is_swap = self.lineup.seat_of(new_name) is not None
        if is_same_player and not is_swap and score.must_ask(old_name, new_name):
            self._recorder.rename(old_name, new_name, in_series=True)
        keeps_handicap = not _is_somebody_else(score, old_name, new_name, is_same_player)
        self.lineup, self._is_named = self.lineup.with_name(seat, new_name, keeps_handicap), True
        self._save(self.lineup, new_name)

    def rename_in_game(self, seat: int, typed: str, is_same_player: bool) -> None:
        """Names a player of the game in play, who keeps that name for the next. Raises IllegalMove."""
        assert self._recorder.current_game
        game, remembered = self._recorder.current_game, self.remembered
        names, score = game.people.names, game.score
        old_name, new_name = names[seat], clean_name(typed)
        check_distinct([*names[:seat], new_name, *names[seat + 1 :]])
        self._recorder.rename(old_name, new_name, is_same_player and score.must_ask(old_name, new_name))
        keeps_handicap = not _is_somebody_else(score, old_name, new_name, is_same_player)

        def renamed(lineup: Lineup) -> Lineup:
            seat = lineup.seat_of(old_name)
            if seat is None or lineup.is_taken(new_name, seat):
                return lineup
            return lineup.with_name(seat, new_name, keeps_handicap)

        self.lineup = renamed(self.lineup)
        self._save(renamed(remembered), new_name)

    def take_old_names(self) -> None:
        """Earlier releases kept names for the next game apart, by chair. Called once a game is open."""
        if names := self._settings_store.old_next_names:
            lineup = self.remembered
            for seat, button in enumerate(lineup.people.buttons):
                lineup = lineup.with_name(seat, names[button]) if button in names else lineup
            self._save(lineup)

    def _save(self, lineup: Lineup, new_name: str = "") -> None:
        settings = self._settings_store.settings._replace(lineup=lineup)
        self._settings_store.save(settings.with_known_name(new_name) if new_name else settings)


def _following(lineup: Lineup, game: CurrentGame) -> Lineup:
    return lineup.as_in(game.match.setup, game.number_note(USUAL))._replace(after=game.uid)


def _is_somebody_else(score: Score, old_name: str, new_name: str, is_same_player: bool) -> bool:
    """Whether the new name takes the place of somebody who has played, and so not their handicap."""
    if score.must_ask(old_name, new_name):
        return not is_same_player
    return (
        score.has_played(old_name) and score.has_played(new_name) and name_key(old_name) != name_key(new_name)
    )
