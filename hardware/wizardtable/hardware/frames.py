"""Packs a picture into the panel's memory layout, and finds the cheapest windows that cover a change."""

# Pages of bytes. A byte is eight pixels, and a page is the row of bytes that spans the picture.
Frame = list[bytes]
# First page, page after the last, first column, column after the last.
Window = tuple[int, int, int, int]

# A new window costs up to ten bytes, so a gap of unchanged columns must be this long to end a run.
_GAP = bytes(11)
_ZERO_OR_ONE = bytes([0] + [1] * 255)
# For `bytes.translate`: reverses the order of the bits in each byte.
BITS_REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
# The largest panel has this many squares of 8×8 pixels, each eight bytes.
_MAX_SQUARES = 256
# An 8×8 bit matrix is transposed by three swaps, each of the masked bits with those this far above them.
_TRANSPOSE_SWAPS = [
    (distance, int.from_bytes(mask.to_bytes(8, "little") * _MAX_SQUARES, "little"))
    for distance, mask in ((7, 0x00AA00AA00AA00AA), (14, 0x0000CCCC0000CCCC), (28, 0x00000000F0F0F0F0))
]


def pack_down(rows: bytes, width: int, height: int) -> Frame:
    """Packs rows into pages that run down the picture. A byte is eight pixels, lowest bit on the left."""
    stride = len(rows) // height
    return [rows[offset::stride] for offset in range(width // 8)]


def pack_across(rows: bytes, width: int, height: int) -> Frame:
    """Packs rows into pages that run across the picture. A byte is eight stacked pixels, lowest bit on top.

    It transposes all 8×8 squares at once, in one integer. Pillow's transpose costs a Pi Zero 8 to 14% more
    for each press.
    """
    bits = int.from_bytes(b"".join(pack_down(rows, width, height)), "little")
    for distance, mask in _TRANSPOSE_SWAPS:
        differing = (bits ^ (bits >> distance)) & mask
        bits ^= differing | (differing << distance)
    squares = memoryview(bits.to_bytes(width * height // 8, "little")).cast("Q")
    pages = height // 8
    return [squares[page::pages].tobytes() for page in range(pages)]


def turned(frame: Frame) -> Frame:
    """The same picture, rotated by 180 degrees."""
    return [page[::-1].translate(BITS_REVERSED) for page in reversed(frame)]


def changed_runs(old: Frame, new: Frame) -> list[Window]:
    """Each page's changed columns, in order, merged over gaps of up to ten.

    It XORs whole pages and searches the result. A loop over the columns costs a Pi Zero 19 to 33% more for
    each press.
    """
    runs = []
    for page, content in enumerate(new):
        if old[page] == content:
            continue
        difference = int.from_bytes(old[page]) ^ int.from_bytes(content)
        # One byte for each column: 1 if it changed, and otherwise 0.
        changed = difference.to_bytes(len(content)).translate(_ZERO_OR_ONE) + _GAP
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
    for run in runs:
        page, below, start, end = run
        cost_alone = end - start + overhead
        for index, (top, bottom, left, right) in enumerate(windows):
            if bottom == page and start <= right + overhead and left <= end + overhead:
                new_left, new_right = min(start, left), max(end, right)
                growth = (below - top) * (new_right - new_left) - (bottom - top) * (right - left)
                if growth <= cost_alone:
                    windows[index] = (top, below, new_left, new_right)
                    cost += growth
                    break
        else:
            windows.append(run)
            cost += cost_alone
    # One window round everything never costs more than a whole frame.
    _, _, starts, ends = zip(*windows, strict=True)
    top, bottom, leftmost, rightmost = runs[0][0], runs[-1][1], min(starts), max(ends)
    if (bottom - top) * (rightmost - leftmost) + overhead <= cost:
        return [(top, bottom, leftmost, rightmost)]
    return windows
