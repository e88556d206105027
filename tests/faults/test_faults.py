"""Games go on while the installation is broken on purpose. FAULTS and FAULT_SEED make a longer run."""

import os
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random
from threading import Event

import pytest

from tests.client import ok
from tests.faults.players import keep_playing
from tests.faults.sites import Hall, Laptop
from tests.serving import eventually

GAMES = ["score-sheet", "score-sheet", "rebellion"]


def all_plays(group):
    page = ok(group.get(f"/groups/{group.id}/plays"))
    plays = page["plays"]
    while page["next"]:
        page = ok(group.get(f"/groups/{group.id}/plays?after={page['next']}"))
        plays += page["plays"]
    return plays


def let_the_jobs_catch_up(api):
    """A long run leaves hundreds, and those that were interrupted come last. So only a standstill is a failure."""

    def waiting():
        return ok(api.get("/health"))["jobs"]["waiting"]

    while before := waiting():
        eventually(lambda: time.sleep(0.5) or waiting() < before, 180)


@pytest.mark.parametrize("kind", [Laptop, Hall])
def test_nothing_acknowledged_is_lost_or_doubled(kind, tmp_path):
    rng, stop, struck = Random(int(os.environ.get("FAULT_SEED", 1))), Event(), Counter()
    with kind(tmp_path / "data") as site, ThreadPoolExecutor(len(GAMES)) as tables:
        site.start()
        group = site.servers[0].api.new_group()
        count = int(os.environ.get("FAULTS", 0))
        faults = rng.sample(site.faults, len(site.faults))
        faults += rng.choices(site.faults, k=max(0, count - len(faults)))
        playing = [tables.submit(keep_playing, site, group, game, rng.random(), stop) for game in GAMES]
        try:
            for fault in faults:
                time.sleep(0.5 + rng.random())
                fault(rng)
                struck[fault.__name__] += 1
        finally:
            stop.set()
        games = [game for table in playing for game in table.result()]

        api = site.servers[0].api
        let_the_jobs_catch_up(api)
        for game in games:
            seats = {seat: replace(phone.seat, http=api.http) for seat, phone in game.phones.items()}
            logged = [item["id"] for item in seats[None].fetch("/log") if item["type"] != "sit"]
            assert sorted(logged) == sorted(game.acknowledged)
            for seat, phone in game.phones.items():
                # A restore after the phone has hung up raises the epoch.
                assert phone.shown == {"kind": "table", **seats[seat].fetch(), "epoch": phone.shown["epoch"]}
            report = f"/tables/{seats[None].table}/report"
            eventually(lambda: seats[None].get(report).status_code == 200, 180)  # noqa: B023
        member, finished = replace(group, http=api.http), sorted(game.phones[None].seat.table for game in games)
        eventually(lambda: len(all_plays(member)) >= len(finished), 180)
        assert sorted(play["id"] for play in all_plays(member)) == finished
        assert ok(api.get("/health"))["jobs"]["failed"] == 0
    actions = sum(len(game.acknowledged) for game in games)
    print(f"{len(games)} games, {actions} actions; faults: {dict(struck)}; sends: {dict(site.mishaps)}")
