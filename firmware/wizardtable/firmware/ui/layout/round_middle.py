"""The middle of the round view. Where not everything fits, parts are left out or shown in turn."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from wizardtable.firmware.drawing.fitting import fit_line, fit_lines, fits, unmarked
from wizardtable.firmware.drawing.fonts import DIGITS, TEXT
from wizardtable.firmware.drawing.rotation import RotatedArea
from wizardtable.firmware.drawing.scene import (
    CENTRE,
    LEFT,
    LINE_HEIGHT,
    Area,
    Item,
    Scene,
    gauge,
    highlighted,
    label,
    paragraph,
    picture,
)
from wizardtable.firmware.drawing.sprites import picture_sprite, rounded_square
from wizardtable.firmware.ui.layout.round_table import needs_underline, underlined_number
from wizardtable.firmware.ui.layout.table_plan import UNDERLINE, TablePlan
from wizardtable.firmware.ui.views import Alarm, Battle, BigNumber, News, Prompt, TableView
from wizardtable.firmware.ui.words import display_names

_PITCH, _WORD_GAP = LINE_HEIGHT + 1, 5


def middle(view: TableView, plan: TablePlan) -> Scene:
    edge = _edge(view, plan, view.pointer)
    match view.middle:
        case BigNumber(filled=float(share)) as number:
            return [_number_box(str(number.value), plan, edge), gauge(_rows(plan, 1)[0], share)]
        case BigNumber() as number:
            is_long = not fits(number.caption, plan.text_area.width, (plan.text_area.height + 1) // _PITCH)
            caption = number.brief if is_long and number.brief else number.caption
            return [
                _number_box(str(number.value), plan, edge),
                *_text_lines(plan, *caption.split("\n"), *view.keys),
            ]
        case News(words="") as news:
            return [_emblem(news.picture, plan), *_text_lines(plan, *view.keys)]
        case News() as news:
            wordings = (f"{news.figure}\n{news.words}".strip(), *_shorter(news.words, view, view.pointer))
            return _message(plan, wordings, edge, view.keys) or _text_lines(plan, news.words, *view.keys)
        case Prompt(words, answer):
            plain = words.strip("◀▶\u00a0")
            wordings = (
                (f"{answer}\n{words}", f"{answer}\n{plain}", plain) if view.middle.picture else (words,)
            )
            return _message(plan, wordings, "bottom", view.keys) or _text_lines(plan, words, *view.keys)
        case Battle() as battle:
            return _battle(battle, view, plan)
        case Alarm(clock, words):
            return _message(plan, (f"{clock}\n{words}", words), "bottom", view.keys) or _text_lines(
                plan, words
            )


def with_notice(scene: Scene, text: str, plan: TablePlan) -> Scene | None:
    """Puts a notice in the smallest area that holds it. None if no area does."""
    if lit := highlighted(scene, text):
        (block,) = set(lit) - set(scene)
        if block.area.within(plan.text_area) == block.area and not any(
            block.area.overlaps(item.area) for item in lit if item is not block
        ):
            return lit
    for area in (plan.text_area, plan.centre_area, plan.combined_area):
        for wording in (text, text.replace("\n", " ")):
            if fits(wording, area.width, area.height // LINE_HEIGHT, shorten_names=True):
                return [*(item for item in scene if not item.area.overlaps(area)), paragraph(wording, area)]
    words, areas = (
        text.replace("\n", " ").split(" "),
        sorted((plan.centre_area, plan.text_area), key=lambda area: (area.centre[1], area.x)),
    )
    for cut in range(1, len(words)):
        halves = list(zip((" ".join(words[:cut]), " ".join(words[cut:])), areas, strict=True))
        if all(
            fits(half, area.width, area.height // LINE_HEIGHT, shorten_names=True) for half, area in halves
        ):
            return [paragraph(*half) for half in halves]
    return None


def _edge(view: TableView, plan: TablePlan, seat: int | None) -> str:
    return "bottom" if seat is None else plan.tiles[view.people.chairs[seat]].rotated.edge


def _shorter(words: str, view: TableView, seat: int | None) -> list[str]:
    """The words, and shorter forms of them. Words that face one player can do without the name."""
    nameless = words if seat is None else words.removeprefix(display_names(view.people)[seat]).lstrip(": ")
    return [words, nameless, nameless.replace("\u00a0", " ")]


def _message(plan: TablePlan, wordings: Iterable[str], edge: str, lines: Sequence[str]) -> Scene:
    """The first wording that fits the centre area, or else the combined area. Empty if none does."""
    for area in (plan.centre_area, plan.combined_area):
        rotated = RotatedArea(area, edge)
        for words in wordings:
            if fits(words, rotated.local.width, rotated.local.height // LINE_HEIGHT):
                message = rotated.place(paragraph(words, rotated.local))
                rest = _text_lines(plan, *lines, away_from_box=True)
                return (
                    message
                    if any(item.area.overlaps(message[0].area) for item in rest)
                    else [*message, *rest]
                )
    return []


def _battle(battle: Battle, view: TableView, plan: TablePlan) -> Scene:
    clock = f"‖ {battle.clock}" if battle.paused else battle.clock
    if battle.countdown.isdigit():
        return [_number_box(battle.countdown, plan, "bottom"), *_text_lines(plan, f"pot {battle.pot}")]
    centre = _number_box(str(battle.pot), plan, "bottom") if battle.tied else _clock(battle.clock, plan)
    if battle.countdown:
        return with_notice([centre], battle.countdown, plan) or [centre]
    if battle.paused and not battle.tied:
        return _message(plan, [f"{battle.sentences[0]}\n{battle.clock}"], "bottom", view.keys)
    # "Tie!" and "Who won?" are left out: the pot's box and the pointer's outline already show them.
    sentences = battle.sentences[1:-1] if battle.tied else battle.sentences
    pages, names = list[Scene](), display_names(view.people)
    for sentence in sentences:
        seat = next((seat for seat, name in enumerate(names) if sentence.startswith(name)), None)
        if seat is not None and (
            message := _message(plan, _shorter(sentence, view, seat), _edge(view, plan, seat), [clock])
        ):
            pages.append(message)
        else:
            pages += [
                [centre, *_text_lines(plan, *lines, *view.keys)] for lines in _pages(sentence, plan.text_area)
            ]
    if battle.tied or not any(centre in page for page in pages):
        pages.append([centre, *_text_lines(plan, *([clock] if battle.tied else []), *view.keys)])
    return pages[battle.page % len(pages)]


def _pages(sentence: str, text_area: Area) -> list[Sequence[str]]:
    lines, max_lines = fit_lines(sentence, text_area.width), (text_area.height + 1) // _PITCH
    if len(lines) > max_lines:
        lines = fit_lines(sentence.replace("\n", " "), text_area.width)
    return [["\n".join(lines[index : index + max_lines])] for index in range(0, len(lines), max_lines)]


@lru_cache(maxsize=64)
def _number_box(value: str, plan: TablePlan, edge: str) -> Item:
    """The damage or the pot. It is dark on light, so that nobody takes it for a player's lives."""
    rotated, side = RotatedArea(plan.number_box, edge), plan.number_box.width
    depth = plan.damage + UNDERLINE * needs_underline(value)
    number = underlined_number(value, side // 2, (side - depth) // 2, CENTRE, plan.damage)
    return rotated.place(
        Item(value, rotated.local, rounded_square(side).bits ^ number.bits, number.number_info)
    )[0]


def _emblem(name: str, plan: TablePlan) -> Item:
    x, y = plan.number_box.centre
    return picture(name, x, y - picture_sprite(name, 1).height // 2, large=1)


def _clock(face: str, plan: TablePlan) -> Item:
    x, y = plan.centre_area.centre
    for height in (22, 18, 14):
        if DIGITS[height].width(re.sub(r"\d", "0", face)) <= plan.centre_area.width - 4:
            return label(face, x, y - height // 2, font=DIGITS[height])
    return label(face, x, y - 3)


def _rows(plan: TablePlan, count: int) -> list[Area]:
    """Rows of the text area, as near the number box as they can be."""
    text_area, height = plan.text_area, count * _PITCH - 1
    spare = min(1, text_area.height - height)
    top = max(
        text_area.y + spare, min(plan.number_box.centre[1] - height // 2, text_area.bottom - height - spare)
    )
    return [
        text_area._replace(y=min(top, text_area.bottom - height) + row * _PITCH, height=LINE_HEIGHT)
        for row in range(count)
    ]


@lru_cache(maxsize=128)
def _text_lines(plan: TablePlan, *phrases: str, away_from_box: bool = False) -> Scene:
    """As many phrases as fit the text area. They sit towards the number box, unless `away_from_box`."""
    width, max_lines = plan.text_area.width, (plan.text_area.height + 1) // _PITCH
    pieces = [fit_lines(phrase, width) for phrase in phrases if phrase]
    is_crowded, rows = sum(map(len, pieces)) > max_lines, list[list[str]]()
    for before, lines in zip([(), *pieces], pieces, strict=False):
        if is_crowded and len(before) == len(lines) == 1 and _width([*rows[-1], lines[0]]) <= width:
            rows[-1].append(lines[0])
        elif len(rows) + len(lines) <= max_lines:
            rows += [[line] for line in lines]
        elif not rows:
            rows.append([fit_line(" ".join(lines), width)])
    scene, towards = [], plan.number_box.centre[0]
    if (
        away_from_box
        and plan.text_area.y < plan.number_box.bottom
        and plan.number_box.y < plan.text_area.bottom
    ):
        towards = 2 * plan.text_area.centre[0] - towards
    for row, area in zip(rows, _rows(plan, len(rows)), strict=True):
        x = max(area.x, min(towards - _width(row) // 2, area.right - _width(row)))
        for words in row:
            scene.append(label(words, x, area.y + 1, LEFT))
            x += TEXT.width(words) + _WORD_GAP
    return scene


def _width(row: Sequence[str]) -> int:
    return sum(TEXT.width(unmarked(words)) + _WORD_GAP for words in row) - _WORD_GAP
