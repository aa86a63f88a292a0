"""People: everybody's games and wins, renaming, and parting two who were joined."""

from collections.abc import Mapping, Sequence
from functools import partial

from wizardtable.firmware.play.naming import Naming
from wizardtable.firmware.screens.dialogs import Confirm, ListScreen, Row
from wizardtable.firmware.screens.names import give_name
from wizardtable.firmware.screens.spelling import Spell
from wizardtable.firmware.storage.roster import Person
from wizardtable.firmware.translation import N_, _
from wizardtable.firmware.ui.game import Game
from wizardtable.firmware.ui.screen import Reply
from wizardtable.firmware.ui.words import CUP, mark_name


class Everybody(ListScreen):
    title = N_("People")
    ok_hint = N_("look")

    def __init__(self, naming: Naming, games: Mapping[str, Game]) -> None:
        self._naming, self._games = naming, games

    def rows(self) -> Sequence[Row]:
        look = partial(OnePerson, self._naming, self._games)
        rows = [
            Row(person.name, partial(look, person.id), value=f"{wins.total()}{CUP}")
            for person, _games, wins in self._naming.totals().values()
        ]
        # A join makes the list shorter.
        self.cursor = max(0, min(self.cursor, len(rows) - 1))
        return rows or [Row(_("No games yet"))]


class OnePerson(ListScreen):
    def __init__(self, naming: Naming, games: Mapping[str, Game], person_id: str) -> None:
        self._naming, self._games, self._id = naming, games, person_id

    def heading(self) -> str:
        return self._naming.roster[self._id].name

    def rows(self) -> Sequence[Row]:
        person, *joined = self._naming.roster.group(self._id)
        totals = self._naming.totals_of(person)
        rows = [Row(_("Rename"), lambda: Spell("quill", partial(give_name, self._naming, person)), "pencil")]
        for key, game in self._games.items():
            won = _("{wins} of {games}", wins=str(totals.wins[key]) + CUP, games=totals.games[key])
            rows.append(Row(_(game.short_title or game.title), value=won))
        for entry in filter(self._naming.has_played, joined):
            question = _("Two people?\n{name} gets their own games back.", name=mark_name(entry.name))
            ask = partial(Confirm, "", question, partial(self._part, entry))
            rows.append(Row(_("Part from {name}", name=mark_name(entry.name)), ask, "people"))
        return rows

    def _part(self, entry: Person) -> Reply:
        self._id = self._naming.roster[self._id].id
        self._naming.part(entry)
        return self.point_at(0)
