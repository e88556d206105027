import time
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from tracker.celery import app
from tracker.jobs import lanes
from tracker.server.database import OutOfReach, migrate
from tracker.server.embedded_worker import WORKER_OPTIONS

RETRY_SECONDS = 3


class Command(BaseCommand):
    help = "Runs a Celery worker for reports, imports and other jobs."

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("A worker needs REDIS_URL. Without it, `tableside serve` runs the jobs itself.")
        self._migrate_once_in_reach()
        self.stdout.write("The worker is starting.")
        self.stdout.flush()
        lanes.start()
        app.Worker(quiet=True, **WORKER_OPTIONS).start()

    def _migrate_once_in_reach(self) -> None:
        """Tables go on without a worker, so nobody would notice that it had given up."""
        while True:
            try:
                return migrate()
            except OutOfReach as error:
                self.stderr.write(f"{error}\nThe worker tries again in {RETRY_SECONDS} s.")
                time.sleep(RETRY_SECONDS)
