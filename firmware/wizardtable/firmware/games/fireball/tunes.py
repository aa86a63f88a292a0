"""What Fireball sounds like."""

from typing import cast

from wizardtable.engine.fireball import LAUNCHES, Fireball
from wizardtable.engine.played import Played
from wizardtable.firmware.ui.tunes import CHIME, DEATH, VICTORY, Tune

HIT: Tune = ((392, 50), (294, 50), (220, 120))
COVER: Tune = ((330, 60), (None, 40), (330, 60), (440, 100))
_LOWEST_HERTZ, _NOTE_LENGTH = 330, 60
_STEEP_UNTIL = 20


def rising(damage: int) -> Tune:
    """A note that rises a semitone for each point of damage, and less past 20 so that 99 is bearable."""
    semitones = min(damage, _STEEP_UNTIL) + max(0, damage - _STEEP_UNTIL) / 4
    hertz = round(_LOWEST_HERTZ * 2 ** (semitones / 12))
    return ((hertz, _NOTE_LENGTH),)


def tune_for(played: Played) -> Tune:
    word, after = played.move.word, cast(Fireball, played.after)
    if after.winners:
        return VICTORY
    if after.phase in ("blast", "over"):
        return DEATH
    if played.amendment:
        return CHIME
    if word in (*LAUNCHES, "raise", "redirect"):
        return rising(after.damage)
    if word == "blast":
        return HIT if played.move.numbers[0] else ()
    return {"hit": HIT, "accept": HIT, "cover": COVER, "counter": CHIME}.get(word, ())
