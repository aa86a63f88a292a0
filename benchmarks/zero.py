"""Instructions on QEMU's Pi Zero, the kernel's and every thread's included. `make bench-zero` runs this."""

from collections.abc import Iterator
from statistics import median

from benchmarks.figures import Row, count, print_table, row
from tests.zero import sessions

GAMES = {
    "Fireball": sessions.whole_game("fireball"),
    "Fireball, round view": sessions.with_chairs("fireball"),
    "War": sessions.whole_game("war"),
    "War, round view": sessions.with_chairs("war"),
}


def rows() -> Iterator[Row]:
    reports = sessions.play({"bare": sessions.BARE, **GAMES, "share": sessions.switching_share_on()})
    bare, ours = reports["bare"].to_first_picture, [reports[name] for name in GAMES]
    ready = max(one.to_ready for one in ours)
    yield row("Start to ready for presses", ready, bare, "{:.0f} M", "at most 1.5")
    for name in GAMES:
        costs = reports[name].presses().values()
        yield count(
            f"Median press: {name}", f"{median(costs):.2f} M", f"at most {1.65 if 'War' in name else 1.3} M"
        )
        yield count(f"Slowest press: {name}", f"{max(costs):.1f} M", "at most 4.4 M")
    assert reports["share"].notes["has_shared"], "these presses no longer switch Share on"
    for figure, from_pin, target in (("", False, "at most 10 M"), (", from the pin's fall", True, "")):
        slowest = max(reports["share"].presses(from_pin).values())
        yield count(f"Slowest press while Share starts{figure}", f"{slowest:.1f} M", target)


if __name__ == "__main__":
    print_table(rows())
