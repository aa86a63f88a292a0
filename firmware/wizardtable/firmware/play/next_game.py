"""The table and the answers for the next game."""

from collections.abc import Mapping

from wizardtable.engine import Match
from wizardtable.firmware.play.lineup import DEFAULT_NAMES, Lineup, Player
from wizardtable.firmware.play.recorder import GameRecorder
from wizardtable.firmware.play.settings_store import SettingsStore
from wizardtable.firmware.storage.gamefile import new_uid
from wizardtable.firmware.storage.roster import Roster


class NextGame:
    """Saves every change that set-up makes: the table in the settings, and handicaps with their people."""

    # False once somebody has chosen Wins from 0, until set-up is opened again.
    in_series = True

    def __init__(self, settings_store: SettingsStore, recorder: GameRecorder) -> None:
        self._settings_store, self._recorder = settings_store, recorder

    @property
    def _roster(self) -> Roster:
        return self._recorder.store.roster

    @property
    def lineup(self) -> Lineup:
        """What set-up last showed. If another game has been put in play since, it has that game's table."""
        lineup, game = self._settings_store.settings.lineup, self._recorder.current_game
        if game and lineup.after != game.stored.uid:
            players = tuple(map(Player, game.people.names, game.people.buttons, game.stored.people))
            lineup = lineup._replace(game=game.match.setup.game, players=players)
            lineup = lineup._replace(has_chairs=bool(game.people.chairs))
        players = tuple(map(self.as_now, lineup.players))
        if len({one.name for one in players}) == len(players):
            return lineup._replace(players=players)
        # Two of them have been joined, so a newcomer takes the second chair.
        return lineup.seated({one.chair: one for one in players}, self.has_wins)

    def as_now(self, player: Player) -> Player:
        """The player, with the name and handicaps that their person has now."""
        person = self._roster.find(player.id, player.name)
        return Player(person.name, player.chair, person.id, person.handicaps) if person else player

    def has_wins(self, name: str) -> bool:
        game, person = self._recorder.current_game, self._roster.named(name)
        return bool(self.in_series and game and person and game.wins_of(person.id))

    def begin(self) -> None:
        """Called when set-up opens. It starts with the kind of game that is in play."""
        self.in_series = True
        if game := self._recorder.current_game:
            self.change(self.lineup._replace(game=game.match.setup.game).fitted(self.has_wins))

    def change(self, lineup: Lineup) -> None:
        leavers = [player for player in self.lineup.players if lineup.seat_of(player.name) is None]
        for player in leavers:
            if player.id and player.name in DEFAULT_NAMES:
                self._store_person(player._replace(handicaps={}))
        game = self._recorder.current_game
        self._save(lineup._replace(after=game.stored.uid if game else ""))

    def keep_after(self, uid: str) -> None:
        """Keeps the present table for when that game is back in play."""
        self._save(self.lineup._replace(after=uid))

    def start(self, match: Match, notes: Mapping[str, object]) -> None:
        """Puts the game that was set up in play."""
        last = self._recorder.current_game
        # A new series is named too, since B takes only a game that names its series for a rematch.
        series = "" if last is None else last.stored.series if self.in_series else new_uid()
        self._recorder.start(match, notes, series)
        self.begin()

    def catch_up(self) -> None:
        """Called once at the start. Takes in an older release's settings, and a game that had no set-up."""
        store, game = self._settings_store, self._recorder.current_game
        lineup, old = store.settings.lineup, store.old_names
        if old:
            # They name people as the game in play does, even if somebody has been renamed since.
            ids = dict(zip(game.stored.names, game.stored.people, strict=True)) if game else {}
            people = [self._roster.find_or_add(name, ids.get(name, "")) for name in old.known]
            self._roster.put(*(person._replace(is_listed=True) for person in people))
            players = tuple(one._replace(id=ids.get(one.name, "")) for one in lineup.players)
            self._save(lineup._replace(players=players))
        if game and not (game.resumed and lineup.after):
            self.change(self.lineup.with_options(game.match.setup))
        if old and any(old.next):
            seats = self.lineup.by_chair
            for chair, button in zip(seats, self.lineup.people.buttons, strict=True):
                if name := old.next[button - 1]:
                    seats[chair] = self.as_now(Player(name, chair))
            self.change(self.lineup.seated(seats, self.has_wins))

    def _store_person(self, player: Player) -> Player:
        person = self._roster.find_or_add(player.name, player.id)
        # A handicap that has ended stays as 0, so that an older backup cannot bring it back.
        handicaps = {game: lives for game, lives in player.handicaps.items() if lives}
        self._roster.put(person._replace(handicaps=dict.fromkeys(person.handicaps, 0) | handicaps))
        return Player(person.name, player.chair, person.id)

    def _save(self, lineup: Lineup) -> None:
        lineup = lineup._replace(players=tuple(map(self._store_person, lineup.players)))
        self._settings_store.save(self._settings_store.settings._replace(lineup=lineup))
