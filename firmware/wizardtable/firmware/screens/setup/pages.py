"""The pages of set-up."""

from wizardtable.firmware.play.people import WIZARDS, People
from wizardtable.firmware.screens.cross import Choice, Cross
from wizardtable.firmware.screens.setup.form import GAME_PAGE, PLAYERS_PAGE, Form
from wizardtable.firmware.screens.setup.seats import Seats
from wizardtable.firmware.storage.notes import FIRST
from wizardtable.firmware.translation import N_, _
from wizardtable.firmware.ui.question import Question
from wizardtable.firmware.ui.screen import CLOSE, HOME, Destination, Refusal, Reply, Screen
from wizardtable.firmware.ui.views import (
    BigNumber,
    CarouselView,
    HeadlineView,
    Middle,
    News,
    NumberView,
    Prompt,
    TableView,
    View,
)
from wizardtable.firmware.ui.words import display_names


class Page(Screen):
    """One page of set-up. It is made anew for each press and each draw, so its state is in the `Form`."""

    hint = N_("Use ▲▼, then Ⓞ")
    keys = N_("▲▼ change    Ⓞ next")

    def __init__(self, form: Form) -> None:
        self.form, self.lineup = form, form.lineup

    @property
    def people(self) -> People:
        return self.lineup.people

    def on_left_right(self, step: int) -> Reply:
        return self.on_up_down(step, is_repeat=False)

    def on_ok(self) -> Reply:
        self.form.turn_to(self.form.page + 1)
        return None

    def choices(self) -> dict[str, Choice]:
        return {"left": Choice(_("Names"), "quill", lambda: Destination.NAMES)}

    @property
    def seats(self) -> Choice:
        return Choice(_("Seats"), "hand", lambda: Seats(self.form))

    def on_a(self) -> Reply:
        return Cross(self.form.ui_clock, self.choices())

    def on_b(self) -> Reply:
        if self.form.page == self.form.exit_page:
            return CLOSE
        self.form.turn_to(self.form.page - 1)
        return None


class PickGame(Page):
    hint = N_("Pick with ◀▶, then Ⓞ")

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        if is_repeat:
            return self.refuse()
        names = list(self.form.games)
        index = (names.index(self.lineup.game) + step) % len(names)
        self.form.next_game.change(self.lineup._replace(game=names[index]))
        return None

    def on_ok(self) -> Reply:
        """Goes on to the players. If this game takes fewer than are seated, the last ones leave."""
        super().on_ok()
        lineup = self.lineup.fitted(self.form.next_game.has_wins)
        if lineup != self.lineup:
            self.form.restorable = None
            self.form.next_game.change(lineup)
        return None

    def view(self) -> View:
        return CarouselView(self.form.game.picture, _(self.form.game.title), _("◀▶ game    Ⓞ play"))


class Ask(Page):
    """One of a game's own questions. Left and right pick a single wizard, where answers may differ."""

    def __init__(self, form: Form, question: Question) -> None:
        super().__init__(form)
        self.question = question
        self.values = question.answers(self.lineup)

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        question, selected = self.question, self.form.selected

        def stepped(value: int | str) -> int | str:
            index = question.choices.index(value) + step
            # Words wrap round, and numbers stop at their ends.
            if isinstance(value, str) and not is_repeat:
                index %= len(question.choices)
            return question.choices[max(0, min(index, len(question.choices) - 1))]

        values = [
            stepped(value) if selected in (None, seat) else value for seat, value in enumerate(self.values)
        ]
        if values == self.values:
            return Refusal(_("{arrow} or Ⓞ", arrow="▼" if step > 0 else "▲"))
        if question.per_player:
            usual = question.usual(self.lineup)
            usual = stepped(usual) if selected is None else usual
            lineup = self.lineup.with_handicaps(question.key, int(usual), list(map(int, values)))
        else:
            lineup = self.lineup.with_answer(question.key, values[0])
        self.form.next_game.change(lineup)
        return None

    def on_left_right(self, step: int) -> Reply:
        if not self.question.per_player:
            return super().on_left_right(step)
        # None stands for everybody.
        options = [None, *range(len(self.values))]
        self.form.selected = options[(options.index(self.form.selected) + step) % len(options)]
        return None

    def on_pick(self, seat: int) -> Reply:
        if not self.question.per_player:
            return self.refuse()
        self.form.selected = seat
        return None

    def view(self) -> View:
        question, values = self.question, self.values
        selected, people, turn = self.form.selected, self.lineup.people, self.form.ui_clock.turn()
        if selected is not None:
            number = BigNumber(values[selected], display_names(people)[selected])
            return TableView(people, values, number, ("◀▶", _("Ⓞ next")), selected, turn=turn)
        if len(set(values)) > 1:
            prompt = Prompt(question.short_prompt or question.prompt)
            return TableView(people, values, prompt, (_("▲▼ all"), _("◀▶ one"), _("Ⓞ next")), turn=turn)
        keys = _("◀▶ one wizard    Ⓞ next") if question.per_player else _(self.keys)
        title, remark = question.words.get(values[0]) or ("", question.unit(int(values[0])))
        if title:
            return HeadlineView(title, remark, [keys], question.prompt)
        return NumberView(question.prompt, values[0], keys, remark)


