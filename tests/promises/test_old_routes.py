"""The addresses that each release served, and the messages that its pages sent and received."""

import json
import re

import pytest

from tests.promises.release import every_release, keys_of, pinned
from tests.web.client import get, receive_until, with_sockets
from tests.web.command import sim, url_of

# Each release's config that shares on loopback.
CONFIGS = {"f18d2eb": "i2c.toml", "e85b490": "inputs.toml"}
since_e85b490 = pytest.mark.parametrize("release", ["e85b490"])


@pytest.fixture
def url(folder, release):
    with sim("state", "--config", CONFIGS[release], "--port", "0", "--no-browser") as process:
        yield url_of(process)


def is_a_page(url):
    reply = get(url)
    return reply.status == 200 and reply.headers["Content-Type"].startswith("text/html")


async def tap(page, button):
    await page.send_json({"button": button, "down": True})
    await receive_until(page, lambda view: button in view["down"])
    await page.send_json({"button": button, "down": False})
    return await receive_until(page, lambda view: not view["down"])


async def choose_in_menu(device, row, menu_button="down"):
    await tap(device, "a")
    view = await tap(device, menu_button)
    while f"▶ {row}" not in view["texts"]:
        view = await tap(device, "down")
    await tap(device, "ok")


async def switch_share_on(device, menu_button="down"):
    await choose_in_menu(device, "Share", menu_button)
    await device.send_json({"button": "ok", "down": True})
    view = await receive_until(device, lambda view: "HTTP://" in " ".join(view["texts"]))
    await device.send_json({"button": "ok", "down": False})
    return re.search(r"HTTP://127\.0\.0\.1:\d+(/\w+)", " ".join(view["texts"]))


async def ask(page, message, answer_key):
    await page.send_json(message)
    return await receive_until(page, lambda answer: answer_key in answer)


@every_release
@with_sockets
async def test_the_simulator_the_scoreboard_and_the_demo(url, release, connect=None):
    assert is_a_page(url) and is_a_page(url + "scoreboard/") and is_a_page(url + "demo/")
    assert [get(url + name).headers["Location"] for name in ("scoreboard", "demo")] == [
        "/scoreboard/",
        "/demo/",
    ]
    keys = pinned(release, "keys")["pages"]
    pages = {route: await connect(url + route) for route in keys}
    await pages["demo/live"].send_json({"game": "war"})
    for route, page in pages.items():
        message = await receive_until(page, lambda message: message.get("game", True))
        assert set(keys[route]) <= keys_of(message), route
    answer = await ask(pages["scoreboard/live"], {"seat": 1, "name": "Zed"}, "named")
    assert (answer["named"], answer["problem"]) == (1, "")
    by_chair = {"f18d2eb": ["and", "Zed", "Émile"], "e85b490": ["Ann", "", "Zed", "", "", "Mary Jo"]}
    await receive_until(pages["live"], lambda view: view["names"] == by_chair[release])


@every_release
@with_sockets
async def test_the_shared_scoreboard(url, release, connect=None):
    # The settings that f18d2eb stored turn the directions round.
    link = await switch_share_on(await connect(url + "live"), "up" if release == "f18d2eb" else "down")
    assert get(link[0]).headers["Location"] == f"{link[1]}/" and is_a_page(f"{link[0]}/")
    message = await receive_until(await connect(f"{link[0]}/live"), bool)
    assert set(pinned(release, "keys")["pages"]["scoreboard/live"]) <= keys_of(message)


@since_e85b490
@with_sockets
async def test_a_phone_asks_the_time_slaps_and_holds(url, connect=None):
    device = await connect(url + "live")
    link = (await switch_share_on(device))[0]
    assert is_a_page(f"{link}/plain")
    phone, board = await connect(f"{link}/live"), await connect(f"{link}/live")

    async def send(press):
        clock = await ask(phone, {"asked": 12.5}, "now")
        assert clock["asked"] == 12.5
        await phone.send_json({"press": press, "chair": 1, "at": clock["now"]})

    await send("down")
    assert (await receive_until(phone, lambda answer: "dropped" in answer))["dropped"]
    for button in ("up", "b", "b"):
        await tap(device, button)
    await receive_until(board, lambda message: message["may_press"])
    for press in ("down", "up"):
        await send(press)
    await receive_until(board, lambda message: message["state"]["target"] == "Ann")
    for press in ("down", "held", "up"):
        await send(press)
    landed = await receive_until(board, lambda message: message["state"]["phase"] == "calm")
    assert [player["lives"] for player in landed["state"]["players"]] == [2, 8, 5]


@since_e85b490
@with_sockets
async def test_a_phone_names_a_chair_for_this_game_or_the_next(url, connect=None):
    phone, board = await connect(url + "scoreboard/live"), await connect(url + "scoreboard/live")
    game_id = (await receive_until(board, bool))["id"]
    for chair, name, is_for_next in ((1, "Eve", True), (6, "Jo", False)):
        message = {"seat": 0, "chair": chair, "game": game_id, "next": is_for_next, "name": name}
        assert (await ask(phone, message, "named"))["problem"] == ""
    renamed = await receive_until(board, lambda message: message["players"][2]["name"] == "Jo")
    assert [player["name"] for player in renamed["players"]] == ["Ann", "Bo", "Jo"]


@since_e85b490
@with_sockets
async def test_the_simulators_dial_stand_and_keyboard(url, connect=None):
    assert is_a_page(url + "scoreboard/plain")
    device, board = await connect(url + "live"), await connect(url + "scoreboard/live")
    await device.send_json({"turn": -1})
    await receive_until(board, lambda message: message["state"]["damage"] == 6)
    await device.send_json({"standing": False})
    await receive_until(device, lambda view: not view["standing"])
    await choose_in_menu(device, "New game")
    for button in ("a", "left", "ok", "ok"):
        view = await tap(device, button)
    assert view["spelling"]
    await device.send_json({"letter": "Q"})
    await device.send_json({"button": "a", "down": True})
    await receive_until(device, lambda view: view["names"][0] == "Q")


@since_e85b490
@with_sockets
async def test_the_demos_controls(url, connect=None):
    games = get(url + "demo/games.json")
    assert [game[0] for game in json.loads(games.body)][:2] == ["fireball", "war"]
    page = await connect(url + "demo/live")
    for message in ({"game": "fireball"}, {"speed": 2}, {"paused": True}):
        await page.send_json(message)
    paused = await receive_until(page, lambda view: view["paused"])
    assert (paused["game"], paused["speed"]) == ("fireball", 2)
    await page.send_json({"step": True})
    await receive_until(page, lambda view: view["beat"] == paused["beat"] + 1)
    assert (await ask(page, {"leave": True}, "leave"))["leave"] is True
