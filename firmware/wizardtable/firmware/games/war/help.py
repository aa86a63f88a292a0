"""The rules of Wizard's War, in pages of four lines."""

from wizardtable.firmware.translation import N_

PAGES = (
    (
        N_("The aim"),
        N_("Win battles to take the others' cards. With no cards you are out. The last one in wins."),
    ),
    (N_("The deal"), N_("Shuffle, and deal the same to everyone, face down. Put any spare cards away.")),
    (
        N_("A battle"),
        N_("Everyone turns up their top card. The highest takes them all, and puts them under their pile."),
    ),
    (
        N_("Ranks, low to high"),
        N_("2 3 4 5 6 7 8 9 10\nJack Queen King Ace Wizard\nWith 60 cards, the Jester is lowest of all."),
    ),
    (
        N_("A tie"),
        N_("Any tie beats every other card, even a Wizard. With two pairs, all four players go on."),
    ),
    (
        N_("Fighting a tie"),
        N_("Each lays 3 cards down and 1 up. The highest takes the lot. Another tie? Do it again."),
    ),
    (N_("Exactly 3 cards"), N_("That is just enough. Lay 2 down and 1 up.")),
    (
        N_("Short of cards"),
        N_("Under 3 cards, when a rival has 3 or more? You lose, and your cards go in the pot."),
    ),
    (
        N_("Everyone is short"),
        N_("Lay all but one down, and the last one up. No card to lay? Your face-up card stands."),
    ),
    (N_("No cards at all"), N_("Still tied, and nobody has a card? Play rock, paper, scissors for the pot.")),
    (N_("Time is up"), N_("Finish the battle. Whoever has most cards wins. Equal piles share the win.")),
    (
        N_("Counting cards"),
        N_("The winner slaps their button, or ◀▶ then Ⓞ.\nA tie? All who tied slap,\nor Ⓐ then ▲."),
    ),
    (N_("Not sure who won?"), N_("Ⓐ then ◀ calls the referee.\nMissed a press? The menu has Recount.")),
)
