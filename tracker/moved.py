"""Keeps every released name importable where it was. Nothing in the project imports an old path."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED: dict[str, str] = {
    # "old.module": "new.module", or "old.module:name": "new.module:name".
    "tracker.tables.writer": "tracker.runtime.commit_queue",
    "tracker.games.attack_wing.figures": "tracker.games.attack_wing.constants",
    "tracker.games.rebellion.figures": "tracker.games.rebellion.constants",
    "tracker.games.rebellion.figures.cards": "tracker.games.rebellion.constants.cards",
    "tracker.games.rebellion.figures.leaders": "tracker.games.rebellion.constants.leaders",
    "tracker.games.rebellion.figures.setup": "tracker.games.rebellion.constants.setup",
    "tracker.games.rebellion.figures.systems": "tracker.games.rebellion.constants.systems",
    "tracker.games.rebellion.figures.terms": "tracker.games.rebellion.constants.terms",
    "tracker.games.rebellion.figures.units": "tracker.games.rebellion.constants.units",
    "tracker.local.host:Figures": "tracker.local.host:Catalog",
    "tracker.games.resist.actions.common:MAX_FIGURE": "tracker.games.resist.actions.common:MAX_VALUE",
    "tracker.games.resist.actions.corrections:Figure": "tracker.games.resist.actions.corrections:MissionValue",
    "tracker.tables.relay": "tracker.runtime.relay",
    "tracker.tables.questions": "tracker.runtime.process_pool",
    "tracker.tables.answering": "tracker.runtime.pool_process",
    "tracker.tables.refusals": "tracker.runtime.errors",
    "tracker.history.standings": "tracker.history.readers.standings",
    "tracker.history.stats.honours": "tracker.history.honours",
    "tracker.celery:run_job": "tracker.jobs.tasks:run_job",
    "tracker.jobs.kinds:KINDS": "tracker.jobs.tasks:TASKS",
    "tracker.server.demo.sample:play_season": "tracker.server.tasks:play_season",
    "tracker.history.stats.refresh:refresh_statistics": "tracker.history.tasks:refresh_statistics",
    "tracker.history.importing.jobs:import_plays": "tracker.history.tasks:import_plays",
    "tracker.history.importing.jobs:clear_import": "tracker.history.tasks:clear_import",
    "tracker.history.stats.rollups:Stamps": "tracker.history.stats.ledger:Stamps",
    "tracker.history.stats.rollups:stamp_of": "tracker.history.stats.ledger:stamp_of",
    "tracker.history.stats.rollups:stamps_of": "tracker.history.stats.ledger:stamps_of",
    "tracker.history.stats.rollups:summarise": "tracker.history.stats.ledger:summarise",
    "tracker.reports.models:YearImage": "tracker.reports.models:GroupImage",
    "tracker.reports.years:draw_year": "tracker.reports.tasks:draw_year",
    "api.gate": "api.middleware",
    "api.live.neighbours": "api.live.subscriber",
    "tracker.history.stats.figures": "tracker.history.stats.formulas",
    "api.gate:gated": "api.middleware:http_middleware",
    "api.live.neighbours:keep_in_touch": "api.live.subscriber:subscribe",
    "tracker.history.stats.overview:player_figures": "tracker.history.stats.overview:player_stats",
    "tracker.history.stats.pages:year_figures": "tracker.history.stats.pages:year_stats",
    "tracker.games.attack_wing.words:signed": "tracker.engine.formats:signed",
    "tracker.games.resist.actions.common:signed": "tracker.engine.formats:signed",
    "tracker.history.readers.columns:HEADER_SEARCH": "tracker.history.readers.headers:HEADER_SEARCH",
    "tracker.history.readers.columns:header_strength": "tracker.history.readers.headers:header_strength",
    "tracker.history.readers.columns:name_in_header": "tracker.history.readers.titles:name_in_header",
    "tracker.history.readers.columns:names_opponents": "tracker.history.readers.titles:names_opponents",
    "tracker.history.pacing:paced": "tracker.retired:paced",
    "tracker.tables.store:append": "tracker.retired:append",
    "tracker.games.rebellion.names:side_does": "tracker.retired:side_does",
}


def forward(module_name: str) -> None:
    """For a module that still exists, to hand out the names that have left it."""

    def find(name: str) -> object:
        if (path := MOVED.get(f"{module_name}:{name}")) is None:
            raise AttributeError(f"module {module_name!r} has no attribute {name!r}")
        new_module, new_name = path.split(":")
        return getattr(import_module(new_module), new_name)

    vars(sys.modules[module_name])["__getattr__"] = find


class _GoneModules(MetaPathFinder, Loader):
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        is_known = any(old == name or old.startswith((f"{name}:", f"{name}.")) for old in MOVED)
        return ModuleSpec(name, self, is_package=True) if is_known else None

    def exec_module(self, module: ModuleType) -> None:
        if new_module := MOVED.get(module.__name__):
            names = vars(import_module(new_module))
            vars(module).update({name: value for name, value in names.items() if not name.startswith("_")})
        forward(module.__name__)


sys.meta_path.append(_GoneModules())
