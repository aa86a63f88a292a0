"""What a family does about names and wins, on a `Device`."""

import asyncio
import shlex

from wizardtable.firmware.web.share.naming import NameBoxes, NameRequest
from wizardtable.firmware.web.share.standings import Standings, take_snapshot

TWO = "game fireball/players Ann Bo/"


def type_name(table, name):
    return table.press(shlex.quote(f"type:{name}"))


def somebody_else(table, chair):
    """From Names to the list of people. It is not asked for by name where Rename would be the same."""
    table.press(f"seat{chair} ok")
    return table.choose("Somebody else") if "Rename" in table.texts else table


def spell(table, chair, name):
    """Somebody else, from a page of set-up to the end of the name. B then leaves Names."""
    return type_name(somebody_else(table.press("a left"), chair).choose("Spell"), name)


def pick(table, chair, name):
    """Somebody else from the list, from a page of set-up and back to it."""
    return somebody_else(table.press("a left"), chair).choose(name).press("b")


def rename(table, chair, name):
    """From Names to the end of the name. A question may follow."""
    return type_name(table.press(f"seat{chair} ok").choose("Rename"), name)


def open_box(table, chair):
    """What a phone's page notes when its name box opens."""
    board = Standings().describe(take_snapshot(table.daemon))
    (card,) = (card for card in board["players"] if card["chair"] == chair)
    return {
        "chair": chair,
        "old_name": card.get("next") or card["name"],
        "game_id": board["id"],
        "is_for_next": not board["in_game"] or board["over"],
    }


def save_name(table, box, name, act="seat"):
    async def send():
        answer = asyncio.ensure_future(NameBoxes(table.daemon).ask(NameRequest(act, name=name, **box)))
        await asyncio.sleep(0)
        table.step()
        return await answer

    return asyncio.run(send())


def phone(table, chair, name, act="seat"):
    return save_name(table, open_box(table, chair), name, act)


def win(table, chair):
    """Makes that wizard the leader, and ends the game."""
    table.press(f"a left seat{chair} turn:40 ok")
    return table.press("choose:Menu choose:'End this game' ok wait:2100")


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
