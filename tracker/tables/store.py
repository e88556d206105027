"""A table's snapshot and log in the database.

Plain SQL that suits SQLite and PostgreSQL: this is every tap's path, and the ORM takes longer to compile these
statements than the database takes to run them.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import msgspec
from django.db import connection
from django.utils import timezone
from msgspec import Struct

from tracker import moved
from tracker.engine import Game, Result
from tracker.engine.log import Checkpoint, Entry
from tracker.engine.position import Match, decode_match, snapshot_format
from tracker.engine.present import SeatView, TableView, present_seats, present_table
from tracker.engine.referee import Accepted
from tracker.engine.replay import replay
from tracker.games.registry import GAMES
from tracker.runtime.errors import NotFound
from tracker.runtime.json_text import as_text

_decode_entry = msgspec.json.Decoder(Entry).decode


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A table at one version. Threads share it, so nobody changes it."""

    id: str
    game: Game[Any]
    options: Struct
    match: Match[Any]
    epoch: int = 1
    revocations: int = 0
    ending_version: int = 0
    rebuilt: bool = False
    """The stored snapshot was outdated or damaged, and this one comes from the log."""

    @property
    def age(self) -> tuple[int, int]:
        return self.epoch, self.match.version

    def present(self, seat: str | None) -> TableView:
        return present_table(self.game, self.match, seat, self.epoch)


@dataclass(frozen=True, slots=True)
class StoredLog:
    """The engine's Journal."""

    table_id: str
    game: Game[Any]

    def find(self, entry_id: str) -> Entry | None:
        rows = query("SELECT body FROM tables_logentry WHERE table_id = %s AND action_id = %s", self.table_id, entry_id)
        return _decode_entry(rows[0][0]) if rows else None

    def after(self, version: int) -> Sequence[Entry]:
        return self.between(version, 2**31 - 1)

    def between(self, after: int, up_to: int) -> list[Entry]:
        statement = "SELECT body FROM tables_logentry WHERE table_id = %s AND version > %s AND version <= %s"
        return [_decode_entry(body) for (body,) in query(f"{statement} ORDER BY version", self.table_id, after, up_to)]

    def checkpoint_before(self, version: int) -> Checkpoint | None:
        statement = (
            "SELECT version, position FROM tables_checkpoint WHERE table_id = %s AND version < %s AND format = %s"
        )
        rows = query(f"{statement} ORDER BY version DESC LIMIT 1", self.table_id, version, snapshot_format(self.game))
        return Checkpoint(rows[0][0], rows[0][1].encode()) if rows else None


def query(statement: str, *values: Any) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        rows: list[tuple[Any, ...]] = cursor.fetchall()
    return rows


def run(statement: str, rows: Sequence[Sequence[Any]]) -> None:
    """Once for each row of values."""
    if not rows:
        return
    with connection.cursor() as cursor:
        if len(rows) > 1:
            cursor.executemany(statement, rows)
        else:
            cursor.execute(statement, rows[0])  # psycopg's pipeline would cost further round trips.


def load(table_id: str, lock: bool = False) -> Snapshot:
    """With `lock`, no other writer gets the table until the transaction ends. SQLite has one writer anyway."""
    columns = "game, options, epoch, revocations, ending_version, version, result, snapshot_format, snapshot"
    locking = " FOR NO KEY UPDATE" if lock and connection.vendor == "postgresql" else ""
    rows = query(f"SELECT {columns} FROM tables_table WHERE id = %s{locking}", table_id)
    if not rows:
        raise NotFound
    game_id, raw_options, epoch, revocations, ending_version, version, result, stored_format, raw_match = rows[0]
    game = GAMES[game_id]
    options = msgspec.json.decode(raw_options, type=game.options_type)
    match = _cached_match(game, stored_format, raw_match)
    if rebuilt := match is None:
        match = replay(game, options, StoredLog(table_id, game).between(0, version))
        if result:
            match.position.result = msgspec.json.decode(result, type=Result)
    assert match is not None
    return Snapshot(table_id, game, options, match, epoch, revocations, ending_version, rebuilt)


def _cached_match(game: Game[Any], stored_format: str, raw: str) -> Match[Any] | None:
    try:
        return decode_match(game, raw) if stored_format == snapshot_format(game) else None
    except msgspec.DecodeError:
        return None


def entries_of(snapshot: Snapshot, after: int = 0) -> list[Entry]:
    """The log as far as this snapshot has it."""
    return StoredLog(snapshot.id, snapshot.game).between(after, snapshot.match.version)


def changing_columns(snapshot: Snapshot) -> dict[str, Any]:
    position = snapshot.match.position
    return {
        "revocations": snapshot.revocations,
        "version": snapshot.match.version,
        "status": position.status,
        "result": as_text(position.result) if position.result else "",
        "ending_version": snapshot.ending_version,
        "snapshot_format": snapshot_format(snapshot.game),
        "snapshot": as_text(snapshot.match),
        "seating": as_text(present_seats(snapshot.game, position)),
    }


def seats_of(table_id: str, seating: str) -> list[SeatView]:
    """From the column `seating`, which spares a list of tables their snapshots."""
    return msgspec.json.decode(seating or fill_seating(table_id), type=list[SeatView])


def fill_seating(table_id: str) -> str:
    """For a table that was stored without. A write that comes between wins."""
    snapshot = load(table_id)
    seating = as_text(present_seats(snapshot.game, snapshot.match.position))
    run("UPDATE tables_table SET seating = %s WHERE id = %s AND seating = ''", [(seating, table_id)])
    return seating


def append_all(steps: Sequence[tuple[Snapshot, Accepted[Any]]]) -> None:
    """Stores entries, each at a table of its own, and the snapshots that they lead to."""
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    entries, tables, stale, checkpoints, columns = [], [], [], [], {}
    for snapshot, accepted in steps:
        entry, columns = accepted.entry, changing_columns(snapshot) | {"updated_at": now}
        entries.append((snapshot.id, entry.version, entry.id, as_text(entry)))
        tables.append((*columns.values(), snapshot.id))
        if accepted.stale_from is not None:
            stale.append((snapshot.id, accepted.stale_from))
        if point := accepted.checkpoint:
            checkpoints.append((snapshot.id, point.version, columns["snapshot_format"], point.position.decode()))
    run("INSERT INTO tables_logentry (table_id, version, action_id, body) VALUES (%s, %s, %s, %s)", entries)
    run(f"UPDATE tables_table SET {', '.join(f'{column} = %s' for column in columns)} WHERE id = %s", tables)
    run("DELETE FROM tables_checkpoint WHERE table_id = %s AND version >= %s", stale)
    run("INSERT INTO tables_checkpoint (table_id, version, format, position) VALUES (%s, %s, %s, %s)", checkpoints)


moved.forward(__name__)
