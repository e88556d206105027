"""Times a table on one phone at a quarter of this machine's speed: `python -m tests.bench.local [GAME ...]`.

With `--released DIR`, a checkout of 6e650b8, it times only the rules' start, there and here in turns.

Chromium's own throttle leaves workers at full speed, and the rules run in one. So the processes that draw the page
and run the worker are paused in turns instead.
"""

import os
import re
import signal
import subprocess
import sys
import time
from argparse import ArgumentParser
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Event, Thread

from playwright.sync_api import expect, sync_playwright

from scripts.app_build import build_app
from tests.e2e import offline
from tests.e2e.hosting import wait_until_cached
from tests.recorded.record import recording
from tests.serving import CHECKOUT, Server
from tracker.games.registry import GAMES

SLOWDOWN, TAPS = 4, 20
MOVES = {
    "attack-wing": "No attack",
    "buy-or-die": "No attack: Scout",
    "rebellion": "Lose 1",
    "resist": "Civilian card 1",
    "score-sheet": "+1 for Ada",
    "xwing-kids": "5 stars",
}
RUNNING_S, PAUSE_S, FINGER_DOWN_S = 0.001, 0.4, 0.08
NEW_HERE = 'if (location.host) localStorage["tableside:new-here"] = "true";'
FIXED_LOOP = """() => {
  const started = performance.now();
  for (let n = 0, sum = 0; n < 3e7; n++) window.sum = sum = (sum + n) | 0;
  return performance.now() - started;
}"""
# Each time is taken in the page, after the frame that shows the change.
STOPWATCH = """
window.times = { marks: [], taps: [] };
const painted = (note) => requestAnimationFrame(() => {
  scheduler.postTask(() => note(performance.now()), { priority: "user-blocking" });
});
let tappedAt, unmarked, version, seen = {};
// The true time, past the stand-in that paces the tests' taps.
const timeOf = (event) => Reflect.get(Event.prototype, "timeStamp", event);
addEventListener("click", (event) => { tappedAt = unmarked = timeOf(event) }, true);
const once = (name) => { if (!seen[name]) painted((now) => { times[name] = now }); seen[name] = true };
new MutationObserver(() => {
  if (document.querySelector(".table-page, .table-curtain") && !document.querySelector(".ui-loading")) once("table");
  const table = document.querySelector(".table-page");
  if (!table) return;
  const changed = version && table.dataset.version !== version;
  if (unmarked && (changed || document.querySelector("[data-held]"))) {
    unmarked = null;
    painted((now) => times.marks.push(now - tappedAt));
  }
  if (changed) painted((now) => times.taps.push(now - tappedAt));
  version = table.dataset.version;
}).observe(document, { subtree: true, childList: true, attributes: true });
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  if (message.startsWith?.('{"call":"open"')) this.addEventListener("message", () => once("rules"));
  post.call(this, message);
};
"""


def renderers_of(phone):
    listed = phone.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return [each for each in listed if each["type"] == "renderer"]


@contextmanager
def slowed(phone):
    renderers, done = [each["id"] for each in renderers_of(phone)], Event()

    def tell(what):
        for renderer in renderers:
            with suppress(ProcessLookupError):
                os.kill(renderer, what)

    def stutter():
        while not done.is_set():
            started = time.perf_counter()
            time.sleep(RUNNING_S)
            tell(signal.SIGSTOP)
            time.sleep(min(0.05, time.perf_counter() - started) * (SLOWDOWN - 1))
            tell(signal.SIGCONT)

    thread = Thread(target=stutter)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def near_its_end(game):
    """The recorded game without its end, so that it stays on the phone. X-Wing's last roll ends it, whatever it is."""
    file = recording(game)
    entries = file["entries"][: -2 if game == "xwing-kids" else -1]
    return file | {"entries": entries, "length": len(entries), "result": None}


def timed_tap(page, button, done):
    """By position, because Playwright's own searching and checking would run in the page while it is timed."""
    button.tap(trial=True)
    box, devtools = button.bounding_box(), page.context.new_cdp_session(page)
    time.sleep(PAUSE_S)
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    time.sleep(FINGER_DOWN_S)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    time.sleep(PAUSE_S)
    devtools.detach()
    page.wait_for_function(f"() => times.taps.length > {done}", polling=250)


def open_near_its_end(phone, game):
    offline.open_file(phone.go("#/offline"), near_its_end(game))
    expect(phone.page.locator(".table-page, .table-curtain")).to_be_visible()
    if phone.button(re.compile("^I am")).count():
        phone.tap(re.compile("^I am"))
    return phone.settled()


