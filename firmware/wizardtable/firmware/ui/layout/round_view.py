"""Puts the round view together: the numbers, the thing in the middle, outlines, and any words."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import chain

from wizardtable.firmware.drawing.areas import Area, Areas, free_areas
from wizardtable.firmware.drawing.scene import Item, Scene, bar, gauge, pixels
from wizardtable.firmware.drawing.sprites import thickened
from wizardtable.firmware.play.people import People
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.layout import round_middle, round_table, round_words
from wizardtable.firmware.ui.layout.round_plan import RoundPlan
from wizardtable.firmware.ui.layout.viewport import Hints
from wizardtable.firmware.ui.views import Ball, News, Prompt, TableView, Words
from wizardtable.firmware.ui.words import KEEP_HOLDING


def round_view(view: TableView, hints: Hints, plan: RoundPlan, notice: Words | None) -> Scene:
    people, pointer = view.people, view.pointer
    values = enumerate(map(str, view.values))
    by_seat = [round_table.number(plan, people, seat, value, seat in view.doomed) for seat, value in values]
    middle = round_middle.middle(view.middle, plan, pointer)
    outlines = [] if pointer is None else [round_table.outline(plan, pointer, people.names[pointer])]
    outlines += [round_table.outline(plan, seat) for seat in view.marked if seat != pointer]
    # A skull may stand outside its number's usual room, or push the number out of it.
    doomed = [item for seat in view.doomed for item in by_seat[seat]]
    held, words = view.middle.held if isinstance(view.middle, Ball) else None, _words(view, hints, notice)
    extras: Scene = []
    if words or held is not None:
        # During a question, words avoid every possible outline, so that they stay put as the pointer moves.
        avoided = plan.outlines if view.hints is None else tuple(item.area for item in outlines)
        small = middle
        if isinstance(view.middle, Ball):
            small = [round_middle.small_ball(plan, pointer, view.middle.value)]
        solid, least = (*doomed, *middle), (*doomed, *small)
        best, others = _rooms(plan, people, tuple(view.values), solid, least, avoided)
        if held is None:
            extras = round_words.page(plan, words, 0 if notice else view.turn, best, others)
        else:
            extras = [gauge(round_words.room_for_bar(plan, pointer, others), held, _(KEEP_HOLDING))]
        if any(item.touches(extra.area.grown(2, 0)) for item in middle for extra in extras):
            middle = small
    skulls = _covered(tuple(item.area for item in doomed), plan.area)
    middle = [_behind_skull(item, skulls) for item in middle] if skulls else middle
    # Words are widened a little, so that nothing shows through the gaps between them.
    hidden = skulls | _covered(tuple(item.area.grown(2, 0) for item in extras), plan.area)
    behind = _trimmed(middle, outlines, round_table.captions(plan, people), hidden)
    return [*chain(*by_seat), *behind, *extras]


def _behind_skull(item: Item, skulls: int) -> Item:
    """The middle, minus what a doomed wizard's skull hides. Dark digits keep a lit rim."""
    return _without(item, skulls & ~thickened(bar(item.number_info.box).bits)) if item.number_info else item


def _trimmed(middle: Scene, outlines: Scene, captions: Scene, hidden: int) -> Scene:
    """The middle, with the outlines and captions minus what is `hidden`, or is hidden by one another."""
    scene = [*middle]
    for outline in outlines:
        near = [item for item in scene if item.area.overlaps(outline.area)]
        scene.append(_without(outline, hidden | thickened(pixels(near)) if near else hidden))
    return [item for item in captions if not bar(item.area).bits & (hidden | pixels(scene))] + scene


def _without(item: Item, hidden: int) -> Item:
    return item._replace(bits=item.bits & ~hidden) if item.is_shape and item.bits & hidden else item


@lru_cache(maxsize=32)
def _covered(areas: Areas, panel: Area) -> int:
    return pixels(bar(area.grown(1, 1).within(panel)) for area in areas)


@lru_cache(maxsize=16)
def _rooms(
    plan: RoundPlan,
    people: People,
    values: Sequence[object],
    solid: Sequence[Item],
    least: Sequence[Item],
    outlines: Areas,
) -> list[Areas]:
    """Two sets of free areas for words: those clear of everything, and those clear of numbers and `least`."""
    free = partial(free_areas, across=3, down=1)
    numbers = tuple(round_table.number_area(plan, *pair) for pair in enumerate(map(str, values)))
    rooms = free((plan.area,), numbers)
    kept = tuple(item.area for item in least)
    others = free(rooms, kept)
    if all(room.width < plan.area.width // 2 for room in others):
        # Sideways numbers can narrow the gap between the rows, so try again with no margin above or below.
        others = free_areas((plan.area,), numbers + kept, 3, 0)
    avoided = tuple(item.area for item in (*solid, *round_table.captions(plan, people)))
    return [free(free(rooms, outlines), avoided), others]


def _words(view: TableView, hints: Hints, notice: Words | None) -> tuple[Words, ...]:
    if notice:
        return (*(words for words in view.words if words.stays), notice)
    middle = view.middle
    if isinstance(middle, News):
        # The card backs show how many to draw. The words follow only if nobody presses anything.
        is_said = middle.words and (view.turn or not middle.cards)
        news = [Words(middle.words, seat=view.pointer)] if is_said else []
        return (*news, *(map(Words, hints) if view.hints is None else view.hints))
    if view.hints is not None:
        return view.words + view.hints
    # The screen asks something. Its question and its first hint stay in sight.
    question = (middle.words, middle.answer) if isinstance(middle, Prompt) else (middle.caption,)
    return _asking((*question, hints[0]), hints[1:])


@lru_cache(maxsize=32)
def _asking(staying: tuple[str, ...], waiting: tuple[str, ...]) -> tuple[Words, ...]:
    return (*(Words(text, stays=True) for text in staying if text), *map(Words, waiting))
