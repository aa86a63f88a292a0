"""Whole games with virtual cards: decks, hands, turns and bots. Internal.

A dealer holds a set-up and plays any number of games, each fixed by its seed:

    dealer = WarDealer(["Ann", "Bo"], deck=52)
    dealer = FireballDealer(["Ann", "Bo"], cards, lives=20, bots=["sensible", "random"])

    dealer.setup        # the Setup that its moves belong to
    dealer.play(seed)   # an Outcome: the quick way, for statistics
    dealer.walk(seed)   # the same game as an iterator of Steps, to watch

Both run the same game loop, and `walk` only adds the cards on view. A dealer moves cards and
nothing else: it tells the rules what a real table would, and reads from their state who is out, how many
cards a tie takes and who draws next.

Each Step is immutable, and stays true after the walk has moved on:

    step.kind      # what happened
    step.move      # the Move to enter, or None if the device needs no press
    step.before    # the rules' state before it
    step.state     # and after it, which a device that followed along must equal
    step.table     # a WarTable or FireballTable: the cards on view

The first step is the deal and the last gives the result; neither has a move. War's moves are `win` and
`tie`. Fireball's are `fireball`, `overcharge`, `redirect`, `hit`, `cover`, `accept`, `counter` and `blast`,
and all but `blast` name their wizard. A game that reaches its dealer's `limit` is stopped: War by a
`winner` move for whoever holds most cards, Fireball with no move and no winner.

A set-up that breaks the rules raises IllegalMove, and a deck that cannot be played raises DeckError.
"""

from wizardtable.engine.dealt.bots import BOTS
from wizardtable.engine.dealt.deck import Card, DeckError, make_deck
from wizardtable.engine.dealt.fireball import FireballDealer
from wizardtable.engine.dealt.steps import Dealer, FireballTable, Outcome, Step, WarTable
from wizardtable.engine.dealt.war import WarDealer

__all__ = [
    "BOTS",
    "Card",
    "Dealer",
    "DeckError",
    "FireballDealer",
    "FireballTable",
    "Outcome",
    "Step",
    "WarDealer",
    "WarTable",
    "make_deck",
]
