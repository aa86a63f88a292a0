"""The cards of Wizard's War in words."""

from collections.abc import Sequence

from wizardtable.engine.war import ACE, JESTER, WIZARD, judge
from wizardtable.firmware.translation import N_, _
from wizardtable.firmware.ui.words import list_of

# Each name in the singular and the plural.
_NAMES = {
    JESTER: (N_("Jester"), N_("Jesters")),
    11: (N_("Jack"), N_("Jacks")),
    12: (N_("Queen"), N_("Queens")),
    13: (N_("King"), N_("Kings")),
    ACE: (N_("Ace"), N_("Aces")),
    WIZARD: (N_("Wizard"), N_("Wizards")),
}


def card_name(rank: int) -> str:
    return _(_NAMES[rank][0]) if rank in _NAMES else str(rank)


def tied_cards(ranks: Sequence[int]) -> str:
    """Names the ranks in the plural, such as "7s and Queens"."""
    return list_of(_(_NAMES[rank][1]) if rank in _NAMES else _("{number}s", number=rank) for rank in ranks)


def verdict_on(ranks: Sequence[int]) -> str:
    """Says which cards beat which."""
    best = sorted({ranks[place] for place in judge(ranks)})
    beaten = [rank for rank in ranks if rank not in best]
    if not beaten:
        return _("Tie! The {cards} go on", cards=tied_cards(best))
    if ranks.count(best[0]) == 1:
        return _("The {card} beats the {beaten}", card=card_name(best[0]), beaten=card_name(max(beaten)))
    return _("Tie! The {cards} beat the {beaten}", cards=tied_cards(best), beaten=card_name(max(beaten)))
