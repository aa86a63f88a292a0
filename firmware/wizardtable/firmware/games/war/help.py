"""The rules of Wizard's War, in pages of four lines."""

PAGES = (
    ("The deal", "Shuffle, and deal the same to everyone, face down. Put any spare cards away."),
    (
        "A battle",
        "Everyone turns up their top card. The highest takes them all, and puts them under their pile.",
    ),
    (
        "Ranks, low to high",
        "2 3 4 5 6 7 8 9 10\nJack Queen King Ace Wizard\nWith 60 cards, the Jester is lowest of all.",
    ),
    ("A tie", "Any tie beats every other card, even a Wizard. With two pairs, all four players go on."),
    (
        "Fighting a tie",
        "Each lays 3 cards down and 1 up. The highest takes the lot. Another tie? Do it again.",
    ),
    ("Exactly 3 cards", "That is just enough. Lay 2 down and 1 up."),
    ("Short of cards", "Under 3 cards, when a rival has 3 or more? You lose, and your cards go in the pot."),
    (
        "Everyone is short",
        "Lay all but one down, and the last one up. No card to lay? Your face-up card stands.",
    ),
    ("No cards at all", "Still tied, and nobody has a card? Play rock, paper, scissors for the pot."),
    ("Winning", "With no cards you are out. The last one in wins."),
    ("Time is up", "Finish the battle. Whoever has most cards wins. Equal piles share the win."),
    (
        "Counting cards",
        "The winner slaps their button, or ◀▶ then Ⓞ.\nA tie? All who tied slap,\nor Ⓐ then ▲.",
    ),
    ("Not sure who won?", "Ⓐ then ◀ calls the referee.\nMissed a press? The menu has Recount."),
)
