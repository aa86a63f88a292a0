"""The two acts that change the name at a chair: Somebody else, and Rename."""

from collections import Counter

from wizardtable.engine.errors import IllegalName
from wizardtable.engine.names import clean_name
from wizardtable.firmware.play.next_game import NextGame
from wizardtable.firmware.play.people import People
from wizardtable.firmware.play.recorder import GameRecorder
from wizardtable.firmware.play.score import Totals, count_totals
from wizardtable.firmware.storage.roster import Person, have_met


class Naming:
    """Changes who sits where, and what they are called: in the game in play, or else for the next."""

    def __init__(self, recorder: GameRecorder, next_game: NextGame, in_game: bool) -> None:
        self._recorder, self._next_game, self._in_game = recorder, next_game, in_game
        self.roster, self._game = recorder.store.roster, recorder.current_game
        self._totals: dict[str, Totals] = {}
        self._totals_made_from: object = None

    @property
    def people(self) -> People:
        return self._game.people if self._game and self._in_game else self._next_game.lineup.people

    def totals(self) -> dict[str, Totals]:
        """Everybody's totals. They are counted again only after a change, since lists ask at each press."""
        if (made_from := (self.roster.text, self._game and self._game.others)) != self._totals_made_from:
            self._totals = count_totals(self._game.all_games() if self._game else [], self.roster)
            self._totals_made_from = made_from
        return self._totals

    def known_names(self) -> list[str]:
        """The names of everybody who can be picked from a list, the latest players first."""
        return [totals.person.name for totals in self.totals().values()]

    def totals_of(self, person: Person) -> Totals:
        return self.totals().get(person.id, Totals(person, Counter(), Counter()))

    def has_played(self, *entries: Person) -> bool:
        """Whether any of these entries is in an earlier game. True while that is not known."""
        ids, game = {entry.id for entry in entries}, self._game
        games = [one for one in game.all_games() if one.finished or one.id != game.game_id] if game else []
        return bool(game and game.others is None) or any(ids.intersection(one.people) for one in games)

    def has_past(self, person: Person) -> bool:
        """Whether Somebody else and Rename would differ for them."""
        return any(person.handicaps.values()) or self.has_played(*self.roster.group(person.id))

    def seat(self, seat: int, typed: str) -> None:
        """Seats whoever has that name, or a new person. Two at the table swap. Raises IllegalName."""
        name, roster = clean_name(typed), self.roster
        ids = [roster.find_or_add(name).id for name in self.people.names]
        old, new, lineup = roster[ids[seat]], roster.find_or_add(name), self._next_game.lineup
        if new.id not in ids and not self.has_past(old):
            # It was given by mistake, and replaced before it had played, so it is not offered again.
            roster.put(old._replace(is_listed=False))
        roster.put(new._replace(name=new.name if self.has_past(new) else name, is_listed=True))
        swap = {old.id: new.id, new.id: old.id}
        if self._in_game:
            self._recorder.reseat([roster[swap.get(one, one)] for one in ids])
        if old.id in (one.id for one in lineup.players):
            players = (one._replace(id=swap.get(one.id, one.id)) for one in lineup.players)
            self._next_game.change(lineup._replace(players=tuple(map(self._next_game.as_now, players))))

    def whom_to_join(self, person: Person, name: str) -> Person | None:
        """Who else has that name, if anybody needs to be asked about. Raises IllegalName if they have met."""
        other, game = self.roster.named(name), self._game
        if other is None or other.id == person.id:
            return None
        tables = [[one.id for one in self._next_game.lineup.players]]
        tables += [list(entry.people) for entry in game.all_games()] if game else []
        ours, theirs = self.roster.group(person.id), self.roster.group(other.id)
        if (game and game.others is None) or have_met(ours, theirs, tables):
            raise IllegalName(f"{other.name} is another player", "taken")
        return other if other.id in self.totals() else None

    def rename(self, person: Person, typed: str) -> None:
        """Renames a person in every game, and joins them with whoever has that name. Raises IllegalName."""
        self.whom_to_join(person, name := clean_name(typed))
        self.roster.rename(self.roster[person.id], name)
        self._recorder.update_names()

    def part(self, entry: Person) -> None:
        self.roster.part(entry)
        self._recorder.update_names()
