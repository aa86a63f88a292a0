"""What each game tells the scoreboard to say beside a wizard, and in the middle."""

import pytest

from tests.web.client import receive_until, with_sockets
from tests.web.device import played

FLYING = "A fireball of 5 is flying at Bo."
BLAST = "Blast! Every living wizard draws a card."
LAY = "3\u00a0down, 1\u00a0up"
TIED = "Ann and Cy are tied for a pot of 11."


@pytest.mark.parametrize(
    ("game", "lines", "options", "remarks", "emblem", "sentence"),
    [
        ("fireball", ["overcharge Bo"], {"lives": 6}, {"1": "→ 1 ♥"}, ["flame", 5], FLYING),
        ("fireball", ["overcharge Bo"], {"lives": 5}, {"1": "→ out!"}, ["flame", 5], FLYING),
        (
            "fireball",
            ["overcharge Bo", "hit"],
            {"lives": 6},
            {"1": "draws 2"},
            ["flame", None],
            "Bo draws 2.",
        ),
        ("fireball", ["overcharge Bo", "hit"], {"lives": 5}, {}, ["skull", None], BLAST),
        ("war", ["tie Ann Cy"], {}, {"0": LAY, "2": LAY}, ["pot", 11], TIED),
        ("war", ["win Cy"], {}, {}, ["cards", None], "Battle 2 is next."),
        ("war", [], {"mode": "clock"}, {}, ["cards", None], "Battle on!"),
    ],
)
@with_sockets
async def test_the_scoreboard_is_told(start, game, lines, options, remarks, emblem, sentence, connect=None):
    device = start(match=played(game, "Ann Bo Cy", *lines, **options))
    message = await receive_until(await connect(device.url + "scoreboard/live"), bool)
    extras = message["extras"]
    assert {seat: words for seat, (words, *_) in extras.get("remarks", {}).items()} == remarks
    assert extras["emblem"] == emblem
    assert message["sentence"] == sentence
    assert extras.get("sentence", sentence) == sentence
