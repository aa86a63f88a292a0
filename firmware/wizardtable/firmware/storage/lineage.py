"""Which files are one game. An id is not proof, since files from another device bring theirs with them."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from operator import ne

from wizardtable.firmware.storage.summary import Summary

# A game's files, oldest first. The last has all of it.
Lineage = list[Summary]


def trace(files: Iterable[Summary]) -> dict[int, Lineage]:
    """The games by id, in the order that they began."""
    lineages: list[Lineage] = []
    candidates: dict[Hashable, list[Lineage]] = defaultdict(list)
    numbers = set()
    for file in sorted(files, key=lambda file: file.file):
        found = (
            []
            if file.copied is None
            else [candidate for key in _keys(file, file.copied) for candidate in candidates[key]]
        )
        fitting = [lineage for lineage in found if _continues(file, lineage[-1])]
        lineage = max(fitting, key=lambda lineage: _match_score(file, lineage[-1]), default=[])
        if not lineage:
            lineages.append(lineage)
        lineage.append(file)
        numbers.add(file.file)
        for key in _keys(file, file.move_checksums):
            candidates[key].append(lineage)
    games: dict[int, Lineage] = {}
    for lineage in lineages:
        first = lineage[0]
        # A copy whose first file is gone keeps its id, unless another game has it.
        is_free = first.claimed_id not in numbers and first.claimed_id not in games
        games[first.claimed_id if is_free else first.file] = lineage
    return games


def _keys(file: Summary, move_checksums: str) -> list[Hashable]:
    return [file.claimed_id, (file.setup_key, move_checksums), *filter(None, [file.uid])]


def _continues(copy: Summary, earlier: Summary) -> bool:
    """Only if it holds every move of the earlier file, so that none is ever hidden."""
    if copy.setup_key != earlier.setup_key or not copy.move_checksums.startswith(earlier.move_checksums):
        return False
    if copy.uid and earlier.uid:
        return copy.uid == earlier.uid
    if sum(map(ne, copy.players, earlier.players)) > 1:
        return False
    # The first release wrote no uid, and made a copy only of a file as it stood.
    may_be_ahead = earlier.damaged or copy.uid is not None
    return copy.copied == earlier.move_checksums or (may_be_ahead and copy.claimed_id == earlier.claimed_id)


def _match_score(copy: Summary, earlier: Summary) -> tuple[bool, int, bool, int]:
    is_same = copy.uid is not None and copy.uid == earlier.uid
    return is_same, len(earlier.move_checksums), copy.claimed_id == earlier.claimed_id, earlier.file
