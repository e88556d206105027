"""When Python's collector looks at all objects, which stops every table: for 0.4 s with 4,000 phones.

Python does that whenever enough objects have grown old, even if they have been freed since, as each table's last
snapshot is. Here it happens only when the process really holds more objects, such as those of closed connections.
"""

import gc
import sys
import time
from collections.abc import Sized
from threading import Thread

GROWTH = 1.5
BLOCKS_A_PHONE = 260
"""As measured at tables of four."""
_NEVER = 2**31 - 1


class Collector:
    def __init__(self, connections: Sized) -> None:
        self._connections = connections
        self._kept = sys.getallocatedblocks() - self._for_phones()

    def _for_phones(self) -> int:
        return BLOCKS_A_PHONE * len(self._connections)

    def collect_if_grown(self) -> None:
        """More phones are no garbage, so a hall that fills up causes no collection."""
        if (held := sys.getallocatedblocks()) > GROWTH * (self._kept + self._for_phones()):
            gc.collect()
            self._kept = sys.getallocatedblocks() - self._for_phones()
        else:
            self._kept = min(self._kept, held)


def collect_by_growth(connections: Sized) -> None:
    gc.collect()
    gc.freeze()  # What the start has loaded stays for good.
    # The young thresholds stay low: with higher ones, every table's snapshot is young when a collection comes.
    gc.set_threshold(*gc.get_threshold()[:2], _NEVER)
    Thread(target=_keep_collecting, args=[Collector(connections)], name="collector", daemon=True).start()


def _keep_collecting(collector: Collector) -> None:
    while True:
        time.sleep(1)
        collector.collect_if_grown()
