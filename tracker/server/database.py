from django.core.management import CommandError, call_command
from django.db import DEFAULT_DB_ALIAS, DatabaseError, OperationalError, connections

from tracker.server.data_folder import refuse_damage

_MIGRATION_LOCK = 7_283_514


class OutOfReach(CommandError):
    """PostgreSQL is down or turns the connection away, which may pass."""


def allow_long_transactions(alias: str = DEFAULT_DB_ALIAS) -> None:
    """Until this connection closes. A migration, backup or restore pauses for longer than any tap may."""
    if connections[alias].vendor == "postgresql":
        connections[alias].cursor().execute("SET idle_in_transaction_session_timeout = 0; SET lock_timeout = 0")


def migrate(alias: str = DEFAULT_DB_ALIAS) -> None:
    """Every command starts with this, so an update needs no step of its own. Processes may start together."""
    database = connections[alias]
    try:
        allow_long_transactions(alias)
        if database.vendor == "postgresql":
            database.cursor().execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        call_command("migrate", database=alias, verbosity=0, interactive=False)
    except DatabaseError as error:
        refuse_damage()
        may_pass = database.vendor == "postgresql" and isinstance(error, OperationalError)
        raise (OutOfReach if may_pass else CommandError)(f"The database cannot be used: {error}") from None
    finally:
        database.close()  # This frees the lock too.
