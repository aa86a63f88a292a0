"""Finds room for words between the numbers of the round view. Those that do not fit together take turns."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, cycle, groupby, islice, product

from wizardtable.firmware.drawing.areas import Area, Areas, free_areas
from wizardtable.firmware.drawing.fitting import fit_lines, fits, unmarked
from wizardtable.firmware.drawing.fonts import TEXT
from wizardtable.firmware.drawing.rotation import RotatedArea
from wizardtable.firmware.drawing.scene import LEFT, LINE_HEIGHT, Item, Scene, alt_text, label, paragraph
from wizardtable.firmware.ui.layout.round_plan import RoundPlan
from wizardtable.firmware.ui.views import Words

_PITCH, _PHRASE_GAP = LINE_HEIGHT + 1, 6
# Words squeezed into a smaller gap would crowd the numbers.
_NARROWEST = 31


def room_for_bar(plan: RoundPlan, seat: int | None, rooms: Areas) -> Area:
    room, goal = _spots(plan, rooms, seat, "bottom")[0]
    return room.part_near(goal, _NARROWEST, LINE_HEIGHT)


@lru_cache(maxsize=32)
def _spots(plan: RoundPlan, rooms: Areas, seat: int | None, edge: str) -> list[tuple[Area, tuple[int, int]]]:
    """Each area wide enough for words, nearest first, with the seat's centre. All as seen from `edge`."""
    panel = RotatedArea(plan.area, edge)
    goal = panel.to_local(plan.area if seat is None else plan.cells[seat].area).centre
    wide_enough = [room for room in map(panel.to_local, rooms) if room.width >= _NARROWEST]
    return [(room, goal) for room in sorted(wide_enough, key=lambda room: room.distance_to(goal))]


@lru_cache(maxsize=64)
def page(plan: RoundPlan, words: tuple[Words, ...], turn: int, best: Areas, others: Areas) -> Scene:
    """The page of words to show on this turn, in one of the `best` areas if it fits there."""
    return next(islice(cycle(_pages(plan, words, best, others)), turn, None))


def _pages(plan: RoundPlan, words: Sequence[Words], best: Areas, others: Areas) -> Iterator[Scene]:
    """Splits words into pages. Each has the words that stay, and as many of the rest as fit."""
    staying = [one for one in words if one.stays]
    waiting = [one for one in words if not one.stays]
    is_first = True
    while is_first or waiting:
        for (lead, is_brief, least), rooms in product(_compromises(staying, is_first), (best, others)):
            needed = max(1, len(lead) + min(least, len(waiting)))
            if len(scene := _fill(plan, [*lead, *waiting], is_brief, rooms, needed)) >= needed:
                waiting = waiting[len(scene) - len(lead) :]
                break
        else:
            # Nothing fits, so the words are cut short.
            widest = max(others, key=lambda room: room.width)
            scene = [paragraph((waiting.pop(0) if waiting else staying[0]).text, widest)]
        is_first = False
        yield scene


def _compromises(staying: list[Words], is_first_page: bool) -> Iterator[tuple[list[Words], bool, int]]:
    """Ways to fill a page, best first: (words that stay, use brief forms, how many others must fit too)."""
    for least in (1, 0) if is_first_page else (1,):
        yield staying, False, least
        yield staying, True, least
    yield staying[:1], True, 1
    yield [], True, 1


def _fill(plan: RoundPlan, words: Sequence[Words], is_brief: bool, rooms: Areas, needed: int) -> Scene:
    """Places the words in order until one does not fit. Those for one player stand together."""
    scene: Scene = []
    for _, words_for_seat in groupby(words, key=lambda one: one.seat):
        group = list(words_for_seat)
        if scene:
            rooms = free_areas(rooms, tuple(item.area for item in scene), _PHRASE_GAP, 2)
        items = _block(plan, group, is_brief, rooms, least=max(1, min(needed - len(scene), len(group))))
        scene += items
        if len(items) < len(group):
            break
    return scene


def _block(plan: RoundPlan, group: Sequence[Words], is_brief: bool, rooms: Areas, least: int) -> Scene:
    """Places as many of the words as fit one area, near their player, and facing them if possible."""
    texts = [(one.shortest if is_brief else one.text).replace("\n", " ") for one in group]
    seat, counts = group[0].seat, range(len(texts), least - 1, -1)
    edges = dict.fromkeys((plan.edge(seat), "bottom"))
    for count, shorten_names, edge in product(counts, (False, True), edges):
        for room, goal in _spots(plan, rooms, seat, edge):
            if items := _arranged(texts[:count], room, goal, shorten_names):
                items = list(map(_with_whole_text, items, group)) if is_brief else items
                return RotatedArea(plan.area, edge).place(*items)
    return []


def _with_whole_text(item: Item, words: Words) -> Item:
    """Gives an item the whole message for a screen reader, where the panel shows the brief one."""
    return item._replace(text=alt_text(words.text))


def _arranged(texts: Sequence[str], room: Area, goal: tuple[int, int], shorten_names: bool) -> Scene:
    """Places texts in an area side by side, or else one under another. Empty if neither fits."""
    widths = [TEXT.width(unmarked(text)) for text in texts]
    left_over = room.width - sum(widths[:-1]) - _PHRASE_GAP * (len(texts) - 1)
    if shorten_names and left_over > 0 and fits(texts[-1], left_over, 1, shorten_names):
        texts = [*texts[:-1], *fit_lines(texts[-1], left_over, 1)]
        widths[-1] = TEXT.width(texts[-1])
    if (length := sum(widths) + _PHRASE_GAP * (len(texts) - 1)) <= room.width:
        x, y, _, _ = room.part_near(goal, length, LINE_HEIGHT)
        lefts = accumulate((width + _PHRASE_GAP for width in widths), initial=x)
        return [label(text, left, y + 1, LEFT) for text, left in zip(texts, lefts, strict=False)]
    spare, wrapped = (room.height + 1) // _PITCH - len(texts), []
    for text, width in zip(texts, widths, strict=True):
        if spare < 0 or (width > room.width and not fits(text, room.width, spare + 1, shorten_names)):
            return []
        wrapped.append(fit_lines(text, room.width, spare + 1) if width > room.width else (unmarked(text),))
        spare -= len(wrapped[-1]) - 1
    width = max(TEXT.width(line) for lines in wrapped for line in lines)
    x, y, _, _ = room.part_near(goal, width, sum(map(len, wrapped)) * _PITCH - 1)
    tops = accumulate((len(lines) * _PITCH for lines in wrapped), initial=y)
    return [
        paragraph("\n".join(lines), Area(x, top, width, len(lines) * _PITCH - 1))
        for lines, top in zip(wrapped, tops, strict=False)
    ]
