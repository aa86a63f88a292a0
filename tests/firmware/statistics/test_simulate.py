import json
import os
import signal
import statistics
import subprocess
import sys
from collections import Counter
from contextlib import suppress

import psutil
import pytest

from tests.web.device import until
from wizardtable.engine import replay
from wizardtable.engine.dealt import FireballDealer, WarDealer
from wizardtable.firmware.cli import main
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.games.fireball.deckfile import read_deck
from wizardtable.firmware.statistics.recordfolder import RecordFolder
from wizardtable.firmware.statistics.runner import Simulation, run, usable_cores

PROGRAM = "import sys; from wizardtable.firmware.cli import main; sys.exit(main())"
SPAWN = "import multiprocessing; multiprocessing.set_start_method('spawn');"


def command(line, *more, before=""):
    return [sys.executable, "-c", before + PROGRAM, "simulate", *line.split(), *map(str, more)]


@pytest.fixture
def simulate(capsys):
    def simulate(line, *more, status=0):
        try:
            ended = main(["simulate", *line.split(), *map(str, more)])
        except SystemExit as stop:
            ended = stop.code
        out, err = capsys.readouterr()
        assert ended == status
        assert not (out if status else err)
        return json.loads(out) if "--json" in line else out or err

    return simulate


@pytest.mark.parametrize("game", ["war --deck 60", "fireball --lives 3,4,5 --bots random,sensible,random"])
def test_every_record_replays_to_the_winner_that_was_counted(simulate, tmp_path, game):
    result = simulate(f"{game} --players 3 --games 120 --json --records", tmp_path / "new" / "folder")
    wins = Counter()
    for path in (tmp_path / "new" / "folder").iterdir():
        text = path.read_text()
        match = replay(text)
        assert match.state.phase == "over"
        assert text.splitlines()[0].endswith(str(match).splitlines()[-1])
        wins[match.state.winners] += 1
    assert wins.total() == result["games"] == 120
    assert result["wins"] == [wins[(seat,)] for seat in range(3)]
    assert result["draws"] == wins[()]


def test_wars_figures_can_be_checked_from_its_records(simulate, tmp_path):
    result = simulate("war --games 60 --pace 4.5 --minutes 15 --json --records", tmp_path)
    matches = [replay(path.read_text()) for path in tmp_path.iterdir()]
    battles = sorted(match.state.battles for match in matches)
    assert result["battles"] == {
        "mean": pytest.approx(statistics.mean(battles)),
        "median": statistics.median(battles),
        "p90": battles[53],
        "max": battles[-1],
    }
    assert result["in_time"]["share"] == sum(length <= 200 for length in battles) / 60
    ties = sum(move.word == "tie" for match in matches for move in match.entries)
    assert result["per_game"]["ties"] == ties / 60


def test_a_game_that_fits_to_the_second_is_in_time(simulate):
    battles = simulate("war --games 1 --json")["battles"]["max"]
    for spare, share in ((0, 1), (-1, 0)):
        line = f"war --games 1 --json --pace 0.6 --minutes {(battles + spare) / 100}"
        assert simulate(line)["in_time"]["share"] == share


@pytest.mark.parametrize("dealer", [WarDealer(["Ann", "Bo"]), FireballDealer(["Ann", "Bo"], read_deck(), 5)])
def test_a_seed_gives_one_result_on_any_number_of_cores(dealer):
    alone = vars(run(Simulation(dealer, 250, seed=7), cores=1))
    assert vars(run(Simulation(dealer, 250, seed=7), cores=3)) == alone
    assert vars(run(Simulation(dealer, 250, seed=-7), cores=1)) != alone


def test_workers_that_are_not_forked_give_the_same_result(simulate):
    spawned = command("war --games 150 --json", before=SPAWN)
    assert json.loads(subprocess.check_output(spawned)) == simulate("war --games 150 --json")


@pytest.mark.posix
@pytest.mark.skipif(usable_cores() < 2, reason="one core needs no workers")
def test_ctrl_c_spares_a_worker_that_is_still_starting():
    words = command("war --games 9000000", before=SPAWN)
    with psutil.Popen(
        words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True
    ) as process:
        try:
            until(lambda: any("--multiprocessing-fork" in child.cmdline() for child in process.children()))
            os.killpg(process.pid, signal.SIGINT)
            err = process.communicate(timeout=60)[1]
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
    assert process.returncode == 130 and err.startswith(b"Interrupted after")


