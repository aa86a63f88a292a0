"""The pages of set-up."""

from functools import partial

from wizardtable.firmware.play.people import WIZARDS, People
from wizardtable.firmware.screens.cross import cross
from wizardtable.firmware.screens.menu import HOW_TO_PLAY, rules_help
from wizardtable.firmware.screens.setup.form import GAME_PAGE, PLAYERS_PAGE, Form
from wizardtable.firmware.screens.setup.seats import Seats
from wizardtable.firmware.storage.notes import FIRST
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.choices import Choice, cards, done, hint, steps, ups
from wizardtable.firmware.ui.question import Deal, Question
from wizardtable.firmware.ui.screen import CLOSE, HOME, Destination, Refusal, Reply, Screen, back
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
from wizardtable.firmware.ui.words import display_names, sentences


class Page(Screen):
    """One page of set-up. It is made anew for each press and each draw, so its state is in the `Form`."""

    def __init__(self, form: Form) -> None:
        self.form, self.lineup = form, form.lineup

    @property
    def people(self) -> People:
        return self.lineup.people

    def on_left_right(self, step: int) -> Reply:
        return self.on_up_down(step, is_repeat=False)

    def go_on(self) -> Reply:
        self.form.turn_to(self.form.page + 1)
        return None

    def go_back(self) -> Reply:
        if self.form.page == self.form.exit_page:
            return CLOSE
        self.form.turn_to(self.form.page - 1)
        return None

    def next_choice(self) -> Choice:
        return Choice(_("Next"), "ok", self.go_on, hint=_("next"))

    def seats_choice(self, buttons: str) -> Choice:
        return Choice(_("Seats"), buttons, lambda: Seats(self.form), "hand")

    def side_choices(self, *arms: Choice, names_hint: str = "", word: str = "") -> list[Choice]:
        """What every page ends with: a cross with Names and these `arms`, and B if there is a way back."""
        names = Choice(_("Names"), "a left", lambda: Destination.NAMES, "quill", names_hint, place="cross")
        can_go_back = self.form.has_game or self.form.page != self.form.exit_page
        way_back = [back()._replace(act=self.go_back, hint="")] if can_go_back else []
        return [*cross(*arms, names, word=word), *way_back]


class PickGame(Page):
    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        if is_repeat:
            return Refusal()
        names = list(self.form.games)
        index = (names.index(self.lineup.game) + step) % len(names)
        self.form.next_game.change(self.lineup._replace(game=names[index]))
        return None

    def go_on(self) -> Reply:
        """Goes on to the players. If this game takes fewer than are seated, the last ones leave."""
        super().go_on()
        lineup = self.lineup.fitted(self.form.next_game.has_wins)
        if lineup != self.lineup:
            self.form.restorable = None
            self.form.next_game.change(lineup)
        return None

    def choices(self) -> list[Choice]:
        how_to_play = Choice(
            _(HOW_TO_PLAY), "a up", partial(rules_help, self.form.game), "book", place="cross"
        )
        return [
            hint("left/right", _("game")),
            Choice("", "ok", self.go_on, hint=_("play")),
            *self.side_choices(how_to_play, word=_("help")),
        ]

    def shortcuts(self) -> list[Choice]:
        now, games, helps = list(self.form.games).index(self.lineup.game), [], []
        for index, game in enumerate(self.form.games.values()):
            title = _(game.title)
            games.append(Choice(title, ups(index - now, "ok"), picture=game.picture))
            helps.append(Choice(_(HOW_TO_PLAY), ups(index - now, "a up"), detail=title, number=index))
        return games + helps

    def prompt(self) -> str:
        return _("Which game?")

    def view(self) -> View:
        return CarouselView(self.form.game.picture, _(self.form.game.title))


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
            return Refusal()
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
            return Refusal()
        self.form.selected = seat
        return None

    @property
    def _has_few_answers(self) -> bool:
        """Whether every answer has words, so that a page offers each as a button."""
        return len(self.question.words) == len(self.question.choices)

    def choices(self) -> list[Choice]:
        go_on = self.next_choice()
        if self.form.selected is not None:
            return [go_on, hint("left/right"), *self.side_choices()]
        if len(set(self.values)) > 1:
            return [hint("up/down", _("all")), hint("left/right", _("one")), go_on, *self.side_choices()]
        if self.question.per_player:
            return [hint("left/right", _("one wizard")), go_on, *self.side_choices()]
        go_on = go_on._replace(label="") if self._has_few_answers else go_on
        return [hint("up/down", _("change")), go_on, *self.side_choices()]

    def shortcuts(self) -> list[Choice]:
        question, selected = self.question, self.form.selected
        if self._has_few_answers:
            now = list(question.words).index(self.values[0])
            return [
                Choice(title or str(answer), ups(index - now, "ok"), detail=remark)
                for index, (answer, (title, remark)) in enumerate(question.words.items())
            ]
        choices = [*steps(-5, -1, 1, 5), *(cards(self.people) if question.per_player else ())]
        if selected is not None:
            choices.append(Choice(_("Everybody"), " ".join(["left"] * (selected + 1))))
        return choices

    def prompt(self) -> str:
        if self.question.per_player:
            return sentences(self.question.prompt, _("Tap a wizard to change only theirs."))
        return sentences(self.question.prompt, self.question.explanation) if self._has_few_answers else ""

    def view(self) -> View:
        question, values = self.question, self.values
        selected, people, turn = self.form.selected, self.lineup.people, self.form.ui_clock.turn()
        if selected is not None:
            number = BigNumber(values[selected], display_names(people)[selected])
            return TableView(people, values, number, selected, turn=turn)
        if len(set(values)) > 1:
            return TableView(people, values, Prompt(question.short_prompt or question.prompt), turn=turn)
        title, remark = question.words.get(values[0]) or ("", question.unit(int(values[0])))
        if title:
            return HeadlineView(title, remark, question.prompt)
        return NumberView(question.prompt, values[0], remark)


