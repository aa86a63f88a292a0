"""The servers' guards and limits."""

import asyncio
import socket
from urllib.parse import urlsplit

import aiohttp
import pytest

from tests.web.client import UPGRADE, get, receive_until, stalled_page, with_sockets
from tests.web.device import TIMEOUT_SECONDS, played, scores, until
from tests.web.phone import name
from wizardtable.engine.rules import Move
from wizardtable.firmware.sharing import Level
from wizardtable.firmware.web.server import channel, server
from wizardtable.firmware.web.server.limits import Rate, TokenBucket
from wizardtable.firmware.web.share import naming, scoreboard, token_guard


@pytest.fixture
def device(start):
    return start(match=played("fireball", "Ann Bo"))


@pytest.mark.parametrize("path", ["", "live", "scoreboard/", "scoreboard/live"])
def test_the_simulator_refuses_other_sites(device, path):
    url, port = device.url + path, device.server.port
    for foreign in (
        {"Host": f"other.test:{port}"},
        {"Host": f"127.0.0.1.other.test:{port}"},
        {"Host": f"other.test:{port}", "Origin": f"http://other.test:{port}"},
        {"Origin": "http://other.test"},
        {"Origin": f"http://127.0.0.1:{port + 1}"},
        {"Origin": "null"},
    ):
        assert get(url, UPGRADE | foreign).status == 403, foreign
    own = {"Host": f"localhost:{port}", "Origin": f"http://localhost:{port}"}
    assert get(url, UPGRADE | own).status == (101 if path.endswith("live") else 200)


def test_only_the_pages_files_are_served(device):
    for path in ("../server.py", "..%2Fserver.py", "scoreboard/../../share.py", "nothing.js"):
        assert get(device.url + path).status == 404
    assert get(device.url, method="POST").status == 405
    assert "frame-ancestors 'none'" in get(device.url).headers["Content-Security-Policy"]


@pytest.mark.parametrize("board", ["table", "adafruit-bonnet"])
@with_sockets
async def test_no_click_is_too_quick(start, board, connect=None):
    device = start(board=board, match=played("fireball", "Ann Bo"))
    page = await connect(device.url + "live")
    for button in ["up"] * 12 + ["left", "ok", "up"]:
        for down in (True, False):
            await page.send_json({"button": button, "down": down})
    await asyncio.to_thread(until, lambda: (scores(device), device.game["damage"]) == ([20, 8], 1))


@with_sockets
async def test_a_button_stays_down_while_any_page_holds_it(device, connect=None):
    first, second = [await connect(device.url + "live") for _ in range(2)]
    for page, other in ((first, "seat6"), (second, "seat7")):
        for button in ("seat5", other):
            await page.send_json({"button": button, "down": True})
    await receive_until(second, lambda view: view["down"] == ["seat5", "seat6", "seat7"])
    await first.close()
    assert (await receive_until(second, lambda view: "seat6" not in view["down"]))["down"] == [
        "seat5",
        "seat7",
    ]


@with_sockets
async def test_nonsense_is_ignored(device, connect=None):
    page = await connect(device.url + "live")
    for text in ("", "[" * 500, "7", '{"button": [], "down": true}', '{"button": "seat9", "down": true}'):
        await page.send_str(text)
    await page.send_bytes(b"\xff")
    await page.send_json({"button": "seat2", "down": True})
    await receive_until(page, lambda view: view["down"] == ["seat2"])
    with socket.create_connection(("127.0.0.1", device.server.port), TIMEOUT_SECONDS) as stranger:
        stranger.sendall(b"\x16\x03\x01 hello\r\n\r\n")
        assert b"400" in stranger.recv(100)


