"""Two web processes and a worker, on PostgreSQL and Redis."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import psycopg
import pytest

from tests.client import action, ok
from tests.services import Postgres, Redis
from tests.serving import Server, eventually
from tracker import environment
from tracker.runtime.relay import channel_of


def at(server, holder):
    return replace(holder, http=server.api.http)


@pytest.fixture(scope="module")
def hall(tmp_path_factory, postgres):
    with Redis() as redis:
        env = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url, "TABLESIDE_SECRET_KEY": "k" * 50}
        one, two = (Server(tmp_path_factory.mktemp("web"), env=env) for _ in range(2))
        with one.worker(), one, two:
            yield SimpleNamespace(one=one, two=two, redis=redis)


def test_phones_on_different_processes_play_as_one_table(hall):
    seats = hall.one.api.new_group().seated_table()
    here, there = seats["player-1"], at(hall.two, seats["player-2"])

    def tap_25_times(holder):
        with holder.live(presence=True) as live:
            live.until(kind="presence", seats=["player-1", "player-2"])
            for _ in range(25):
                live.send(action("add-points", seat="player-1", points=1))
            return live.until(kind="table", version=54)["view"]["scores"]["player-1"]

    with ThreadPoolExecutor(2) as phones:
        assert list(phones.map(tap_25_times, [here, there])) == [50, 50]


def test_a_report_that_the_worker_made_is_served_by_any_process(hall):
    seat = hall.one.api.new_group().seated_table()["player-1"]
    seat.act("add-points", seat="player-1", points=1)
    seat.act("finish")
    eventually(lambda: seat.get(f"/tables/{seat.table}/report").status_code == 200)
    assert hall.two.api.http.get(at(hall.two, seat).fetch("/report")["pdf"]).content.startswith(b"%PDF")


def test_a_worker_that_starts_before_postgresql_waits_for_it(tmp_path):
    with Postgres() as postgres, Redis() as redis:
        server = Server(tmp_path, env={"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url})
        postgres.stop()
        with server.worker():
            eventually(lambda: "cannot be used" in server.log_file.read_text())
            postgres.start()
            eventually(lambda: "The worker is starting" in server.log_file.read_text())


def test_without_redis_views_come_late_but_come_and_jobs_wait(hall):
    seats = hall.one.api.new_group().seated_table()
    seat = seats["player-1"]
    with at(hall.two, seats[None]).live() as live:
        live.next()
        hall.redis.stop()
        try:
            seat.act("add-points", seat="player-1", points=1)
            live.until(version=seat.act("finish")["version"])
            health = ok(hall.one.api.get("/health"))
            assert (health["status"], health["database"], health["broker"]) == ("degraded", "ok", "down")
            assert health["jobs"]["waiting"] > 0
        finally:
            hall.redis.start()
    eventually(lambda: seat.get(f"/tables/{seat.table}/report").status_code == 200)


def test_a_frozen_process_keeps_no_table_locked(hall, monkeypatch):
    seat = hall.one.api.new_group().seated_table()["player-1"]
    monkeypatch.setenv("DATABASE_URL", url := hall.one.env["DATABASE_URL"])
    sooner = environment.database(None)["OPTIONS"]["options"].replace("=10s", "=1s")
    with closing(psycopg.connect(url, options=sooner)) as frozen:
        frozen.execute("SELECT 1 FROM tables_table WHERE id = %s FOR NO KEY UPDATE", [seat.table])
        assert seat.act("add-points", seat="player-1", points=1)["view"]["scores"]["player-1"] == 1


def test_a_lock_that_another_program_holds_is_not_waited_for_without_end(hall, monkeypatch):
    seat = hall.one.api.new_group().seated_table()["player-1"]
    monkeypatch.setenv("DATABASE_URL", url := hall.one.env["DATABASE_URL"])
    sooner = environment.database(None)["OPTIONS"]["options"].replace("=20s", "=50ms")
    lock = "SELECT 1 FROM tables_table WHERE id = %s FOR NO KEY UPDATE"
    with closing(psycopg.connect(url)) as other, closing(psycopg.connect(url, options=sooner)) as ours:
        other.execute(lock, [seat.table])
        with pytest.raises(psycopg.OperationalError, match="lock timeout"):
            ours.execute(lock, [seat.table])


def test_servers_on_different_databases_of_one_redis_have_different_channels():
    channels = [channel_of(f"redis://host:6379{path}") for path in ("", "/", "/0", "/1", "/10")]
    assert channels == ["tableside", "tableside", "tableside", "tableside-1", "tableside-10"]


def test_the_processes_share_one_count_of_wrong_codes(hall):
    def guess(server):
        return server.api.post("/lookup", {"code": "000000"}).status_code

    def is_shared():
        """False only where a minute ended between the two."""
        eventually(lambda: any(guess(hall.one) == 429 for _ in range(40)))
        return guess(hall.two) == 429

    assert is_shared() or is_shared()
