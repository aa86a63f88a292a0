"""Rotates items to face an edge of the panel."""

from functools import lru_cache
from typing import NamedTuple

from wizardtable.firmware.drawing.areas import Area
from wizardtable.firmware.drawing.scene import Item, Scene
from wizardtable.firmware.drawing.sprites import STRIDE, Sprite
from wizardtable.hardware.frames import BITS_REVERSED

OPPOSITE_EDGE = {"bottom": "top", "top": "bottom", "left": "right", "right": "left"}
_ROW_BYTES = STRIDE // 8
# For each bit of a byte, a table for `bytes.translate` that gives b"1" where that bit is set, and else b"0".
_BIT_DIGITS = [(b"0" * (1 << bit) + b"1" * (1 << bit)) * (128 >> bit) for bit in range(8)]


class RotatedArea(NamedTuple):
    """An area as somebody at one edge sees it. Lay things out upright from (0, 0), and `place` them here."""

    area: Area
    edge: str = "bottom"

    @property
    def local(self) -> Area:
        """The area as that person sees it, with their top left at (0, 0)."""
        _, _, width, height = self.area
        return Area(0, 0, height, width) if self.edge in ("left", "right") else Area(0, 0, width, height)

    @property
    def _changes_nothing(self) -> bool:
        return self.edge == "bottom" and self.area[:2] == (0, 0)

    def locate(self, part: Area) -> Area:
        """Where on the panel a part of `local` is."""
        (left, top, across, down), (x, y, width, height) = self.area, part
        if self.edge == "bottom":
            return Area(left + x, top + y, width, height)
        if self.edge == "top":
            return Area(left + across - x - width, top + down - y - height, width, height)
        if self.edge == "right":
            return Area(left + y, top + down - x - width, height, width)
        return Area(left + across - y - height, top + x, height, width)

    def to_local(self, part: Area) -> Area:
        """The opposite of `locate`."""
        if self._changes_nothing:
            return part
        back = {"left": "right", "right": "left"}.get(self.edge, self.edge)
        x, y, width, height = part
        return RotatedArea(self.local, back).locate(Area(x - self.area.x, y - self.area.y, width, height))

    def place(self, *items: Item) -> Scene:
        return list(items) if self._changes_nothing else [_rotated_item(item, self) for item in items]


@lru_cache(maxsize=128)
def _rotated_item(item: Item, rotated: RotatedArea) -> Item:
    x, y, width, height = item.area
    bits_at_origin = item.bits >> (y * STRIDE + x)
    sprite = turned(Sprite(bits_at_origin, width, 0, height), rotated.edge)
    area, number_info = rotated.locate(item.area), item.number_info
    if number_info:
        number_info = number_info._replace(box=rotated.locate(number_info.box), faces=rotated.edge)
    return Item(item.text, area, sprite.bits << area.y * STRIDE + area.x, number_info)


@lru_cache(maxsize=256)
def turned(sprite: Sprite, edge: str) -> Sprite:
    """Rotates a sprite to face an edge. With Pillow, War's last press would cost a Pi Zero 25% more."""
    if edge == "bottom" or not sprite.bits:
        return sprite
    bits, width, _, height = sprite
    data = bits.to_bytes(height * _ROW_BYTES, "little")
    if edge == "top":
        # Reversing all the bits leaves the picture at the far end of its rows.
        reversed_bits = int.from_bytes(data.translate(BITS_REVERSED), "big")
        return Sprite(reversed_bits >> (STRIDE - width), width, 0, height)
    # Each column of pixels is written out as binary digits, and read back as a row.
    byte_columns = [data[index::_ROW_BYTES] for index in range((width + 7) // 8)]
    if edge == "right":
        byte_columns = [column[::-1] for column in byte_columns]
    rows = [
        int(column.translate(digits), 2).to_bytes(_ROW_BYTES, "little")
        for column in byte_columns
        for digits in _BIT_DIGITS
    ]
    in_order = rows[:width] if edge == "left" else rows[:width][::-1]
    return Sprite(int.from_bytes(b"".join(in_order), "little"), height, 0, width)