def test_nothing_is_served_without_the_token(device):
    root, token = device.share().rsplit("/", 1)
    wrong = ("1" if token[0] != "1" else "2") + token[1:]
    for path in ("", "live", "scoreboard.js", f"{wrong}/", f"{wrong}/live", f"{token[:-1]}/", "%FF%C3%A9"):
        reply = get(f"{root}/{path}", UPGRADE)
        assert (reply.status, b"Ann" in reply.body) == (404, False), path
    misread = token.lower().translate(str.maketrans("01258v", "olzsbu"))
    assert get(f"{root}/{misread}/").status == 200
    assert get(f"{root}/{token}/live", UPGRADE | {"Origin": "http://other.test"}).status == 403


def test_guessing_is_cut_off_but_repeating_an_old_link_is_not(device):
    link = device.share()
    root = link.rsplit("/", 1)[0]
    assert {get(f"{root}/OLD/live").status for _ in range(3 * token_guard.MAX_GUESSES)} == {404}
    assert get(f"{link}/").status == 200
    statuses = [get(f"{root}/{guess}").status for guess in range(token_guard.MAX_GUESSES)]
    assert statuses == [404] * (token_guard.MAX_GUESSES - 1) + [429]
    assert get(f"{link}/").status == 429


def test_guesses_are_forgiven_after_a_minute_and_new_addresses_do_not_help():
    now = [0]
    guesses = token_guard.GuessLimiter(lambda: now[0])
    for guess in range(token_guard.MAX_GUESSES):
        guesses.count("phone", str(guess))
    assert guesses.are_used_up("phone") and not guesses.are_used_up("tv")
    for guesser in range(100):
        guesses.count(str(guesser), str(guesser))
    assert guesses.are_used_up("newcomer")
    now[0] = token_guard.GUESS_SECONDS
    assert not guesses.are_used_up("phone") and not guesses.are_used_up("newcomer")


def test_an_allowance_refills_but_never_beyond_its_burst():
    now = [0]
    bucket = TokenBucket(Rate(at_once=2, per_second=0.5), lambda: now[0])
    for now[0], expected in ((0, 2), (1, 0), (2, 1), (1000, 2)):
        assert sum(bucket.take() for _ in range(5)) == expected


@with_sockets
async def test_a_phone_cannot_press_buttons_or_spoil_names(device, connect=None):
    page = await connect(device.share() + "/live")
    await page.send_json({"button": "up", "down": True})
    for seat, text in ((-1, "Cy"), (2, "Cy"), (0, ""), (0, "x" * 25), (0, 'a"b'), (0, "\ud800"), (0, "a\0")):
        assert await name(page, seat, text, game=1), (seat, text)
    assert not device.is_down("up")
    assert device.game == played("fireball", "Ann Bo").as_json()


@with_sockets
async def test_new_names_in_a_game_are_limited_across_pages(start, monkeypatch, connect=None):
    monkeypatch.setattr(naming, "NAMES_IN_GAME", Rate(at_once=3, per_second=0))
    device = start(match=played("fireball", "Ann Bo"))
    link = device.share() + "/live"
    problems = [await name(await connect(link), 0, text, game=1) for text in ("Ann", '"', "C", "D", "E", "F")]
    assert [bool(problem) for problem in problems] == [False, True, False, False, False, True]
    assert device.game["players"][0]["name"] == "E"


@with_sockets
async def test_a_rename_between_games_has_the_same_limit(start, monkeypatch, connect=None):
    monkeypatch.setattr(naming, "NAMES_IN_GAME", Rate(at_once=1, per_second=0))
    page = await connect(start(match=played("fireball", "Ann Bo", "winner Ann")).share() + "/live")
    assert await name(page, 0, "Cy", game=1, is_for_next=True, act="rename", old_name="Ann") == ""
    assert "a lot of new names" in await name(
        page, 0, "Di", game=1, is_for_next=True, act="rename", old_name="Cy"
    )


@pytest.mark.parametrize(
    ("messages", "code"),
    [(["x" * (channel.MAX_MESSAGE_BYTES + 2)], 1009), (["{}"] * 10 * scoreboard.MESSAGES.at_once, 1008)],
)
@with_sockets
async def test_a_page_that_says_too_much_is_dropped(device, messages, code, connect=None):
    page = await connect(device.share() + "/live", autoclose=False)
    for message in messages:
        await page.send_str(message)
    while (frame := await page.receive()).type is aiohttp.WSMsgType.TEXT:
        pass
    assert (frame.type, frame.data) == (aiohttp.WSMsgType.CLOSE, code)