def reloaded(page):
    """The seconds until the table shows, and until the rules have replayed its log."""
    page.reload()
    times = page.wait_for_function("() => times.rules && times", polling=250, timeout=300_000).json_value()
    return times["table"] / 1000, times["rules"] / 1000


def time_game(phone, game):
    page = open_near_its_end(phone, game).page
    undo = phone.button(re.compile("^Undo")).last
    with slowed(phone):
        _, rules = reloaded(page)
        for done in range(0, TAPS, 2):
            timed_tap(page, phone.button(MOVES[game]).last, done)
            timed_tap(page, undo, done + 1)
        for done in range(TAPS, 2 * TAPS, 2):
            timed_tap(page, phone.tap("Menu").button("Abandon the game"), done)
            timed_tap(page, undo, done + 1)
    marks, taps = page.evaluate("[times.marks, times.taps]")
    assert len(marks) == len(taps) == 2 * TAPS
    cells = (f"{median(own):.0f} / {quantiles(own, n=10)[-1]:.0f}" for own in (marks, taps[:TAPS], taps[TAPS:]))
    print(f"| {GAMES[game].name.en} | {rules:.1f} | {' | '.join(cells)} |", flush=True)


def measured_slowdown(phone):
    """In pairs, because a virtual machine's own speed drifts."""
    ratios = []
    for _ in range(7):
        full = phone.page.evaluate(FIXED_LOOP)
        with slowed(phone):
            ratios.append(phone.page.evaluate(FIXED_LOOP) / full)
    return median(ratios)


@contextmanager
def phone_without_a_server(playwright, command=CHECKOUT):
    with TemporaryDirectory() as folder:
        server = Server(Path(folder, "server"), command=command)
        with server, offline.started_browser(playwright.chromium, Path(folder, "profile"), server.url) as phone:
            phone.context.add_init_script(STOPWATCH + NEW_HERE)
            phone.go("#/offline").tap("Download the rules").see("ready to play offline")
            wait_until_cached(phone)
            server.stop()
            yield phone


def time_taps(playwright, games):
    with phone_without_a_server(playwright) as phone:
        print(f"A fixed loop ran {measured_slowdown(phone):.1f} times slower.\n")
        print("| Game | Rules loaded, s | Tap shown, ms | Result of a move, ms | Result of abandoning, ms |")
        print("|---|---|---|---|---|")
        for game in games:
            time_game(phone, game)


def time_start(phone):
    """What `reloaded` gives, and the processor's seconds, which other work on the machine disturbs less."""
    before = sum(each["cpuTime"] for each in renderers_of(phone))
    with slowed(phone):
        table, rules = reloaded(phone.page)
    return table, rules, sum(each["cpuTime"] for each in renderers_of(phone)) - before


def compare_starts(playwright, games, released, rounds):
    if not (released / "tracker/app/index.html").exists():
        subprocess.run([sys.executable, released / "scripts/app_build.py"], check=True, stdout=sys.stderr)
    command = [sys.executable, str(released / "manage.py")]
    with phone_without_a_server(playwright, command) as then, phone_without_a_server(playwright) as now:
        print(f"A fixed loop ran {measured_slowdown(now):.1f} times slower. Each cell is 6e650b8 / today.\n")
        print("| Game | Table shown, s | Rules loaded, s | Ratio | Processor, s | Ratio |\n|---|---|---|---|---|---|")
        rows = []
        for game in games:
            phones = [open_near_its_end(phone, game) for phone in (then, now)]
            runs = [[time_start(phone) for phone in phones] for _ in range(rounds)]
            rows.append([medians(side) for side in zip(*runs, strict=True)])
            print_starts(GAMES[game].name.en, *rows[-1])
    print_starts("**The rules' start, median** (target: at most 0.5x)", *map(medians, zip(*rows, strict=True)))


def medians(rows):
    return [median(column) for column in zip(*rows, strict=True)]


def print_starts(title, then, now):
    table, rules, processor = (f"{old:.1f} / {new:.1f}" for old, new in zip(then, now, strict=True))
    _, rules_ratio, processor_ratio = (f"{new / old:.2f}x" for old, new in zip(then, now, strict=True))
    print(f"| {title} | {table} | {rules} | {rules_ratio} | {processor} | {processor_ratio} |", flush=True)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=MOVES)
    parser.add_argument("--released", type=Path, metavar="DIR", help="its app is built first, unless it has been")
    parser.add_argument("--rounds", type=int, default=3, help="starts of each game, with --released")
    asked = parser.parse_args()
    build_app()
    expect.set_options(timeout=offline.RULES_PATIENCE_MS)
    with sync_playwright() as playwright:
        if asked.released:
            compare_starts(playwright, asked.games, asked.released.resolve(), asked.rounds)
        else:
            time_taps(playwright, asked.games)


if __name__ == "__main__":
    main()
