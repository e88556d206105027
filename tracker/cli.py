"""The `tableside` command: Django's management commands, with a data folder."""

import os
import sys
from argparse import ArgumentParser


def main() -> None:
    # The settings need the data folder before Django parses any command's flags.
    parser = ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--data-dir")
    known, arguments = parser.parse_known_args()
    if known.data_dir:
        os.environ["TABLESIDE_DATA_DIR"] = known.data_dir
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tracker.settings")

    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    try:
        import tracker.settings  # noqa: F401  Django would bury a bad value under "unknown command".
    except ImproperlyConfigured as error:
        sys.exit(f"tableside: {error}")
    if arguments[:1] == ["serve"]:
        _hide_unused_packages()
    if arguments[:1] == ["export-app"]:
        arguments[0] = "export_app"
    execute_from_command_line(["tableside", *arguments])


def _hide_unused_packages() -> None:
    """REST framework and Celery import each optional package that they find, which would cost some 15 MB."""
    drivers = [] if os.environ.get("DATABASE_URL", "").strip() else ["psycopg", "psycopg2"]
    for name in ["greenlet", "markdown", "pygments", "requests", *drivers]:
        sys.modules.setdefault(name, None)  # type: ignore[arg-type]