def test_pages_are_limited_and_a_closed_one_makes_room(device):
    link = device.share() + "/live"
    pages = [stalled_page(link) for _ in range(channel.MAX_PAGES)]
    assert get(link, UPGRADE).status == 503
    for page in pages:
        page.close()
    until(lambda: get(link).status == 426)


def test_a_dead_page_loses_its_place(device, monkeypatch):
    monkeypatch.setattr(channel, "MAX_PAGES", 1)
    monkeypatch.setattr(channel, "PING_SECONDS", 0.2)
    link = device.share() + "/live"
    with stalled_page(link):
        until(lambda: get(link).status == 426)


def test_every_allowed_page_can_reload_at_once(device, open_page):
    """They do so after an upgrade, and one that is refused a script ends up on the plain scoreboard."""
    page = open_page(device.share())
    files = page.evaluate("performance.getEntriesByType('resource').map(file => file.name)")
    assert len(files) > 20
    # The other two are the page itself and its WebSocket.
    one_load = [*files, page.url, page.url]
    assert {get(url).status for url in one_load * (channel.MAX_PAGES - 1)} == {200}


@pytest.mark.parametrize("path", ["live", "backup.zip"])
def test_a_page_that_leaves_before_its_answer_logs_no_error(device, caplog, path):
    link = urlsplit(f"{device.share()}/{path}")
    device.allow(Level.KEEP_SCORE)
    headers = "".join(f"{key}: {value}\r\n" for key, value in UPGRADE.items())
    for _try in range(20):
        with socket.create_connection(("127.0.0.1", link.port), TIMEOUT_SECONDS) as page:
            page.sendall(f"GET {link.path} HTTP/1.1\r\nHost: {link.netloc}\r\n{headers}\r\n".encode())
    assert get(device.share() + "/").status == 200
    assert caplog.text == ""


def test_a_flood_of_connections_is_closed(start, monkeypatch):
    monkeypatch.setattr(server, "NEW_CONNECTIONS", Rate(at_once=2, per_second=0))
    link = start().share() + "/"
    assert [get(link).status, get(link).status] == [200, 200]
    with pytest.raises(ConnectionError):
        get(link)


def test_silent_connections_are_limited_and_hung_up_on(device, monkeypatch):
    address = ("127.0.0.1", urlsplit(device.share()).port)
    monkeypatch.setattr(server, "TIMEOUT_SECONDS", 0.1)
    with socket.create_connection(address, TIMEOUT_SECONDS) as silent:
        assert silent.recv(1) == b""
    monkeypatch.setattr(server, "TIMEOUT_SECONDS", 1000)
    monkeypatch.setattr(server, "MAX_CONNECTIONS", 1)
    with stalled_page(device.share() + "/live"), socket.create_connection(address, TIMEOUT_SECONDS) as extra:
        assert extra.recv(1) == b""


@with_sockets
async def test_a_stalled_page_holds_up_nobody(start, monkeypatch, connect=None):
    monkeypatch.setattr(scoreboard, "DEBOUNCE", channel.Debounce())
    names = " ".join("é" * 23 + str(seat) for seat in range(6))
    device = start(match=played("fireball", names, lives=50))
    link, told = device.share() + "/live", 0
    with stalled_page(link):
        page = await connect(link)
        # Far more than the buffers between the device and the stalled page can hold.
        while told < 1_000_000:
            for change, lives in ((1, 51), (-1, 50)):
                device.ask(
                    lambda change=change: device.daemon.navigator.run(lambda: Move("life", (0,), (change,)))
                )
                board = await receive_until(page, lambda board, lives=lives: board["chart"][-1][1] == lives)
                told += len(str(board))
        device.stop_sharing()
