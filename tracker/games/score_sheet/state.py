"""A score sheet's settings and marks, and who is ahead."""

from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import force_setattr, replace

from tracker.engine import Malformed, Name, Result, Seat, Text, is_blank, joined, listed, number, same, seat_name
from tracker.games.score_sheet.arithmetic import all_shown, exact, shown
from tracker.games.score_sheet.arithmetic import tidy as tidy
from tracker.games.score_sheet.cells import TABLE, Cells, Entered, Values
from tracker.games.score_sheet.checking import checked
from tracker.games.score_sheet.clock import Clock
from tracker.games.score_sheet.definition import MAX_FIELDS, BggId, Definition, Id, SheetId, Value
from tracker.games.score_sheet.definition import MAX_PLAYERS as MAX_PLAYERS
from tracker.games.score_sheet.definition import Mode as Mode
from tracker.games.score_sheet.library import built_in
from tracker.games.score_sheet.scoring import Scoring, scored
from tracker.games.score_sheet.texts import t
from tracker.games.score_sheet.values import fitted

MAX_CATEGORIES = 30
USUAL_PLAYERS = 4
Blank = Literal["last", "zero", "absent"]
Drawing = Literal["first", "order", "dice", "coin"]
Team = Annotated[int, Meta(ge=1, le=MAX_PLAYERS)]
Categories = Annotated[list[Name], Meta(max_length=MAX_CATEGORIES)]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name | None = None
    """The game that is being played."""
    players: Annotated[int, Meta(ge=1, le=MAX_PLAYERS)] = USUAL_PLAYERS
    mode: Mode = "competitive"
    teams: Annotated[list[Team], Meta(max_length=MAX_PLAYERS)] = []
    """Each seat's team. Seats beyond the list alternate between teams 1 and 2."""
    categories: Categories = []
    """Without any, points are kept by round."""
    lowest_wins: bool = False
    sheet: SheetId | Definition | None = None
    """A built-in sheet's id, or a whole definition. The table keeps its own copy."""
    settings: Annotated[dict[Id, Value], Meta(max_length=MAX_FIELDS)] = {}
    """Values for the sheet's fields that are asked at set-up."""
    reveal: bool = False
    """What players enter once stays sealed until it is revealed, category by category."""
    rounds: bool = False
    """Keeps rounds beside the categories."""
    bgg_id: BggId | None = None
    place: Name | None = None

    def __post_init__(self) -> None:
        # Options are stored as they stand after this, so a later release's sheet changes no game.
        if isinstance(self.sheet, str):
            if self.sheet not in built_in():
                raise Malformed("options.sheet", t("is not a built-in sheet"))
            sheet = built_in()[self.sheet]
            force_setattr(self, "sheet", sheet)
            if self.players == USUAL_PLAYERS:  # The default, which a game for two has to do without.
                force_setattr(self, "players", min(USUAL_PLAYERS, sheet.players[1]))


class Ending(Struct, frozen=True):
    players: list[str]
    winners: list[str]
    by_hand: bool
    blank: Blank = "zero"
    unplayed: bool = False
    """The sheet was empty, so nobody has won or lost."""


class Sealed(Struct, frozen=True):
    value: Value
    by: str


class Run(Struct, frozen=True):
    """Taps on a counter that belong together, and what they have come to."""

    token: str
    total: float


class Drawn(Struct, frozen=True):
    what: Drawing
    by: str
    sides: int
    results: list[int]
    seats: list[str]


class State(Struct, omit_defaults=True):
    name: str | None
    mode: Mode
    lowest_wins: bool
    categories: list[str]
    teams: dict[str, int]
    """Has every seat, in order."""
    round: int = 1
    points: dict[str, dict[str, float]] = {}
    """By row (a round's number or a category's name), then by seat."""
    ending: Ending | None = None
    by_rounds: bool = True
    sheet: Definition | None = None
    bgg_id: int | None = None
    values: Values = {}
    sealed: dict[str, dict[str, Sealed]] = {}
    """By line, then by seat. A line moves to `values` when it is revealed."""
    reveal: bool = False
    runs: dict[str, Run] = {}
    out: list[str] = []
    spared: dict[str, list[int]] = {}
    """By seat: the sheet's reasons to be out that the table has denied."""
    order: list[str] = []
    """Only once it differs from that of the seats."""
    turn: str | None = None
    dealers: dict[int, str] = {}
    draws: int = 0
    drawn: Drawn | None = None
    clock: Clock | None = None
    roles: dict[str, str] = {}
    place: str | None = None

    @property
    def scoring(self) -> Scoring:
        """Takes a pass over the whole sheet, so ask once. The plain pad has only totals."""
        if self.sheet:
            return scored(self.entered())
        by_hand = self.by_hand()
        return Scoring(totals={seat: exact(by_hand.get(seat, 0)) for seat in self.teams}, written=set(by_hand))

    @property
    def cells(self) -> Cells:
        """For an action that asks about a few cells: the rest of the sheet is not worked out."""
        return Cells(self._in_fields())

    def entered(self) -> Entered:
        return replace(self._in_fields(), by_hand=self.by_hand())

    def _in_fields(self) -> Entered:
        assert self.sheet
        sealed = {key: sorted(line) for key, line in self.sealed.items()}
        return Entered(self.sheet, self.teams, self.round, self.dealers, self.values, sealed)

    @property
    def seating(self) -> list[str]:
        return self.order or list(self.teams)

    def after(self, seat: str, steps: int = 1) -> str:
        """The seat so many places on, among those that are still in."""
        ring = [each for each in self.seating if each == seat or each not in self.out]
        return ring[(ring.index(seat) + steps) % len(ring)]

    def give_turn(self, seat: str | None, at: float) -> None:
        if self.clock:
            self.clock.end_turn(self.turn, at)
        self.turn = seat

    @property
    def title(self) -> str | None:
        return None if is_blank(self.name or "") else self.name

    def label(self, category: str) -> Text:
        """A blank name is read, not refused, because stored logs and options may hold one."""
        if is_blank(category):
            return t("Category {n}", n=self.categories.index(category) + 1)
        return same(category)

    def add_seat(self, team: int | None = None) -> None:
        self.teams[f"player-{len(self.teams) + 1}"] = team or len(self.teams) % 2 + 1
        if self.order:
            self.order.append(list(self.teams)[-1])

    def by_hand(self) -> dict[str, float]:
        """The points in the pad's own rows, which every sheet has beside its fields. Only of seats that have any."""
        sums: dict[str, float] = {}
        for row in self.points.values():
            for seat, points in row.items():
                sums[seat] = sums.get(seat, 0) + points
        return {seat: tidy(points) for seat, points in sums.items()}

    def score(self, seat: str) -> float:
        return shown(self.scoring.totals[seat])

    def scores(self) -> dict[str, float]:
        return all_shown(self.scoring.totals)

    def has_points(self, seat: str) -> bool:
        return seat in self.scoring.written

    def party(self, seat: str) -> list[str]:
        """The seats that win or lose together with this one."""
        if self.mode == "competitive":
            return [seat]
        return [other for other, team in self.teams.items() if self.mode != "teams" or team == self.teams[seat]]

    def merit(self, seat: str) -> float:
        """The party's score, turned so that more is better."""
        total = tidy(sum(self.score(member) for member in self.party(seat)))
        return -total if self.lowest_wins else total

    def leaders(self, players: list[str]) -> list[str]:
        best = max(map(self.merit, players), default=0)
        return [seat for seat in players if self.merit(seat) == best]


