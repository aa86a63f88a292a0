"""Names: picking a seat, and then putting somebody else there, or renaming whoever it is."""

from functools import partial

from wizardtable.engine.errors import IllegalName
from wizardtable.firmware.play.naming import Naming
from wizardtable.firmware.play.people import WIZARDS, People
from wizardtable.firmware.screens.dialogs import Confirm, Options, Row
from wizardtable.firmware.screens.spelling import Spell
from wizardtable.firmware.storage.roster import Person
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.actions import ShowNotice
from wizardtable.firmware.ui.choices import Choice, cards, hint
from wizardtable.firmware.ui.screen import CLOSE, Refusal, Reply, Screen
from wizardtable.firmware.ui.views import CarouselView, View
from wizardtable.firmware.ui.words import display_names, games_and_wins, mark_name


class Names(Screen):
    selected = 0

    def __init__(self, naming: Naming) -> None:
        self._naming = naming

    @property
    def people(self) -> People:
        return self._naming.people

    def on_left_right(self, step: int) -> Reply:
        return self.on_pick((self.selected + step) % len(self.people.names))

    def on_pick(self, seat: int) -> Reply:
        self.selected = seat
        return None

    def choices(self) -> list[Choice]:
        return [
            Choice("", "ok", self._change, hint=_("change")),
            Choice(_("Done"), "b", lambda: CLOSE, hint=_("done")),
        ]

    def shortcuts(self) -> list[Choice]:
        return [hint("left/right", _("picks")), *cards(self.people, then="ok")]

    def prompt(self) -> str:
        return _("Whose name?")

    def _change(self) -> Reply:
        naming, seat = self._naming, self.selected
        person = naming.roster.find_or_add(self.people.names[seat])
        if not naming.has_past(person):
            return self._somebody_else()
        rename = Spell(self.people.pictures[seat], partial(give_name, naming, person))
        rows = [
            Row(_("Somebody else"), lambda: [CLOSE, self._somebody_else()], "people"),
            Row(_("Rename"), lambda: [CLOSE, rename], "pencil"),
        ]
        totals = games_and_wins(naming.totals_of(person))
        return Options(_("{name}: {totals}", name=mark_name(person.name), totals=totals), rows)

    def _somebody_else(self) -> Screen:
        naming, people, seat = self._naming, self.people, self.selected

        def choose(name: str) -> Reply:
            naming.seat(seat, name)
            is_swap = naming.people != people and set(naming.people.names) == set(people.names)
            return [CLOSE, ShowNotice(_("Names swapped")) if is_swap else None]

        names = dict.fromkeys((*naming.known_names(), *people.names, WIZARDS[people.pictures[seat]]))
        spell = Row(_("Spell a new name"), lambda: [CLOSE, Spell(people.pictures[seat], choose)], "pencil")
        screen = Options(_("Who sits here?"), [spell, *(Row(name, partial(choose, name)) for name in names)])
        screen.use_name = choose
        return screen

    def view(self) -> View:
        people, seat = self.people, self.selected
        title = _("Wizard {number} of {count}", number=seat + 1, count=len(people.names))
        return CarouselView(people.pictures[seat], display_names(people)[seat], title)


def give_name(naming: Naming, person: Person, name: str) -> Reply:
    """Renames a person and closes the keyboard. If that would join two people, it asks first."""

    def rename() -> Reply:
        naming.rename(person, name)
        return CLOSE

    try:
        other = naming.whom_to_join(person, name)
    except IllegalName:
        return Refusal(_("That name is taken"))
    if other is None:
        return rename()
    question = _(
        "One person?\nThe games of {old} and {new} will count together.",
        old=mark_name(person.name),
        new=mark_name(other.name),
    )
    return Confirm("", question, rename)
