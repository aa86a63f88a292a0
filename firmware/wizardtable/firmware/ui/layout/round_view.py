"""Puts the round view together: the numbers, the thing in the middle, outlines, and any words."""

from wizardtable.firmware.drawing.areas import Area
from wizardtable.firmware.drawing.scene import Scene, bar, gauge, pixels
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
        taken = _taken(view, plan, front + middle, middle + outlines + captions)
        if held is None:
            extras = round_words.page(plan, words, 0 if notice else view.turn, taken)
        else:
            extras = [gauge(round_words.room_for_bar(plan, pointer, taken), held, KEEP_HOLDING)]
    hidden = pixels(bar(item.area.grown(1, 1).within(plan.area)) for item in front + extras)
    behind = []
    for item in middle + outlines:
        behind.append(item._replace(bits=item.bits & ~hidden) if hidden and item.is_shape else item)
        hidden |= thickened(item.bits) if item.is_shape else 0
    return numbers + [item for item in captions if not bar(item.area).bits & hidden] + behind + extras


def _taken(view: TableView, plan: RoundPlan, solid: Scene, avoided: Scene) -> round_words.Taken:
    numbers: list[Area] = [round_table.number_area(plan, *pair) for pair in enumerate(map(str, view.values))]
    numbers += [item.number_info.box if item.is_shape and item.number_info else item.area for item in solid]
    return round_words.Taken(always=tuple(numbers), if_possible=tuple(item.area for item in avoided))


def _words(view: TableView, notice: Words | None) -> tuple[Words, ...]:
    if notice:
        return (*(words for words in view.words if words.stays), notice)
    middle, hints = view.middle, view.hints
    if isinstance(middle, News):
        news = [Words(middle.words, seat=view.pointer)] if middle.words and not middle.cards else []
        return (*news, *(map(Words, view.keys) if hints is None else hints))
    if hints is not None:
        return view.words + hints
    # The screen asks something. Its question and its first key stay in sight.
    question = (middle.answer, middle.words) if isinstance(middle, Prompt) else (middle.caption,)
    staying = [Words(text, stays=True) for text in (*question, view.keys[0]) if text]
    return (*staying, *map(Words, view.keys[1:]))