def unless_blank(name: str | None) -> str | None:
    return None if name is None or is_blank(name) else name.strip()


def in_words(points: float) -> Text:
    """As the app writes the values on the pad."""
    return number(tidy(points))


@lru_cache(maxsize=256)
def with_sign(points: float) -> Text:
    """A game adds the same few amounts over and over."""
    return joined(["+" * (points >= 0), in_words(points)], "")


def require_distinct(categories: list[str], field: str) -> None:
    if len(set(categories)) < len(categories):
        raise Malformed(field, t("has a name twice"))


def set_up(options: Options) -> State:
    require_distinct(options.categories, "options.categories")
    state = State(options.name, options.mode, options.lowest_wins, options.categories, {})
    state.by_rounds, state.bgg_id = options.rounds or not options.categories, options.bgg_id
    state.place = unless_blank(options.place)
    if isinstance(sheet := options.sheet, Definition):
        _take_sheet(state, sheet, options)
    for index in range(options.players):
        state.add_seat(options.teams[index] if index < len(options.teams) else None)
    if state.sheet and state.sheet.dealer:
        state.dealers[1] = state.seating[0]
    return state


def _take_sheet(state: State, sheet: Definition, options: Options) -> None:
    fields = checked(sheet).fields
    state.sheet, state.reveal, state.by_rounds = sheet, options.reveal, sheet.layout == "rounds"
    state.name, state.bgg_id = options.name or sheet.name, options.bgg_id or sheet.bgg_id
    state.mode = sheet.mode if options.mode == "competitive" else options.mode
    state.lowest_wins = sheet.lowest_wins or options.lowest_wins
    for name, value in options.settings.items():
        if name not in fields or fields[name].ask != "setup":
            raise Malformed(f"options.settings.{name}", t("is not on this sheet"))
        state.values[name] = {TABLE: fitted(fields[name], value, [], f"options.settings.{name}")}


_SEATS = [Seat(f"player-{n}", f"player-{n}", t("Player {n}", n=n)) for n in range(1, MAX_PLAYERS + 1)]


def seats(state: State) -> list[Seat]:
    return _SEATS[: len(state.teams)]


def result(state: State) -> Result | None:
    if state.ending is None:
        return None
    winners = state.ending.winners
    reason = "by-hand" if state.ending.by_hand else "lowest-score" if state.lowest_wins else "highest-score"
    if not winners:
        together = state.mode == "cooperative" or len(state.ending.players) == 1
        text = t("The game wins.") if together and not state.ending.unplayed else t("Nobody wins.")
    else:
        text = t.plural(len(winners), "{who} wins.", "{who} win.", who=listed(map(seat_name, winners)))
    return Result(winners, reason, text)


def rematch_options(options: Options, state: State) -> Options:
    """The sheet as it was at the end, late guests included."""
    teams = list(state.teams.values())
    asked = [field.id for field in state.sheet.fields if field.ask == "setup"] if state.sheet else []
    return replace(
        options,
        name=state.title,
        players=len(teams),
        mode=state.mode,
        teams=teams,
        categories=state.categories,
        lowest_wins=state.lowest_wins,
        sheet=state.sheet and replace(state.sheet, mode=state.mode, lowest_wins=state.lowest_wins),
        place=state.place,
        settings={name: state.values[name][TABLE] for name in asked if state.values.get(name)},
        rounds=bool(state.categories) and state.by_rounds and (state.round > 1 or "round:1" in state.points),
    )
