"""Fireball's rules, in pages of four lines."""

PAGES = (
    (
        "Keeping score",
        "▲ for each point of damage.\n◀▶ or a slap picks who got hit. Then Ⓞ.\nⒷ undoes any slip.",
    ),
    (
        "A fireball ends",
        "Hit: Ⓞ, or hold your button.\n🛡 Take cover: Ⓐ ◀\n🪄 Counterspell: Ⓐ ▲\nOn purpose: Ⓐ ▶",
    ),
    (
        "The deal",
        "Take the FIREBALL cards out. Deal 2 cards each. Shuffle the FIREBALL cards back into the deck.",
    ),
    ("Your turn", "Draw a card. Keep it, unless it is a FIREBALL. Then the wizard on your left goes."),
    ("Hand limit", "More than 5 cards when your turn ends? Discard one."),
    ("A FIREBALL!", "Play it at once, at another wizard. Its damage starts at 1."),
    ("Coming at you?", "Play a card to send it on to someone else. No cards left? You take all the damage."),
    (
        "Can't stop it?",
        "Slap your button, let go, then hold it down until the bar is full. That is a hit, like Ⓞ.",
    ),
    ("Take cover", "You take the damage less 5, and never gain lives.\nPress Ⓐ then ◀."),
    ("Counterspell", "The fireball is gone, and nobody is hurt.\nPress Ⓐ then ▲."),
    (
        "On purpose",
        "You may take the damage and save your cards. Then you draw 1 card, not 2.\nPress Ⓐ then ▶.",
    ),
    (
        "The next round",
        "Whoever was hit, took cover or countered draws 2. A FIREBALL among them is played at once.",
    ),
    ("Overcharged", "Both cards are FIREBALLs? Pick one target, and start the damage at 5.\nPress Ⓐ then ▲."),
    (
        "A wizard dies",
        "All the others draw a card. Each loses 1 life for every FIREBALL drawn. Keep any other card.",
    ),
    (
        "Counting a blast",
        "Drew a FIREBALL? Slap your button, or press ▲ for each. Then Ⓞ, even if nobody did.",
    ),
    ("After the blast", "Another death? Blast again. If not, the wizard left of the first to fall draws 2."),
    ("Winning", "The last wizard alive wins, with no blast. If a blast leaves nobody, it is a draw."),
)
