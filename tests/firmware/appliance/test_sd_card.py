"""`sd-card` on a folder. The guests of tests/card boot what it writes."""

import subprocess
import zipfile
from pathlib import Path

import pytest

from tests import imager
from wizardtable.firmware.cli import main

CLONE = Path(__file__).parents[3]
OURS = {"wizard-table.txt", "wizard-table/card.sh", "wizard-table/flags", "wizard-table/program.zip"}


def sd_card(card, *flags):
    return main(["sd-card", str(card), *flags])


@pytest.mark.parametrize("kind", imager.FORMATS)
def test_it_adds_its_files_and_one_hook_and_a_second_run_changes_nothing(tmp_path, kind, capsys):
    before = imager.files_on(imager.write_card(tmp_path, kind))
    assert sd_card(tmp_path, "--board", "waveshare-hat") == 0
    assert "will install Wizard Table for waveshare-hat, with an SH1106 on SPI." in capsys.readouterr().out
    after = imager.files_on(tmp_path)
    hooked = "firstrun.sh" if kind == "firstrun" else "cmdline.txt"
    assert {name for name in after if after[name] != before.get(name)} == {*OURS, hooked}
    if kind == "firstrun":
        assert [line for line in after[hooked].splitlines() if b"trap" not in line] == before[
            hooked
        ].splitlines()
    else:
        assert after[hooked].startswith(before[hooked].strip() + b" systemd.run=/boot/firmware/wizard-table/")
    assert (sd_card(tmp_path), imager.files_on(tmp_path)) == (0, after)


@pytest.mark.posix
def test_imagers_script_leaves_our_hook_behind_once_it_has_cleared_its_own(tmp_path):
    card = imager.write_card(tmp_path / "boot", "firstrun")
    sd_card(card)
    imager.fix_up(card)
    script = (card / "firstrun.sh").read_text().replace("/etc/", f"{tmp_path}/")
    subprocess.run(
        [
            "sh",
            "-c",
            script.replace("/boot/firmware/c", f"{card}/c").replace("cd /boot/firmware", f"cd {card}"),
        ],
        check=True,
    )
    words = (card / "cmdline.txt").read_text()
    assert (
        words.startswith(f"{imager.CMDLINE} systemd.run=") and "card.sh" in words and "firstrun" not in words
    )


def test_flags_that_wait_on_the_card_are_kept_unless_they_are_given_again(tmp_path):
    imager.write_card(tmp_path, "cloud-init")
    for flags, waiting in (
        ("--panel ssd1309 --bus spi --language DE", "--panel=ssd1309 --bus=spi --language=de"),
        ("--no-auto-off --dial", "--panel=ssd1309 --bus=spi --dial --language=de --no-auto-off"),
        (
            "--board adafruit-bonnet --no-dial",
            "--board=adafruit-bonnet --no-dial --language=de --no-auto-off",
        ),
    ):
        sd_card(tmp_path, *flags.split())
        assert (tmp_path / "wizard-table/flags").read_text().split() == waiting.split()


@pytest.mark.linux
def test_the_program_on_the_card_installs_by_itself_and_a_card_in_use_is_told_of_an_update(tmp_path, capsys):
    card = imager.write_card(tmp_path, "cloud-init")
    sd_card(card, "--language", "fr", "--board", "waveshare-hat")
    zipfile.ZipFile(card / "wizard-table/program.zip").extractall(tmp_path / "source")
    root = tmp_path / "root"
    (root / "boot").mkdir(parents=True)
    imager.write_card(root / "boot/firmware", "cloud-init")
    flags = (card / "wizard-table/flags").read_text().split()
    subprocess.run(["sh", tmp_path / "source/install.sh", "--root", root, *flags], check=True)
    assert 'board = "waveshare-hat"\nlanguage = "fr"\n' in (root / "etc/wizard-table/config.toml").read_text()
    assert sd_card(root / "boot/firmware", "--panel", "ssd1309") == 0
    assert "update Wizard Table. It keeps the games" in capsys.readouterr().out


def test_the_program_is_the_source_and_nothing_else(tmp_path):
    sd_card(imager.write_card(tmp_path, "preseed"))
    packed = zipfile.ZipFile(tmp_path / "wizard-table/program.zip")
    assert all(packed.read(name) == (CLONE / name).read_bytes() for name in packed.namelist())
    wanted = {path.relative_to(CLONE).as_posix() for path in CLONE.glob("*/wizardtable/**/*.[pm][yo]")}
    assert set(packed.namelist()) >= wanted
    assert not any(name.endswith(".pyc") for name in packed.namelist())


@pytest.mark.parametrize(
    ("kind", "changes", "flags", "says"),
    [
        ("preseed", {"cmdline.txt": None}, "", "not a Pi's boot partition"),
        ("preseed", {"config.txt": None}, "", "not a Pi's boot partition"),
        ("preseed", {"cmdline.txt": "root=/dev/vda systemd.run=/boot/theirs.sh"}, "", "does not know"),
        ("preseed", {"cmdline.txt": "root=/dev/vda overlayroot=tmpfs"}, "", "overlay"),
        ("preseed", {}, "--panel ssd1322 --bus i2c", "has no I2C"),
        ("firstrun", {"firstrun.sh": None}, "", "does not know"),
        ("firstrun", {"firstrun.sh": "#!/usr/bin/python3\n"}, "", "does not know"),
        ("firstrun", {"user-data": "#cloud-config\n"}, "", "Imager 2"),
    ],
)
def test_a_card_that_it_cannot_be_sure_of_is_refused_untouched(tmp_path, capsys, kind, changes, flags, says):
    imager.write_card(tmp_path, kind)
    for name, text in changes.items():
        (tmp_path / name).unlink() if text is None else (tmp_path / name).write_text(text)
    before = imager.files_on(tmp_path)
    assert (sd_card(tmp_path, *flags.split()), imager.files_on(tmp_path)) == (2, before)
    assert says in capsys.readouterr().err


def test_a_dry_run_changes_nothing(tmp_path, capsys):
    before = imager.files_on(imager.write_card(tmp_path, "firstrun"))
    assert (sd_card(tmp_path, "--dry-run"), imager.files_on(tmp_path)) == (0, before)
    assert "would install" in capsys.readouterr().out


def test_a_cmdline_that_notepad_saved_becomes_one_unix_line(tmp_path):
    imager.write_card(tmp_path, "preseed")
    (tmp_path / "cmdline.txt").write_bytes(b"root=/dev/vda quiet \r\n\r\n")
    sd_card(tmp_path)
    line = (tmp_path / "cmdline.txt").read_bytes()
    assert line.startswith(b"root=/dev/vda quiet systemd.run=") and line.split(b"\n")[1:] == [b""]