class Deal(Page):
    hint = N_("Ⓞ goes on")

    def view(self) -> View:
        how_to_deal = self.form.game.how_to_deal(self.form.match().state)
        return HeadlineView(_("Deal!"), how_to_deal, [_("Ⓐ◀ names    Ⓞ done")])


class Ready(Page):
    """The last page: the table as it will start. A slap on an empty chair seats a newcomer."""

    hint = N_("Ⓞ starts\nⒶ changes")

    @property
    def seats_newcomers(self) -> bool:
        return self.lineup.has_chairs

    def on_left_right(self, step: int) -> Reply:
        return self.on_pick((self.form.first + step) % len(self.lineup.players))

    def on_pick(self, seat: int) -> Reply:
        if not self.form.game.takes_turns:
            return self.refuse()
        self.form.first = seat
        return None

    def on_slap(self, chair: int) -> Reply:
        form, seated = self.form, self.lineup.by_chair
        if not self.lineup.has_chairs or chair in seated:
            return super().on_slap(chair)
        if len(seated) + 1 not in form.game.rules.players:
            return form.too_many_or_few()
        form.reseat({**seated, chair: None})
        form.newcomers += (form.lineup.by_chair[chair],)
        return None

    def on_b(self) -> Reply:
        """Takes back the last newcomer, unless they have been given a name since."""
        form = self.form
        if not form.newcomers or form.newcomers[-1] not in self.lineup.players:
            return super().on_b()
        stray, form.newcomers = form.newcomers[-1], form.newcomers[:-1]
        form.reseat({player.chair: player for player in self.lineup.players if player != stray})
        return None

    def choices(self) -> dict[str, Choice]:
        set_up = Choice(_("Set-up"), "hat", lambda: self.form.turn_to(PLAYERS_PAGE))
        return {
            "up": Choice(_("Another game"), "die", lambda: self.form.turn_to(GAME_PAGE)),
            **super().choices(),
            "right": self.seats if self.lineup.has_chairs else set_up,
        }

    def on_ok(self) -> Reply:
        form, game = self.form, self.form.game
        notes = {
            question.key: question.answer(self.lineup)
            for question in form.questions
            if question.key not in game.rules.options
        }
        if game.takes_turns:
            notes[FIRST] = form.first
        form.next_game.start(form.match(), notes)
        return HOME

    def view(self) -> View:
        game, people = self.form.game, self.lineup.people
        first = self.form.first if game.takes_turns else None
        middle: Middle = News(game.picture)
        if first is not None:
            middle = Prompt(_("◀\u00a0first\u00a0▶"), display_names(people)[first], game.picture)
        match = self.form.match()
        values = match.state.scores if game.has_scores(match.setup) else [""] * len(people.names)
        has_default_names = set(people.names) <= set(WIZARDS.values())
        keys = (_("Ⓞ start"), _("Ⓐ◀ names") if has_default_names else _("Ⓐ change"))
        return TableView(people, values, middle, keys, first, turn=self.form.ui_clock.turn())
