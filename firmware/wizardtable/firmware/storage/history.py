"""The stored games, each once, however many files it has."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from wizardtable.engine.names import name_key
from wizardtable.firmware.storage import disk, gamefile
from wizardtable.firmware.storage.index import forget_index, read_summaries
from wizardtable.firmware.storage.lineage import Lineage, trace
from wizardtable.firmware.storage.summary import summarise


class Entry(NamedTuple):
    """`number` is what people see: 1, 2, 3 in the order begun. `series` is the id of its series' first game.

    `feat` is the game's greatest, such as its biggest fireball, and `feat_seat` is whom it concerned.
    """

    file: int
    id: int
    game: str
    players: Sequence[str]
    winners: Sequence[str]
    finished: bool
    damaged: bool
    feat: int
    feat_seat: int
    places: Sequence[int | None]
    chairs: Sequence[int]
    number: int
    series: int


def read_history(state: Path, unsaved: Sequence[gamefile.StoredGame] = ()) -> list[Entry]:
    """Every readable game, in the order played. Raises Unreadable if the folder cannot be listed."""
    return list_entries(read_games(state, unsaved)[0])


def list_entries(games: Mapping[int, Lineage]) -> list[Entry]:
    first_ids = {lineage[-1].uid: game_id for game_id, lineage in reversed(list(games.items()))}
    entries = []
    for number, (game_id, lineage) in enumerate(games.items(), 1):
        series = first_ids.setdefault(lineage[-1].series, game_id) if lineage[-1].series else game_id
        entries.append(_entry(lineage, id=game_id, number=number, series=series))
    return sorted(entries, key=lambda entry: entry.file)


def read_games(
    state: Path, unsaved: Sequence[gamefile.StoredGame] = (), use_index: bool = True
) -> tuple[dict[int, Lineage], list[gamefile.Unreadable]]:
    """The games by id, and the files from which none can be had. `unsaved` games stand in for their files."""
    summaries, problems = read_summaries(state, use_index)
    return trace(
        {summary.file: summary for summary in [*summaries, *map(summarise, unsaved)]}.values()
    ), problems


def _entry(lineage: Lineage, **known: int) -> Entry:
    last = lineage[-1]
    # The mark stays on a game that was recovered until somebody plays on in it.
    damaged = any(file.damaged and file.move_checksums == last.move_checksums for file in lineage)
    fields = last._asdict() | known | {"damaged": damaged}
    return Entry._make(fields[name] for name in Entry._fields)


def clear_history(
    state: Path, unsaved: Sequence[gamefile.StoredGame], in_use: Callable[[], Collection[int]]
) -> None:
    """Deletes the games that have no file in use, setting damaged files aside. Raises OSError, Unreadable."""
    kept = set(in_use())
    for lineage in read_games(state, unsaved, use_index=False)[0].values():
        # Asked again, since play goes on meanwhile.
        kept.update(in_use())
        if kept.isdisjoint(file.file for file in lineage):
            for file in lineage:
                path = gamefile.game_path(state, file.file)
                if file.damaged:
                    disk.replace(path, path.with_suffix(".damaged"))
                else:
                    disk.remove(path)
    forget_index(state)


def wins_by_name(entries: Sequence[Entry]) -> list[tuple[str, int]]:
    spelling = {name_key(name): name for entry in entries for name in entry.winners}
    wins = Counter(name_key(name) for entry in entries for name in entry.winners)
    return [(spelling[key], count) for key, count in wins.most_common()]
