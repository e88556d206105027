"""What replaying a log yields: the game's state and the table around it."""

from collections.abc import Hashable, Sequence
from functools import cache
from itertools import count
from typing import Any, Generic, Literal, TypeVar, cast

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tracker.engine.game import Game, Result, Seat
from tracker.engine.log import Entry
from tracker.engine.text import Text, same

S = TypeVar("S")

Status = Literal["playing", "finished", "abandoned"]
POSITION_FORMAT = 1


class Break(Struct, frozen=True):
    """A pause, by the clock."""

    began: float
    ended: float | None = None


class Position(Struct, Generic[S], omit_defaults=True):
    state: S
    result: Result | None = None
    abandoned: bool = False
    names: dict[str, str] = {}
    taken: list[str] = []
    sides_played: list[str] = []
    """Sides at which a phone ever sat. Their consent is needed even after a seat was freed."""
    freeing: dict[str, float] = {}
    """For each seat that somebody wants freed: until when its holder can object."""
    agreed_to_open: list[str] = []
    opened: bool = False
    rematch: str | None = None
    last_moves: dict[str, Entry] = {}
    """By seat: what its undo button takes back."""
    colours: dict[str, int] = {}
    """By seat, where a player has one of their own. No two are alike."""
    pause: Break | None = None
    """The latest. The status stays "playing"."""

    @property
    def is_paused(self) -> bool:
        return self.pause is not None and self.pause.ended is None

    def end_pause(self, at: float) -> None:
        if self.pause and self.is_paused:
            self.pause = Break(self.pause.began, at)

    @property
    def status(self) -> Status:
        return "abandoned" if self.abandoned else "finished" if self.result else "playing"


class UndoRequest(Struct, frozen=True):
    target: Entry
    agreed: list[str]


class Match(Struct, Generic[S], omit_defaults=True):
    """A table's snapshot. All of it can be rebuilt from the options and the log."""

    position: Position[S]
    version: int = 0
    latest: Entry | None = None
    undo_request: UndoRequest | None = None
    checkpointed: int = 0
    undone_rolls: list[dict[str, Any]] = []


def seat_names(game: Game[S], position: Position[S]) -> dict[str, Text]:
    return {
        seat.id: same(position.names[seat.id]) if seat.id in position.names else seat.label
        for seat in game.seats(position.state)
    }


def seat_colours(seats: Sequence[Seat], position: Position[Any]) -> list[int]:
    """Each seat's own, or else the one of its place, or else the first that is left."""
    own = position.colours
    if not own:
        return list(range(len(seats)))
    colours = [own.get(seat.id, None if place in own.values() else place) for place, seat in enumerate(seats)]
    left = (colour for colour in count() if colour not in colours)
    return [next(left) if colour is None else colour for colour in colours]


def told_result(game: Game[S], position: Position[S]) -> Result | None:
    """The stored result. Where today's rules come to the same, it is theirs, which has every language."""
    today = position.result and game.result(position.state)
    return today if today == position.result else position.result


def snapshot_format(game: Game[Any]) -> str:
    return f"{POSITION_FORMAT}.{game.state_format}"


@cache
def _decoder(container: Any, state_type: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(container[state_type])


def decode_match(game: Game[S], raw: bytes | str) -> Match[S]:
    match: Match[S] = _decoder(Match, cast(Hashable, game.state_type)).decode(raw)
    return match


def copy_position(game: Game[S], position: Position[S]) -> Position[S]:
    """Nobody changes an entry, so the copy shares those."""
    copy = decode_position(game, msgspec.json.encode(replace(position, last_moves={})))
    copy.last_moves.update(position.last_moves)
    return copy


def decode_position(game: Game[S], raw: bytes | str) -> Position[S]:
    position: Position[S] = _decoder(Position, cast(Hashable, game.state_type)).decode(raw)
    return position
