"""Fireball for the demo and `simulate`."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, ClassVar, cast

from wizardtable.engine.dealt import BOTS, Card, Dealer, DeckError, FireballDealer, FireballTable, Step
from wizardtable.engine.fireball import LAUNCHES, RULES, Fireball
from wizardtable.engine.rules import Move
from wizardtable.engine.text import cite, listed
from wizardtable.firmware.bots.game import BotGame, DemoPlan, DemoStep, SimulationSetup, with_presses
from wizardtable.firmware.bots.presses import (
    BotPress,
    button_of,
    change_number,
    have_buttons,
    more,
    pick,
    press,
)
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.games.fireball.deckfile import EXAMPLE_DECK, read_deck
from wizardtable.firmware.games.fireball.narration import narrate
from wizardtable.firmware.play.people import People
from wizardtable.firmware.timing import HOLD_TO_TAKE
from wizardtable.firmware.translation import N_, _, ngettext
from wizardtable.hardware.boards import Board

_DEMO_LIVES = 8
_MIN_TURNS, _MAX_TURNS = 30, 50
_example_deck = cache(read_deck)
_LANDINGS = {
    "cover": ("left", N_("Left is “Take cover”. The device takes 5 off the damage.")),
    "counter": ("up", N_("Up is “Counterspell”. Nobody loses a life.")),
    "accept": ("right", N_("Right is “On purpose”. The device takes off the lives.")),
}


class FireballBotGame(BotGame):
    goal = N_("Wizards throw a fireball at each other, and it grows! The last one with lives wins.")
    rules = (
        N_("Take turns to draw a card. If it is a fireball, throw it at somebody!"),
        N_("Is a fireball coming at you? Play a card to send it on or stop it, or it takes your lives."),
    )
    narrate = staticmethod(narrate)
    static = Path(__file__).with_name("static")
    flags: ClassVar = {
        "deck": "a deck file (default: our example)",
        "lives": "one number, or one a seat: 20,30 (default 20)",
        "bots": f"{listed(BOTS)}, or one a seat (default sensible)",
    }
    printouts: ClassVar = {"example-deck": ("print a fireball deck file to start from", EXAMPLE_DECK)}
    counts: ClassVar = {"fireballs": "Fireballs per game: {:.2f}", "blasts": "Blasts per game: {:.2f}"}

    def setup_answers(self, plan: DemoPlan) -> Mapping[str, tuple[int | str, str]]:
        lives = plan.answers.get("lives", _DEMO_LIVES)
        each = ngettext("{count} life each", "{count} lives each", lives)
        return {"lives": (lives, each)}

    def dealer(self, plan: DemoPlan) -> Dealer:
        lives = plan.answers.get("lives", _DEMO_LIVES)
        return FireballDealer(plan.names, _example_deck(), lives, first=plan.first)

    def demo_score(self, plan: DemoPlan) -> tuple[int, ...]:
        outcome = self.dealer(plan).play(plan.seed)
        is_short = _MIN_TURNS <= outcome.length <= _MAX_TURNS
        return bool(outcome.state.winners), is_short, len({move.word for move in outcome.moves})

    def demo_steps(self, plan: DemoPlan, board: Board, elapsed: Callable[[], int]) -> Iterator[DemoStep]:
        for step in islice(self.dealer(plan).walk(plan.seed), 1, None):
            entry = _enter(step.move, cast(Fireball, step.before), plan.people, board) if step.move else ()
            yield from with_presses(step, narrate(step), entry)

    def cards(self, step: Step) -> dict[str, Any]:
        state, table = cast(Fireball, step.state), cast(FireballTable, step.table)
        wizards = [
            {"hand": _cards(hand), "shown": _cards(shown), "active": seat == table.seat}
            for seat, (hand, shown) in enumerate(zip(table.hands, table.shown, strict=True))
        ]
        piles = {"face_up": _cards(table.face_up), "draw_pile": table.draw_pile, "discards": table.discards}
        fire = {"target": state.target, "damage": state.damage}
        return {"wizards": wizards, **piles, **fire, "blast": bool(step.move and step.move.word == "blast")}

    def simulation_setup(self, names: Sequence[str], flags: Mapping[str, str]) -> SimulationSetup:
        deck = flags.get("deck")
        path = EXAMPLE_DECK if deck is None else Path(deck)
        if deck is not None and re.fullmatch(r"\d*", deck) and not path.is_file():
            raise UserError(f"--deck cannot be {cite(deck)}; for Fireball give a file like --example-deck's")
        given = _lives(flags["lives"]) if "lives" in flags else None
        try:
            dealer = FireballDealer(names, read_deck(path), given, _words(flags.get("bots", "sensible")))
            dealer.check_games_end()
        except DeckError as error:
            raise UserError(f"{path}: {error}") from None
        lives = RULES.start(dealer.setup).scores
        source = deck or "our example, not the publisher's; give yours with --deck"
        seats = {
            seat: f"  {bot} bot, {lives[seat]} {'life' if lives[seat] == 1 else 'lives'}"
            for seat, bot in enumerate(dealer.bots)
        }
        json = {"deck": deck, "lives": lives, "bots": dealer.bots}
        return SimulationSetup(
            dealer, json, remarks=[f"Deck of {len(dealer.deck)} cards: {source}"], seats=seats
        )


def _enter(move: Move, before: Fireball, people: People, board: Board) -> Iterator[BotPress]:
    word, seats, numbers = move
    if word == "blast":
        yield from change_number(numbers[0], _("Up counts each fireball that was drawn."))
        why = _("OK sets off the blast.") if numbers[0] else _("OK says that nobody drew a fireball.")
        yield press("ok", why)
        return
    seat, name = seats[0], before.names[seats[0]]
    if word == "hit" and have_buttons(board, people):
        why = _("{name} holds the button down to take the hit, and loses the lives.", name=name)
        yield BotPress((button_of(people, seat),), why, hold=HOLD_TO_TAKE)
    elif word == "hit":
        yield press("ok", _("OK lands the fireball on {name}, and takes off the lives.", name=name))
    elif word in _LANDINGS:
        direction, why = _LANDINGS[word]
        yield from (more(), press(direction, _(why)))
    elif word == "fireball" and have_buttons(board, people):
        why = _("{name}’s button starts a fireball of 1, flying at {name}.", name=name)
        yield press(button_of(people, seat), why)
    else:
        yield from _throw(move, before, people, board)


def _throw(move: Move, before: Fireball, people: People, board: Board) -> Iterator[BotPress]:
    if move.word == "fireball":
        yield press("up", _("Up starts a fireball of 1."))
    elif move.word == "overcharge":
        why = _("Up is “Overcharged”: a fireball of {damage}.", damage=LAUNCHES[move.word])
        yield from (more(), press("up", why))
    message = N_("{button} picks {name} as the target.")
    yield from pick(board, before.playing, before.target, move.seats[0], people, message)
    change = sum(move.numbers)
    fields = {"change": abs(change), "damage": before.damage + change}
    up = _("Up adds the card’s {change} damage, which makes {damage}.", **fields)
    down = _("Down takes off the card’s {change} damage, which makes {damage}.", **fields)
    yield from change_number(change, up, down)


def _cards(cards: Iterable[Card]) -> list[dict[str, Any]]:
    return [card._replace(name=_(card.name))._asdict() for card in cards]


def _words(text: str) -> list[str]:
    return re.split(r"\s*,\s*|\s+", text.strip().casefold())


def _lives(text: str) -> tuple[int, ...]:
    try:
        return tuple(map(int, _words(text)))
    except ValueError:
        raise UserError(f"--lives: {cite(text)} is not a whole number, or a list like 20,30") from None


BOT_GAME = FireballBotGame()
