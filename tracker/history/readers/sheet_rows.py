"""Finds the rows that make up one play."""

from collections import deque
from collections.abc import Iterable, Iterator
from uuid import UUID

from tracker.history.lineup import MOST_PLAYERS, name_key, spelling_key
from tracker.history.readers.grids import Row, pack_row, unpack_row
from tracker.history.readers.records import MOST_PLAYS, Role, too_many_plays
from tracker.history.readers.sheet_lineups import Cells

_SHARED: list[Role] = ["date", "time", "game", "game-id", "play-id"]


def plays_in(columns: Cells, rows: Iterable[Row]) -> Iterator[list[Row]]:
    """Goes through the rows twice. A play is let go once its last row has come, wherever that is."""
    if not columns.row_is_player:
        yield from ([row] for row in rows)
        return
    ends: dict[int, int] = {}
    numbered_ends: dict[int, int] = {}
    names, ids, changes, count, last_name, all_uuids = set(), set(), -1, 0, None, True
    for (row, _), name, number, key in _keyed(columns, rows):
        ends[hash(key)] = numbered_ends[hash((number, key))] = row
        names.add(name)
        ids.add(hash(number))
        changes, count, last_name = changes + (name != last_name), count + 1, name
        all_uuids = all_uuids and as_uuid(number) is not None
        if len(ends) > MOST_PLAYS:
            raise too_many_plays()
    # A number on every row counts rows, not plays.
    use_ids, sorted_by_player = len(ids) < count or all_uuids, changes < len(names)
    ends = numbered_ends if use_ids else ends
    if len(ends) > MOST_PLAYS:  # Each is at least one play, and making those takes ten times as long.
        raise too_many_plays()
    sittings: dict[object, _Sitting] = {}
    waiting: deque[object] = deque()
    for whole_row, name, number, key in _keyed(columns, rows):
        own = (number, key) if use_ids else key
        if own not in sittings:
            sittings[own] = _Sitting()
            waiting.append(own)
        sittings[own].add(whole_row, name, is_one_play=use_ids and bool(number), by_turns=sorted_by_player)
        while waiting and ends[hash(waiting[0])] <= whole_row[0]:
            yield from sittings.pop(waiting.popleft()).plays()


class _Sitting:
    """The rows with one date, game and number. They are kept packed, since a sorted sheet holds all to its end."""

    __slots__ = ("packed", "turns")

    def __init__(self) -> None:
        self.packed: list[list[bytes]] = []
        self.turns: dict[str, int] = {}
        """For each name, how many of the plays lie behind it."""

    def add(self, row: Row, name: str, is_one_play: bool, by_turns: bool) -> None:
        turn, last = self.turns.get(name, 0), max(len(self.packed) - 1, 0)
        at = 0 if is_one_play else turn if by_turns else max(turn, last) if name else last
        self.turns[name] = at + 1
        if at == len(self.packed):
            self.packed.append([])
        if len(self.packed[at]) <= MOST_PLAYERS:
            self.packed[at].append(pack_row(row))

    def plays(self) -> Iterator[list[Row]]:
        return (list(map(unpack_row, rows)) for rows in self.packed)


def _keyed(columns: Cells, rows: Iterable[Row]) -> Iterator[tuple[Row, str, str, str]]:
    """With its player, number and the rest of what a play's rows share, which people write only on the first."""
    shared = [columns.all_of(role)[0] for role in _SHARED if columns.has(role)]
    date, is_the_habit, above, key, number = shared[0], False, None, "", ""
    for row in rows:
        cells, name = row[1], columns.get(row[1], "player")
        if above and name and not any(cells[at] for at in shared):
            is_the_habit = True
            for at in shared:
                cells[at] = above[at]
        elif above and is_the_habit and not cells[date]:
            cells[date] = above[date]
        if not above or any(cells[at] != above[at] for at in shared):
            key = "\n".join(name_key(columns.get(cells, role)) for role in _SHARED[:-1])
            number = columns.get(cells, "play-id")
        above = cells
        yield row, spelling_key(name), number, key


def as_uuid(text: str) -> UUID | None:
    try:
        return UUID(text) if text else None
    except ValueError:
        return None
