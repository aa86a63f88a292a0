"""What Wizard's War sounds like."""

from wizardtable.engine.played import Played
from wizardtable.firmware.ui.tunes import A5, C6, E5, G6, VICTORY, Tune

BATTLE: Tune = ((A5, 40),)
TIE: Tune = ((E5, 70), (None, 30), (E5, 70), (A5, 120))
ONE_MINUTE: Tune = ((C6, 120), (None, 80), (C6, 120))
TIME_UP: Tune = ((G6, 150), (C6, 150)) * 4


def tune_for(played: Played) -> Tune:
    if played.after.phase == "over":
        return VICTORY
    return BATTLE if played.after.phase == "battle" else TIE
