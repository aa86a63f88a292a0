"""What the device remembers between games."""

from typing import NamedTuple

from wizardtable.firmware.play.lineup import Lineup

# The panel's contrast for each level.
BRIGHTNESS = {1: 16, 2: 56, 3: 112, 4: 176, 5: 255}
SLEEP_MINUTES = (5, 15, 30, 60, 120)


class Settings(NamedTuple):
    upside_down: bool = False
    brightness: int = 4
    sound: bool = True
    sleep_minutes: int = 30
    standing: bool = False
    # A language's code, "system", or "" in settings from before there were languages.
    language: str = ""
    lineup: Lineup = Lineup()
