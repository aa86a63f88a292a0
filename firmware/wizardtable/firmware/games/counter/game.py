"""The life counter, as the device sees it."""

from collections.abc import Sequence
from typing import NamedTuple

from wizardtable.engine import counter
from wizardtable.engine.played import Played
from wizardtable.engine.rules import Move
from wizardtable.firmware.play.steps import as_told
from wizardtable.firmware.screens.cross import cross
from wizardtable.firmware.screens.play import PlayScreen, log_choice
from wizardtable.firmware.timing import SECOND, Timer
from wizardtable.firmware.translation import N_, _
from wizardtable.firmware.ui.actions import PlayMoves, PlayTune
from wizardtable.firmware.ui.choices import Choice, hint, steps_on_cards
from wizardtable.firmware.ui.game import Extras, Game, GameController
from wizardtable.firmware.ui.guards import REST_OF_TWIST
from wizardtable.firmware.ui.question import starting_lives
from wizardtable.firmware.ui.screen import Refusal, Reply, Screen, back
from wizardtable.firmware.ui.tunes import CHIME
from wizardtable.firmware.ui.views import Ball, News, View
from wizardtable.firmware.ui.words import as_sentence, signed, with_heart

# Changes to one player are added up until there is a pause this long.
ONE_CHANGE = 2 * SECOND
HELP = (
    (N_("Any game"), N_("This only counts lives, up to 999. With none, you are out. The last one in wins.")),
    (N_("Keeping score"), N_("◀▶ or a slap picks a player.\n▲▼ change their lives.\nⒷ undoes any slip.")),
    (N_("Luck"), N_("It can throw a die, or pick a player at random.\nPress Ⓐ then ▲ or ◀.")),
)


class Lot(NamedTuple):
    """A throw of the die, or with no `number` a player who was picked at random."""

    words: str
    number: int | None = None


class CounterController(GameController):
    selected = 0
    # Shown until the next press, and never stored.
    lot: Lot | None = None

    def screen(self) -> Screen:
        return Counting(self)

    @property
    def change(self) -> int | None:
        """The sum of the selected player's latest changes, while another could still join them."""
        game = self.current_game
        is_fresh = game.revision > 0 and self.ui_clock.now - game.changed_at <= ONE_CHANGE
        if not is_fresh or game.match.entries[-1][:2] != ("life", (self.selected,)):
            return None
        return next(as_told(game.match.last, game.steps)).move.numbers[0]

    def throw_die(self) -> Reply:
        number = self.options.randrange(6) + 1
        self.lot = Lot(_("The die shows {number}", number=number), number)
        return PlayTune(CHIME)

    def pick_player(self) -> Reply:
        playing = self.current_game.match.state.playing
        self.selected = playing[self.options.randrange(len(playing))]
        self.lot = Lot(_("{name} is picked", name=self.current_game.people.names[self.selected]))
        return PlayTune(CHIME)

    def intercept(self, button: str) -> Reply:
        # Whoever presses B to put the die away does not mean to undo anything.
        lot, self.lot = self.lot, None
        return [] if lot and button == "b" else None

    def timers(self) -> list[Timer]:
        return [Timer(self.current_game.changed_at + ONE_CHANGE + 1)]

    def extras(self) -> Extras:
        if not self.lot:
            return Extras(sentence=_("Counting lives."))
        emblem, sentence = "blank" if self.lot.number else "hat", as_sentence(self.lot.words)
        return Extras(emblem=(emblem, self.lot.number), sentence=sentence, alarm=sentence)


class Counting(PlayScreen):
    """The only screen: left, right or a slap selects a player, and up and down change their lives."""

    controller: CounterController

    def on_pick(self, seat: int) -> Reply:
        self.controller.selected = seat
        return None

    def on_left_right(self, step: int) -> Reply:
        return self.on_pick((self.controller.selected + step) % len(self.names))

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        seat = self.controller.selected
        lives = self.shown.scores[seat] + step
        if lives < 0:
            return Refusal(_("{name} is out", name=self.names[seat]))
        if lives > counter.MAX_LIVES or (lives == 0 and is_repeat):
            return Refusal(_("That is all"))
        change = PlayMoves((Move("life", (seat,), (step,)),), joins_last=self.controller.change is not None)
        # Like a hold, a twist stops at 1 life. It takes another to put the player out.
        return [change, REST_OF_TWIST if step < 0 and lives <= 1 else None]

    def choices(self) -> list[Choice]:
        die = Choice(_("Throw a die"), "a up", self.controller.throw_die, "die")
        pick = Choice(_("Pick a player"), "a left", self.controller.pick_player, "hat")
        way_back = back() if self.controller.lot else self.undo_choice()
        return [hint("up/down", "♥"), *cross(die, pick, log_choice()), hint("left/right"), way_back]

    def shortcuts(self) -> list[Choice]:
        return [*super().shortcuts(), *steps_on_cards(self.people)]

    def view(self) -> View:
        seat, lot, change = self.controller.selected, self.controller.lot, self.controller.change
        if lot and lot.number:
            return self.table(Ball(str(lot.number), _("The die")))._replace(hints=())
        if lot:
            picked = News("hat", _("{name} is picked", name=self.names[seat]))
            return self.table(picked, seat)._replace(hints=())
        view = self.table(News("heart") if change is None else Ball(signed(change), self.names[seat]), seat)
        # Once the game is under way, the round view shows nothing but numbers.
        return view._replace(hints=()) if self.current_game.match.last else view


def name_step(played: Played, names: Sequence[str]) -> str:
    return f"{names[played.move.seats[0]]} {signed(played.move.numbers[0])}"


def log_line(played: Played, names: Sequence[str]) -> str:
    return f"{name_step(played, names)} → {with_heart(played.after.scores[played.move.seats[0]])}"


GAME = Game(
    rules=counter.RULES,
    title=N_("Life counter"),
    picture="heart",
    controller=CounterController,
    asks=lambda has_seats: [starting_lives(counter.RULES)],
    help_pages=HELP,
    log_line=log_line,
    name_step=name_step,
    short_title=N_("Counter"),
)
