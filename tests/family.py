"""What a family does about names and wins, on a `Device`."""

import asyncio

from wizardtable.firmware.web.share.naming import NameRequest, Naming

TWO = "game fireball/players Ann Bo/"


def spell(table, chair, name):
    """From a page of set-up to the end of the name. A question may follow, and B then leaves Names."""
    table.press(f"a left seat{chair} ok ok")
    for letter in name:
        table.daemon.controls.type_letter(letter)
    return table.press("a")


def open_box(table, chair):
    """What a phone's page notes when its name box opens."""
    is_for_next = table.daemon.navigator.is_in_setup or table.game["phase"] == "over"
    return {
        "chair": chair,
        "game_id": table.daemon.controller.current_game.game_id,
        "is_for_next": is_for_next,
    }


def save_name(table, box, name, same=None):
    """`same` answers "Is it the same player?"."""

    async def send():
        request = NameRequest(**box, name=name, is_same_player=same)
        answer = asyncio.ensure_future(Naming(table.daemon).ask(request))
        await asyncio.sleep(0)
        table.step()
        return await answer

    return asyncio.run(send())


def phone(table, chair, name, **more):
    return save_name(table, open_box(table, chair), name, **more)


def win(table, chair):
    """Makes that wizard the leader, and ends the game."""
    table.press(f"a left seat{chair} turn:40 ok")
    return table.press("a down up up ok ok wait:2100")


def wins_shown(table):
    """By name, from the last screen of a game of up to four."""
    texts = table.press("wait:4100").texts
    counts = [index for index, text in enumerate(texts) if text.endswith((" win", " wins"))]
    return {texts[index - 1]: int(texts[index].split()[0]) for index in counts}


def seating(table):
    return {one["chair"]: (one["name"], one.get("lives")) for one in table.game["players"]}


def names(table):
    return [one["name"] for one in table.game["players"]]


def go_on_with(table, number):
    """Through History."""
    return _look_at(table, number).press("ok ok")


def delete(table, number):
    return _look_at(table, number).press("a down ok b b")


def _look_at(table, number):
    table.menu("History").choose("Recent games")
    while f"#{number} " not in table.press("ok").texts[0]:
        table.press("b down")
    return table
