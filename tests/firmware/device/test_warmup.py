"""What is slow on a Pi Zero is done before a press needs it, or is announced."""

from benchmarks.games import PRESSES
from wizardtable.firmware.device.warmup import warm_up_jobs
from wizardtable.firmware.drawing import scene
from wizardtable.firmware.drawing.sprites import big_picture_sprite, picture_sprite, read_art


def test_after_warming_up_a_whole_game_reads_no_art_and_enlarges_no_picture(device):
    caches = read_art, picture_sprite, big_picture_sprite
    for cached in (*caches, scene.picture, scene.big_picture, scene.card_backs):
        cached.cache_clear()
    for job in warm_up_jobs((128, 64)):
        job()
    misses = [cached.cache_info().misses for cached in caches]
    table = device("game fireball/players Nova Luna Kit Fizz").press(" ".join(PRESSES["fireball"]))
    assert table.daemon.match.state.winners
    assert [cached.cache_info().misses for cached in caches] == misses


def test_share_says_that_it_is_starting(device):
    table, waiting = device("game fireball/players Ann Bo").menu("Share"), []
    table.daemon.config = table.daemon.config._replace(share_address="127.0.0.1", share_port=0)
    table.daemon.run_in_background = lambda *job: waiting.append(job)
    assert "Starting…" in table.press("ok").texts and len(waiting) == 1
