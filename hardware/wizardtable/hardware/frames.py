"""Packs a picture into the panel's memory layout, and finds the cheapest windows that cover a change."""

# Pages of bytes. A byte is eight pixels, and a page is the row of bytes that spans the picture.
Frame = list[bytes]
# First page, page after the last, first column, column after the last.
Window = tuple[int, int, int, int]

# Starting a new window costs up to ten bytes, so shorter gaps are sent along with their neighbours.
_GAP = bytes(11)
_ZERO_OR_ONE = bytes([0] + [1] * 255)
_BITS_REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
_MAX_SQUARES = 256
# Three exchanges of bits, each over a distance, turn every square of eight bytes about its diagonal.
_EXCHANGES = [
    (distance, int.from_bytes(mask.to_bytes(8, "little") * _MAX_SQUARES, "little"))
    for distance, mask in ((7, 0x00AA00AA00AA00AA), (14, 0x0000CCCC0000CCCC), (28, 0x00000000F0F0F0F0))
]


def pack_down(rows: bytes, width: int, height: int) -> Frame:
    """Pages stand side by side, so their "columns" are rows. A byte's lowest bit is its left pixel."""
    stride = len(rows) // height
    return [rows[offset::stride] for offset in range(width // 8)]


def pack_across(rows: bytes, width: int, height: int) -> Frame:
    """Pages lie across the picture. A byte is eight stacked pixels, lowest bit on top."""
    bits = int.from_bytes(b"".join(pack_down(rows, width, height)), "little")
    for distance, mask in _EXCHANGES:
        differing = (bits ^ bits >> distance) & mask
        bits ^= differing | differing << distance
    squares, pages = memoryview(bits.to_bytes(width * height // 8, "little")).cast("Q"), height // 8
    return [squares[page::pages].tobytes() for page in range(pages)]


def turned(frame: Frame) -> Frame:
    """The same picture, rotated by 180 degrees."""
    return [page[::-1].translate(_BITS_REVERSED) for page in reversed(frame)]


def changed_runs(old: Frame, new: Frame) -> list[Window]:
    """Each page's changed columns, in order, merged over gaps of up to ten."""
    runs = []
    for page, content in enumerate(new):
        if old[page] == content:
            continue
        difference = int.from_bytes(old[page]) ^ int.from_bytes(content)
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
    leftmost, rightmost = runs[0][2:]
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