class Dealing(Page):
    def __init__(self, form: Form, deal: Deal) -> None:
        super().__init__(form)
        self._deal = deal

    def choices(self) -> list[Choice]:
        return [done(self.go_on), *self.side_choices(names_hint=_("names"))]

    def view(self) -> View:
        return HeadlineView(_("Deal!"), self._deal.instructions(self.form.match().state))


class Ready(Page):
    """The last page: the table as it will start. A slap on an empty chair seats a newcomer."""

    @property
    def seats_newcomers(self) -> bool:
        return self.lineup.has_chairs

    def on_left_right(self, step: int) -> Reply:
        return self.on_pick((self.form.first + step) % len(self.lineup.players))

    def on_pick(self, seat: int) -> Reply:
        if not self.form.picks_first:
            return Refusal()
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

    def go_back(self) -> Reply:
        """Takes back the last newcomer, unless they have been given a name since."""
        form = self.form
        if not form.newcomers or form.newcomers[-1] not in self.lineup.players:
            return super().go_back()
        stray, form.newcomers = form.newcomers[-1], form.newcomers[:-1]
        form.reseat({player.chair: player for player in self.lineup.players if player != stray})
        return None

    def choices(self) -> list[Choice]:
        form = self.form
        another = Choice(_("Another game"), "a up", lambda: form.turn_to(GAME_PAGE), "die")
        set_up = Choice(_("Set-up"), "a right", lambda: form.turn_to(PLAYERS_PAGE), "hat")
        seats = self.seats_choice("a right") if self.lineup.has_chairs else set_up
        names_hint = _("names") if set(self.people.names) <= set(WIZARDS.values()) else ""
        start = Choice(_("Start"), "ok", self.go_on, form.game.picture, _("start"))
        return [start, *self.side_choices(another, seats, names_hint=names_hint, word=_("change"))]

    def shortcuts(self) -> list[Choice]:
        return cards(self.people) if self.form.picks_first else []

    def prompt(self) -> str:
        if not self.form.picks_first:
            return _("Ready?")
        return _("{name} goes first, unless you tap somebody else.", name=self.people.names[self.form.first])

    def go_on(self) -> Reply:
        form = self.form
        form.next_game.start(form.match(), {FIRST: form.first} if form.picks_first else {})
        return HOME

    def view(self) -> View:
        game, people = self.form.game, self.lineup.people
        first = self.form.first if self.form.picks_first else None
        middle: Middle = News(game.picture)
        if first is not None:
            middle = Prompt(_("◀\u00a0first\u00a0▶"), display_names(people)[first], game.picture)
        match = self.form.match()
        values = match.state.scores if game.has_scores(match.setup) else [""] * len(people.names)
        return TableView(people, values, middle, first, turn=self.form.ui_clock.turn())
