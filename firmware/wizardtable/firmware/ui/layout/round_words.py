"""Finds room for words between the numbers of the round view. Those that do not fit together take turns."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import cycle, groupby, islice, product
from typing import NamedTuple

from wizardtable.firmware.drawing.areas import Area, free_areas
from wizardtable.firmware.drawing.fitting import fit_lines, fits, unmarked
from wizardtable.firmware.drawing.fonts import TEXT
from wizardtable.firmware.drawing.rotation import RotatedArea
from wizardtable.firmware.drawing.scene import LEFT, LINE_HEIGHT, Scene, alt_text, label, paragraph
from wizardtable.firmware.ui.layout.round_plan import RoundPlan
from wizardtable.firmware.ui.views import Words

Areas = tuple[Area, ...]

_PITCH, _PHRASE_GAP = LINE_HEIGHT + 1, 6
# Words squeezed into a smaller gap would crowd the numbers.
_NARROWEST = 30
# Across and down.
_MARGIN = (3, 1)


class Taken(NamedTuple):
    """What words keep clear of."""

    always: Areas
    if_possible: Areas

    def rooms(self, plan: RoundPlan) -> tuple[Areas, Areas]:
        """The best places, and those that will do."""
        rooms = free_areas((plan.area,), self.always, _MARGIN)
        return free_areas(rooms, self.if_possible, _MARGIN), rooms


def room_for_bar(plan: RoundPlan, seat: int | None, taken: Taken) -> Area:
    goal = plan.centre_of(seat)
    ordered = (
        room for rooms in taken.rooms(plan) for room in sorted(rooms, key=lambda one: one.distance_to(goal))
    )
    room = next(room for room in ordered if room.width > _NARROWEST)
    return RotatedArea(room).part_near(goal, _NARROWEST + 1, LINE_HEIGHT).area


@lru_cache(maxsize=64)
def page(plan: RoundPlan, words: tuple[Words, ...], turn: int, taken: Taken) -> Scene:
    """The words of this turn."""
    return next(islice(cycle(_pages(plan, words, *taken.rooms(plan))), turn, None))


def _pages(plan: RoundPlan, words: Sequence[Words], best: Areas, others: Areas) -> Iterator[Scene]:
    staying = [one for one in words if one.stays]
    waiting = [one for one in words if not one.stays]
    brief = [one for one in staying if one.shortest]
    is_first = True
    while is_first or waiting:
        # Each is the words that lead, whether they are brief, and how many of the others must fit too.
        tries = [(staying, False, 1), (brief, True, 1)]
        tries += [(staying, False, 0), (brief, True, 0)] if is_first and staying else []
        tries += [(brief[:1], True, 1), ([], True, 1)]
        for (lead, is_brief, least), rooms in product(tries, (best, others)):
            scene = _fill(plan, [*lead, *waiting], is_brief, rooms)
            if scene and len(scene) >= len(lead) + min(least, len(waiting)):
                waiting = waiting[len(scene) - len(lead) :]
                break
        else:
            widest = max(others, key=lambda room: room.width)
            scene = [paragraph((waiting.pop(0) if waiting else staying[0]).text, widest)]
        is_first = False
        yield scene


def _fill(plan: RoundPlan, words: Sequence[Words], is_brief: bool, rooms: Areas) -> Scene:
    """An item for each of the first words, as far as they fit. Those for one player stand together."""
    scene: Scene = []
    for seat, words_for_seat in groupby(words, key=lambda one: one.seat):
        group = list(words_for_seat)
        rooms = free_areas(rooms, tuple(item.area for item in scene), (_PHRASE_GAP, 2))
        items = _block(plan, seat, group, is_brief, rooms)
        scene += items
        if len(items) < len(group):
            break
    return scene


def _block(plan: RoundPlan, seat: int | None, group: Sequence[Words], is_brief: bool, rooms: Areas) -> Scene:
    """As many of the words as fit one room, near whoever they are for, and facing them if possible."""
    texts = [(one.shortest if is_brief else one.text).replace("\n", " ") for one in group]
    goal = plan.centre_of(seat)
    nearest_first = sorted(rooms, key=lambda room: room.distance_to(goal))
    edges, counts = dict.fromkeys((plan.edge(seat), "bottom")), range(len(texts), 0, -1)
    for shorten_names, edge, count, room in product((False, True), edges, counts, nearest_first):
        if items := _arranged(tuple(texts[:count]), RotatedArea(room, edge), goal, shorten_names):
            # A screen reader gets the whole message.
            return [item._replace(text=alt_text(one.text)) for item, one in zip(items, group, strict=False)]
    return []


def _arranged(texts: Sequence[str], room: RotatedArea, goal: tuple[int, int], shorten_names: bool) -> Scene:
    """Side by side, or else one under another. Empty if neither fits."""
    _, _, width, height = room.local
    if width < _NARROWEST:
        return []
    widths = [TEXT.width(unmarked(text)) + _PHRASE_GAP for text in texts]
    if sum(widths) - _PHRASE_GAP <= width:
        items = [label(text, sum(widths[:index]), 1, LEFT) for index, text in enumerate(texts)]
        return room.part_near(goal, sum(widths) - _PHRASE_GAP, LINE_HEIGHT).place(*items)
    lines = (height + 1) // _PITCH
    if len(texts) + (not shorten_names and max(widths) > width + _PHRASE_GAP) > lines:
        return []
    # Each gets the lines that are left, and at least one.
    wrapped: list[tuple[str, ...]] = []
    for index, text in enumerate(texts):
        most = lines - sum(map(len, wrapped)) - (len(texts) - 1 - index)
        if not fits(text, width, most, shorten_names):
            return []
        wrapped.append(fit_lines(text, width, most))
    width, items, y = max(TEXT.width(line) for text in wrapped for line in text), [], 0
    for text_lines in wrapped:
        items.append(paragraph("\n".join(text_lines), Area(0, y, width, len(text_lines) * _PITCH - 1)))
        y += len(text_lines) * _PITCH
    return room.part_near(goal, width, y - 1).place(*items)
