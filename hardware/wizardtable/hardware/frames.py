"""Packs an image into the panel's memory layout, and finds the cheapest windows that cover a change."""

from PIL import Image

WIDTH, HEIGHT = 128, 64
PAGES = HEIGHT // 8

# Eight pages of 128 bytes. A byte is eight stacked pixels, lowest bit on top.
Frame = list[bytes]
# First page, page after the last, first column, column after the last.
Window = tuple[int, int, int, int]

BLANK: Frame = [bytes(WIDTH)] * PAGES

# Starting a new window costs up to ten bytes, so shorter gaps are sent along with their neighbours.
_GAP = bytes(11)
_ZERO_OR_ONE = bytes([0] + [1] * 255)
_BITS_REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def pack(image: Image.Image, upside_down: bool = False) -> Frame:
    if image.mode != "1" or image.size != (WIDTH, HEIGHT):
        raise ValueError(f"the panel takes {WIDTH}x{HEIGHT} in mode 1, not {image.size} in {image.mode}")
    # A quarter turn makes each column a row of eight bytes, bottom page first.
    turn = Image.Transpose.ROTATE_90 if upside_down else Image.Transpose.ROTATE_270
    columns = image.transpose(turn).tobytes()
    return [columns[offset::PAGES] for offset in range(PAGES - 1, -1, -1)]


def turned(frame: Frame) -> Frame:
    """The same picture, rotated by 180 degrees."""
    return [page[::-1].translate(_BITS_REVERSED) for page in reversed(frame)]


def changed_runs(old: Frame, new: Frame) -> list[Window]:
    """Each page's changed columns, in order, merged over gaps of up to ten."""
    runs = []
    for page in range(PAGES):
        if old[page] == new[page]:
            continue
        difference = int.from_bytes(old[page]) ^ int.from_bytes(new[page])
        changed = difference.to_bytes(WIDTH).translate(_ZERO_OR_ONE) + _GAP
        start = changed.find(1)
        while start >= 0:
            end = changed.find(_GAP, start)
            runs.append((page, page + 1, start, end))
            start = changed.find(1, end)
    return runs


def stacked(runs: list[Window], overhead: int) -> list[Window]:
    """Joins runs of neighbouring pages wherever that saves bytes, a window costing `overhead` extra."""
    if len(runs) < 2:
        return runs
    windows: list[Window] = []
    cost = 0
    leftmost, rightmost = WIDTH, 0
    # Comparisons stand in for min and max, whose calls took as long as the rest of this loop.
    for run in runs:
        page, below, start, end = run
        leftmost = start if start < leftmost else leftmost
        rightmost = end if end > rightmost else rightmost
        alone = end - start + overhead
        for index, (top, bottom, left, right) in enumerate(windows):
            if bottom == page and start <= right + overhead and left <= end + overhead:
                new_left = start if start < left else left
                new_right = end if end > right else right
                growth = (below - top) * (new_right - new_left) - (bottom - top) * (right - left)
                if growth <= alone:
                    windows[index] = (top, below, new_left, new_right)
                    cost += growth
                    break
        else:
            windows.append(run)
            cost += alone
    # One window round everything never costs more than a whole frame.
    top, bottom = runs[0][0], runs[-1][1]
    if (bottom - top) * (rightmost - leftmost) + overhead <= cost:
        return [(top, bottom, leftmost, rightmost)]
    return windows
