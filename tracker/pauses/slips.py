"""The rules that a group has been refused, or has overridden."""

from collections import Counter
from datetime import datetime

import msgspec
from django.db.models import Q
from django.utils import timezone
from msgspec import Struct

from tracker.engine import Malformed
from tracker.engine.log import Entry
from tracker.engine.text import t
from tracker.games.registry import GAMES
from tracker.pauses.models import RefusedRule
from tracker.pauses.notes import require_side, side_of
from tracker.tables import store
from tracker.tables.access import Caller
from tracker.tables.evenings import LONGEST_PAUSE
from tracker.tables.models import LogEntry, Table

LATEST_TABLES = 30


class Slip(Struct, frozen=True):
    rule: str
    tables: int
    """At how many tables it came up."""


def note_refusal(caller: Caller, rule: str) -> None:
    side, game = require_side(caller), GAMES[Table.objects.values_list("game", flat=True).get(pk=caller.table_id)]
    if all(each.id != rule for each in game.rules):
        raise Malformed("rule", t("is not a rule of this game"))
    RefusedRule.objects.get_or_create(table_id=caller.table_id, side=side, rule=rule)


def slips_of(group_id: object, game: str, caller: Caller | None = None) -> list[Slip]:
    """The most frequent first. Of a game that still has secrets, only what is public or the caller's side did."""
    tables = Table.objects.filter(group_id=str(group_id), game=game).order_by("-updated_at")
    latest = list(tables.values_list("pk", flat=True)[:LATEST_TABLES])
    finished = Table.objects.filter(pk__in=latest, status=Table.Status.FINISHED).values_list("pk", "updated_at")
    may_know = Q(table__in=[pk for pk, changed in finished if _hides_nothing(game, pk, changed)])
    if caller and (side := side_of(caller)):
        may_know |= Q(table_id=caller.table_id, side=side)
    found = set(RefusedRule.objects.filter(may_know, table__in=latest).values_list("table_id", "rule"))
    overrides = LogEntry.objects.filter(table__in=latest, body__contains='"overrode"')
    for table_id, body in overrides.values_list("table_id", "body"):
        entry = msgspec.json.decode(body, type=Entry)
        if entry.overrode and entry.line.secret is None:
            found.add((table_id, entry.overrode))
    counts = Counter(sorted(rule for _, rule in found))
    return [Slip(rule, count) for rule, count in counts.most_common()]


def _hides_nothing(game: str, table_id: str, changed: datetime) -> bool:
    """An end can be undone that evening, and the game then goes on with its secrets."""
    is_past = timezone.now() - changed > LONGEST_PAUSE
    return is_past or not GAMES[game].has_secrets or store.load(table_id).match.position.opened
