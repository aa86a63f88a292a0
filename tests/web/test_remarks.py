"""What each game tells the scoreboard to say beside a wizard, and in the middle."""

import pytest

from tests.web.client import receive_until, with_sockets
from tests.web.device import played


@pytest.mark.parametrize(
    ("game", "lines", "options", "remarks", "emblem", "sentence"),
    [
        ("fireball", ["overcharge Bo"], {"lives": 6}, {"1": "→ 1 ♥"}, ["flame", 5], None),
        ("fireball", ["overcharge Bo"], {"lives": 5}, {"1": "→ out!"}, ["flame", 5], None),
        ("fireball", ["overcharge Bo", "hit"], {"lives": 6}, {"1": "draws 2"}, ["flame", None], None),
        ("fireball", ["overcharge Bo", "hit"], {"lives": 5}, {}, ["skull", None], None),
        ("war", ["tie Ann Cy"], {}, {"0": "tied!", "2": "tied!"}, ["pot", 11], None),
        ("war", ["win Cy"], {}, {}, ["cards", 0], None),
        ("war", [], {"mode": "clock"}, {}, ["cards", 0], "Battle on!"),
    ],
)
@with_sockets
async def test_the_scoreboard_is_told(start, game, lines, options, remarks, emblem, sentence, connect=None):
    device = start(match=played(game, "Ann Bo Cy", *lines, **options))
    extras = (await receive_until(await connect(device.url + "scoreboard/live"), bool))["extras"]
    assert {seat: words for seat, (words, *_) in extras.get("remarks", {}).items()} == remarks
    assert extras["emblem"] == emblem
    assert sentence is None or extras["sentence"] == sentence
