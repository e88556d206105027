"""Each lane does one job at a time, in a process that exists only while there is work."""

import logging
import subprocess
from contextlib import suppress
from threading import Event, Thread, Timer

from django.conf import settings
from django.db import Error, connection

from tracker.celery import app
from tracker.engine.text import t
from tracker.jobs import runner
from tracker.jobs.dispatcher import due_jobs
from tracker.jobs.models import Job
from tracker.runtime.child import TOO_MUCH_MEMORY, start_child

logger = logging.getLogger(__name__)

IDLE_SECONDS = 10
QUICK, LONG = "quick", "long"
"""Reports take the first, and so never wait for an import."""


class Lane:
    def __init__(self, name: str) -> None:
        self.name, self.woken = name, Event()
        self._process: subprocess.Popen[bytes] | None = None
        self._stopped = False

    @property
    def has_process(self) -> bool:
        return self._process is not None

    def keep_working(self) -> None:
        while not self._stopped:
            if not self.woken.wait(IDLE_SECONDS):
                self._end_process()
            self.woken.clear()
            try:
                while not self._stopped and (job_id := self._next_job()):
                    runner.attempt(job_id, self._work_in_process)
            except Exception as error:
                logger.warning("Jobs are waiting, and will be tried later: %s", error)
            with suppress(Error):
                connection.close()

    def stop(self) -> None:
        """The running job's row stays, so it runs again at the next start."""
        self._stopped = True
        self._end_process()

    def _next_job(self) -> int | None:
        long_ones = [name for name, task in app.tasks.items() if getattr(task, "lane", QUICK) == LONG]
        own = due_jobs().filter(kind__in=long_ones) if self.name == LONG else due_jobs().exclude(kind__in=long_ones)
        return own.order_by("due_at").values_list("pk", flat=True).first()

    def _work_in_process(self, job: Job) -> None:
        if self._process is None or self._process.poll() is not None:
            self._process = start_child("tracker.jobs.process")
        process, limit = self._process, Timer(settings.JOB_SECONDS, self._end_process)
        assert process.stdin and process.stdout
        limit.daemon = True
        with suppress(OSError):
            process.stdin.write(f"{job.pk} {job.claim}\n".encode())
            process.stdin.flush()
        started = process.stdout.readline()
        limit.start()
        answer = process.stdout.readline().decode()
        was_late = self._process is not process
        limit.cancel()
        if answer.strip():
            raise runner.Failed(answer.strip())
        if answer:
            return
        ran_out = process.wait() == TOO_MUCH_MEMORY
        if self._stopped or not started:
            raise runner.Failed("its process was stopped")
        if was_late:
            raise runner.Died(t("It took longer than this server allows: {n} s.", n=settings.JOB_SECONDS))
        if ran_out:
            raise runner.Died(t("It needed more memory than this server allows: {n} MB.", n=settings.JOB_MEGABYTES))
        raise runner.Died(t("The system ended it, probably for lack of memory."))

    def _end_process(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            process.wait()


running: dict[str, Lane] = {}


def start() -> None:
    for name in {QUICK, LONG} - running.keys():
        running[name] = Lane(name)
        Thread(target=running[name].keep_working, name=f"{name}-jobs", daemon=True).start()


def stop() -> None:
    while running:
        running.popitem()[1].stop()


def at_work() -> bool:
    return any(lane.has_process for lane in list(running.values()))


def take(job_id: int, lane: str = QUICK) -> None:
    """Under Celery's own `worker` command there are no lanes, and the job runs here, without limits."""
    if lane in running:
        running[lane].woken.set()
    else:
        runner.run(job_id)
