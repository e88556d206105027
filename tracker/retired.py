"""Released functions that the project itself no longer calls. `moved.py` hands them out at their old paths."""

from collections.abc import Iterable, Iterator
from typing import Any

from tracker.engine.referee import Accepted
from tracker.engine.text import Text, t
from tracker.tables.store import Snapshot, append_all


def side_does(side: str, rebels: Text, empire: Text) -> Text:
    return t("The Rebels") + rebels if side == "rebels" else t("The Empire") + empire


def paced(items: Iterable[Any]) -> Iterator[Any]:
    return iter(items)


def append(snapshot: Snapshot, accepted: Accepted[Any]) -> None:
    append_all([(snapshot, accepted)])
