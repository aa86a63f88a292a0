"""Prepares the boot partition of a Raspberry Pi OS card, so that card.sh installs the program from it."""

import shlex
from pathlib import Path

from wizardtable.firmware.appliance import bootconfig
from wizardtable.firmware.appliance.generated_config import Flags, describe
from wizardtable.firmware.appliance.shipped import source_zip
from wizardtable.firmware.appliance.target import Target
from wizardtable.firmware.errors import UserError

_CMDLINE, _CONFIG, _FIRST_RUN = Path("/cmdline.txt"), Path("/config.txt"), Path("/firstrun.sh")
_FOLDER, _REPORT = Path("/wizard-table"), Path("/wizard-table.txt")
_FLAGS = _FOLDER / "flags"

# systemd runs the script during an ordinary boot, so cloud-init and rpi-preseed work as Imager left them.
# Without systemd.unit it might run nothing else. card.sh removes these words by their first and last.
_HOOK = (
    " systemd.run=/boot/firmware/wizard-table/card.sh systemd.run_success_action=none"
    " systemd.run_failure_action=none systemd.unit=graphical.target systemd.wants=kernel-command-line.service"
)
_IMAGERS_HOOKS = ("systemd.run=/boot/firstrun.sh", "systemd.run=/boot/firmware/firstrun.sh")
# Imager's firstrun.sh ends by clearing systemd's words from cmdline.txt, so ours are added as it exits.
# The line goes at its top, since Raspberry Pi OS rewrites its end.
_ADD_HOOK = f"sed -i '1s|$|{_HOOK}|' /boot/firmware/cmdline.txt; sync"
_TRAP = f"trap {shlex.quote(_ADD_HOOK)} EXIT\n"

_NOT_STARTED = """\
Wizard Table is ready to be installed. Put this card in the Pi, and switch it on.

If you have done that and still read this, the Pi did not start from the card. It needs Raspberry Pi OS
Bookworm or Trixie, in an edition for your model of Pi.
"""


def prepare(folder: Path, flags: Flags, dry_run: bool) -> None:
    """Adds the program and the hook that installs it. Raises UserError before any change."""
    if not all((folder / path.name).is_file() for path in (_CMDLINE, _CONFIG)):
        raise UserError(
            f"{folder} is not a Pi's boot partition, which holds cmdline.txt and config.txt. "
            "Put the card in again after Raspberry Pi Imager has ejected it, and give the drive named bootfs."
        )
    card = Target(folder, dry_run)
    hook = _with_hook(card)
    # Flags that the Pi has not acted on yet still count.
    flags = flags.over(Flags.from_words((card.read(_FLAGS) or "").split()))
    is_in_use = bootconfig.has_block(card.read(_CONFIG) or "")
    hardware = flags.over(Flags("table")).to_board()

    card.write(_FOLDER / "program.zip", source_zip())
    card.write(_FOLDER / "card.sh", Path(__file__).with_name("card.sh").read_text(encoding="utf-8"))
    card.write(_FLAGS, "".join(f"{word}\n" for word in flags.words()))
    card.write(_REPORT, _NOT_STARTED)
    # Last, so that a card that is pulled out too soon boots as before.
    card.write(*hook)
    if is_in_use:
        changes = f"but for {' '.join(flags.words())}" if flags.words() else "as they are"
        plan = f"update Wizard Table. It keeps the games, and the board, panel and bus {changes}"
    else:
        plan = f"install Wizard Table for {describe(hardware)}"
    print(f"At its next start the Pi {'would' if dry_run else 'will'} {plan}.")
    print(f"Eject the card before you take it out. {_REPORT.name} on it will say how that went.")


def _with_hook(card: Target) -> tuple[Path, str]:
    """The file that will start card.sh, and its new text. Refuses a card on which that might not work."""
    words = (card.read(_CMDLINE) or "").replace(_HOOK, "").split()
    if "overlayroot=tmpfs" in words:
        raise UserError("This card forgets every change. Switch the overlay file system off in raspi-config.")
    if not any(word.startswith(("systemd.run", "systemd.unit=")) for word in words):
        return _CMDLINE, " ".join(words) + _HOOK + "\n"
    first_line, _, rest = (card.read(_FIRST_RUN) or "").replace(_TRAP, "").partition("\n")
    is_imagers = first_line.startswith("#!") and first_line.endswith("sh") and "cmdline.txt" in rest
    if not (is_imagers and any(word in _IMAGERS_HOOKS for word in words)):
        raise UserError(
            "cmdline.txt starts this card in a way that sd-card does not know, so nothing was changed. "
            "Write a new card with Raspberry Pi Imager 2, or install by SSH with: sudo sh install.sh"
        )
    if card.exists(Path("/user-data")):
        raise UserError(
            "Raspberry Pi Imager 1 wrote this card, and this system ignores its Wi-Fi settings. "
            "Write the card again with Imager 2."
        )
    return _FIRST_RUN, f"{first_line}\n{_TRAP}{rest}"
