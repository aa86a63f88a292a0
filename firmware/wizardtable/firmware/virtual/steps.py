"""The steps that `press` takes, such as `ok`, `hold:up:2000`, `turn:-3`, `wait:5000` and `choose:Hit`."""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from wizardtable.engine.text import cite, listed
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.timing import MINUTE, SECOND
from wizardtable.firmware.virtual.choosing import find_choice
from wizardtable.firmware.virtual.device import TAP, VirtualDevice
from wizardtable.hardware.boards import Board

MAX_STEP = 24 * 60 * MINUTE
MAX_CLICKS = 1000


class Wait(NamedTuple):
    milliseconds: int


class Hold(NamedTuple):
    button: str
    milliseconds: int


class Turn(NamedTuple):
    clicks: int


class Choose(NamedTuple):
    label: str


class Type(NamedTuple):
    text: str


class Restart:
    pass


Step = Wait | Hold | Turn | Choose | Type | Restart


def read_steps(words: Iterable[str], board: Board) -> list[Step]:
    steps: list[Step] = []
    for word in words:
        step = _read_step(word, board)
        follows_wait = bool(steps) and isinstance(steps[-1], Wait)
        if not isinstance(step, Wait) and not follows_wait:
            steps.append(Wait(SECOND))
        steps.append(step)
    return steps


def _read_step(word: str, board: Board) -> Step:
    text = word.partition(":")[2]
    match word.lower().split(":"):
        case ["choose", _, *_]:
            return Choose(text)
        case ["type", _, *_]:
            return Type(text)
        case ["wait", length]:
            return Wait(_length(word, length))
        case ["hold", button, length]:
            return Hold(_button(button, board), _length(word, length))
        case ["turn", clicks]:
            return Turn(_clicks(word, clicks, board))
        case ["restart"]:
            return Restart()
        case [button]:
            return Hold(_button(button, board), TAP)
    forms = "a button, hold:BUTTON:MS, turn:CLICKS, wait:MS, choose:LABEL, type:TEXT or restart"
    raise UserError(f"{cite(word)} is not a step; write {forms}")


def _button(name: str, board: Board) -> str:
    if name not in board.buttons:
        raise UserError(f"the {board.name} board has no button {cite(name)}; use {listed(board.buttons)}")
    return name


def _length(word: str, digits: str) -> int:
    if not digits.isdecimal() or float(digits) > MAX_STEP:
        raise UserError(f"{cite(word)} needs a whole number of milliseconds, from 0 to {MAX_STEP} (a day)")
    return int(float(digits))


def _clicks(word: str, digits: str, board: Board) -> int:
    if board.with_a_dial().dial is None:
        raise UserError(f"{cite(word)} needs a dial, and the config leaves no two pins free for one")
    digits = digits.replace("−", "-")
    if not re.fullmatch(r"[-+]?\d+", digits) or abs(float(digits)) > MAX_CLICKS:
        raise UserError(f"{cite(word)} needs a whole number of clicks, from -{MAX_CLICKS} to {MAX_CLICKS}")
    return int(float(digits))


def take_steps(virtual: VirtualDevice, steps: Sequence[Step]) -> None:
    for step in steps:
        taps = virtual.daemon.taps
        match step:
            case Restart():
                virtual.finish_tilt()
                virtual.switch_off_and_on()
            case Turn(clicks):
                virtual.turn(clicks)
            case Hold(button, milliseconds):
                virtual.hold(button, milliseconds)
            case Wait(milliseconds):
                virtual.wait(milliseconds)
            case Choose(label):
                virtual.finish_tilt()
                virtual.tap(partial(taps.choose, find_choice(taps.offered(), label)))
            case Type(text):
                virtual.finish_tilt()
                if not virtual.daemon.navigator.top.use_name:
                    raise UserError(f"this screen has no box to type {cite(text)} in; choose Names first")
                if problem := virtual.tap(partial(taps.type_name, text)):
                    raise UserError(f"cannot type {cite(text)}. {problem}")
    virtual.finish_tilt()
