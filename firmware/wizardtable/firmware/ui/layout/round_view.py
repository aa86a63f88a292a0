"""Puts the round view together: the numbers, the thing in the middle, outlines, and any words."""

from functools import lru_cache, partial

from wizardtable.firmware.drawing.areas import Area, Areas, free_areas
from wizardtable.firmware.drawing.scene import Item, Scene, bar, gauge, pixels
from wizardtable.firmware.drawing.sprites import thickened
from wizardtable.firmware.ui.layout import round_middle, round_table, round_words
from wizardtable.firmware.ui.layout.round_plan import RoundPlan
from wizardtable.firmware.ui.views import Ball, News, Prompt, TableView, Words
from wizardtable.firmware.ui.words import KEEP_HOLDING, SKULL


def round_view(view: TableView, plan: RoundPlan, notice: Words | None) -> Scene:
    people, pointer = view.people, view.pointer
    numbers: Scene = []
    for seat, value in enumerate(view.values):
        numbers += round_table.number(plan, people, seat, str(value), seat in view.doomed)
    middle = round_middle.middle(view.middle, plan, pointer)
    outlines = [] if pointer is None else [round_table.outline(plan, pointer, people.names[pointer])]
    outlines += [round_table.outline(plan, seat) for seat in view.marked if seat != pointer]
    captions = round_table.captions(plan, people)

    # Skulls, words and the hold's bar stand in front of the fireball's rim, outlines and captions.
    front = [item for item in numbers if item.text == SKULL] if view.doomed else []
    held, words = view.middle.held if isinstance(view.middle, Ball) else None, _words(view, notice)
    extras: Scene = []
    if words or held is not None:
        best, others = _rooms(view, plan, front + middle, outlines, captions)
        if held is None:
            extras = round_words.page(plan, words, 0 if notice else view.turn, best, others)
        else:
            extras = [gauge(round_words.room_for_bar(plan, pointer, others), held, KEEP_HOLDING)]
    hidden = _margins(tuple(item.area for item in front + extras), plan.area) if front or extras else 0
    behind = [_without(item, hidden) for item in middle]
    for outline in outlines:
        near = [item for item in behind if item.area.overlaps(outline.area)]
        behind.append(_without(outline, hidden | thickened(pixels(near)) if near else hidden))
    captions = [item for item in captions if not bar(item.area).bits & (hidden | pixels(behind))]
    return numbers + captions + behind + extras


def _without(item: Item, hidden: int) -> Item:
    if hidden and item.number_info:
        # Dark digits need a lit rim.
        hidden &= ~thickened(bar(item.number_info.box).bits)
    return item._replace(bits=item.bits & ~hidden) if item.is_shape and item.bits & hidden else item


@lru_cache(maxsize=32)
def _margins(areas: Areas, panel: Area) -> int:
    return pixels(bar(area.grown(1, 1).within(panel)) for area in areas)


def _rooms(view: TableView, plan: RoundPlan, solid: Scene, outlines: Scene, captions: Scene) -> list[Areas]:
    """The rooms that are clear of everything, and then those that are clear of every number."""
    free = partial(free_areas, across=3, down=1)
    numbers = (round_table.number_area(plan, seat, str(value)) for seat, value in enumerate(view.values))
    rooms = free((plan.area,), tuple(numbers))
    # On a screen that asks, words keep clear of wherever an outline could be, so that they stand still.
    best = free(rooms, plan.outlines if view.hints is None else tuple(item.area for item in outlines))
    digits = (item.number_info.box if item.is_shape and item.number_info else item.area for item in solid)
    return [free(best, tuple(item.area for item in solid + captions)), free(rooms, tuple(digits))]


def _words(view: TableView, notice: Words | None) -> tuple[Words, ...]:
    if notice:
        return (*(words for words in view.words if words.stays), notice)
    middle, hints = view.middle, view.hints
    if isinstance(middle, News):
        # Card backs say it at once, and the words follow if nobody presses anything.
        is_said = middle.words and (view.turn or not middle.cards)
        news = [Words(middle.words, seat=view.pointer)] if is_said else []
        return (*news, *(map(Words, view.keys) if hints is None else hints))
    if hints is not None:
        return view.words + hints
    # The screen asks something. Its question and its first key stay in sight.
    question = (middle.words, middle.answer) if isinstance(middle, Prompt) else (middle.caption,)
    return _asking((*question, view.keys[0]), tuple(view.keys[1:]))


@lru_cache(maxsize=32)
def _asking(staying: tuple[str, ...], waiting: tuple[str, ...]) -> tuple[Words, ...]:
    return (*(Words(text, stays=True) for text in staying if text), *map(Words, waiting))
