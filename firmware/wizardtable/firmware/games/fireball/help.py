"""Fireball's rules, in pages of four lines."""

from wizardtable.firmware.translation import N_

PAGES = (
    (
        N_("The aim"),
        N_("Throw fireballs at the others, and pass on those that come at you. The last wizard alive wins."),
    ),
    (
        N_("The deal"),
        N_("Take the FIREBALL cards out. Deal 2 cards each. Shuffle the FIREBALL cards back into the deck."),
    ),
    (
        N_("Your turn"),
        N_("Draw a card. Keep it, unless it is a FIREBALL. Then the wizard on your left goes."),
    ),
    (N_("Hand limit"), N_("More than 5 cards when your turn ends? Discard one.")),
    (N_("A FIREBALL!"), N_("Play it at once, at another wizard. Its damage starts at 1.")),
    (
        N_("Coming at you?"),
        N_("Play a card to send it on to someone else. No cards left? You take all the damage."),
    ),
    (
        N_("Keeping score"),
        N_("▲ for each point of damage.\n◀▶ or a slap picks who got hit. Then Ⓞ.\nⒷ undoes any slip."),
    ),
    (
        N_("A fireball ends"),
        N_("Hit: Ⓞ, or hold your button.\n🛡 Take cover: Ⓐ ◀\n🪄 Counterspell: Ⓐ ▲\nOn purpose: Ⓐ ▶"),
    ),
    (
        N_("Can't stop it?"),
        N_("Slap your button, let go, then hold it down until the bar is full. That is a hit, like Ⓞ."),
    ),
    (N_("Take cover"), N_("You take the damage less 5, and never gain lives.\nPress Ⓐ then ◀.")),
    (N_("Counterspell"), N_("The fireball is gone, and nobody is hurt.\nPress Ⓐ then ▲.")),
    (
        N_("On purpose"),
        N_("You may take the damage and save your cards. Then you draw 1 card, not 2.\nPress Ⓐ then ▶."),
    ),
    (
        N_("The next round"),
        N_("Whoever was hit, took cover or countered draws 2. A FIREBALL among them is played at once."),
    ),
    (
        N_("Overcharged"),
        N_("Both cards are FIREBALLs? Pick one target, and start the damage at 5.\nPress Ⓐ then ▲."),
    ),
    (
        N_("A wizard dies"),
        N_("All the others draw a card. Each loses 1 life for every FIREBALL drawn. Keep any other card."),
    ),
    (
        N_("Counting a blast"),
        N_("Drew a FIREBALL? Slap your button, or press ▲ for each. Then Ⓞ, even if nobody did."),
    ),
    (
        N_("After the blast"),
        N_("Another death? Blast again. If not, the wizard left of the first to fall draws 2."),
    ),
    (N_("Winning"), N_("The last wizard alive wins, with no blast. If a blast leaves nobody, it is a draw.")),
)