def test_the_text_gives_the_figures_of_the_json(simulate):
    result, text = simulate("fireball --games 50 --json"), simulate("fireball --games 50")
    assert "not the publisher's" in text and "█" in text
    assert f"{result['turns']['mean']:.1f}" in text
    assert f"{result['in_time']['share']:.1%}" in text
    assert "({:.1%} to {:.1%})".format(*result["win_intervals"][0]) in text
    assert "Blasts per game: 0.00" in text


def test_an_owner_starts_from_the_example_deck(simulate, tmp_path):
    path, example = tmp_path / "mine.toml", simulate("--example-deck")
    usual = simulate("fireball --games 40 --json")
    path.write_text(example)
    assert simulate("fireball --games 40 --json --deck", path) == usual | {"deck": str(path)}
    path.write_text(example.replace("damage = 1", "damage = 9"))
    assert simulate("fireball --games 40 --json --deck", path)["turns"]["mean"] < usual["turns"]["mean"]


def test_a_deck_with_which_no_game_ends_is_refused(simulate, tmp_path):
    path = tmp_path / "calm.toml"
    path.write_text(
        'card = [{name = "F", count = 1, effect = "fireball"}, {name = "C", count = 30, effect = "counter"}]'
    )
    assert simulate("fireball --deck", path, status=2).startswith(f"{path}: no game ends")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("war --players 8", "is for 2 to 7"),
        ("fireball --players 7", "is for 2 to 6"),
        ("war --games 0", "--games cannot be 0"),
        ("war --deck mine.toml", "give 52, 56 or 60"),
        ("fireball --deck 52", "give a file"),
        ("fireball --deck missing.toml", "missing.toml: cannot be read"),
        ("war --lives 5", "--lives is for fireball"),
        ("war --bots random", "--bots is for fireball"),
        ("fireball --lives 0", "give 1 to 99"),
        ("fireball --lives many", "not a whole number"),
        ("fireball --lives 1,2,3", "each of 2 players"),
        ("fireball --bots clever", "choose sensible or random"),
        *((f"war --pace {bad}", "not a number above 0") for bad in ("0", "nan", "1e999999", "2,5")),
    ],
)
def test_bad_usage_names_its_cause(simulate, line, message):
    assert message in simulate(line, status=2)


def test_records_never_replace_a_file(simulate, tmp_path):
    mine = tmp_path / "war-2.txt"
    late = RecordFolder(tmp_path, WarDealer(["Ann", "Bo"]).setup, 3)
    mine.write_text("mine")
    assert "holds records already" in simulate("war --games 3 --records", tmp_path, status=2)
    assert "this is a file" in simulate("war --games 3 --records", mine, status=2)
    assert list(tmp_path.iterdir()) == [mine]
    with pytest.raises(UserError, match="another program"):
        run(Simulation(WarDealer(["Ann", "Bo"]), 300, 1, late), cores=2)
    assert mine.read_text() == "mine"


def test_a_full_disk_leaves_no_half_record(tmp_path):
    resource = pytest.importorskip("resource")
    ended = subprocess.run(
        command("war --games 300 --records", tmp_path),
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)),
    )
    assert (ended.returncode, ended.stdout) == (2, "")
    assert "cannot write this record" in ended.stderr and "Traceback" not in ended.stderr
    assert all(replay(path.read_text()).state.winners for path in tmp_path.iterdir())


@pytest.fixture
def under_way(tmp_path):
    """A long simulation on a terminal, whose progress bar has moved."""
    termios = pytest.importorskip("termios")
    terminal, line = os.openpty()
    termios.tcsetwinsize(line, (24, 80))
    words = command("war --games 9000000 --json --records", tmp_path)
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=line, start_new_session=True) as process:
        os.close(line)
        try:
            shown = b""
            while b"00/9000000" not in shown:
                shown += os.read(terminal, 4096)
            yield process, terminal
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            os.close(terminal)


def test_ctrl_c_reports_the_games_played_so_far(under_way, tmp_path):
    process, terminal = under_way
    os.killpg(process.pid, signal.SIGINT)
    result = json.loads(process.communicate(timeout=60)[0])
    shown = os.read(terminal, 65536).decode(errors="replace")
    assert process.returncode == 130
    assert f"Interrupted after {result['games']:,} of" in shown and "Traceback" not in shown
    winners = [replay(path.read_text()).state.winners for path in tmp_path.iterdir()]
    assert result["wins"] == [winners.count((0,)), winners.count((1,))]


def test_workers_do_not_outlive_a_killed_command(under_way):
    process, _ = under_way
    process.kill()
    # The workers share its stdout, which only ends once they all have.
    assert process.communicate(timeout=60)[0] == b""
