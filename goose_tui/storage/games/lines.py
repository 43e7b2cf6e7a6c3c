"""The lines of a saved game: a first with its setup, and then one for each event."""

from collections.abc import Iterator
from datetime import datetime
from typing import Annotated, Any, Literal, assert_never

import msgspec

from goose_tui.engine import Alter, Change, Event, Game, Join, Leave, Player, PlayOn, Request, Stop
from goose_tui.i18n.messages import _
from goose_tui.storage import models
from goose_tui.table import PlayerNameError, Setup, Tally, checked_name, seat_named

ChangeWord = Literal["join", "leave", "alter", "play-on", "stop"]
_WORDS: dict[type[Request], ChangeWord] = {
    Join: "join",
    Leave: "leave",
    Alter: "alter",
    PlayOn: "play-on",
    Stop: "stop",
}


class Header(msgspec.Struct, omit_defaults=True):
    """The first line. docs/files.md says what each key means."""

    format: Literal[1, 2, 3]
    started: str
    seats: models.Players
    lot: int
    own_dice: bool
    seed: int | None
    rules: dict[str, Any]
    variant: str
    board: dict[str, Any]
    stakes: bool = False
    tally: models.StoredTally | None = None

    def __post_init__(self) -> None:
        datetime.fromisoformat(self.started.upper())
        if self.lot not in range(len(self.seats)):
            raise ValueError("there is no such seat for `lot`")

    @property
    def setup(self) -> Setup:
        rules = models.rules_of(self.rules, self.variant, self.board)
        return Setup(
            rules if self.stakes or self.format == 3 else models.with_fines(rules),
            models.seats_of(self.seats),
            self.own_dice,
            self.seed,
            self.stakes,
            models.tally_of(self.tally),
        )


class EventLine(msgspec.Struct, omit_defaults=True, kw_only=True):
    """A throw, or with `change` a change at the table."""

    throw: Annotated[int, msgspec.Meta(ge=0)]
    """The race's throws so far. Those for who begins do not count."""
    change: ChangeWord | None = None
    player: str
    becomes: models.StoredPlayer | None = None
    dice: tuple[int, ...] = ()
    unattended: bool = False
    squares: tuple[int | None, ...]
    winner: str | None = None
    result: Literal["won", "drawn"] | None = None

    @property
    def needs_format_2(self) -> bool:
        return self.change is not None or self.unattended

    def request(self, setup: Setup) -> Request | None:
        """The change that this line asks of these seats, or a `PlayerNameError`. A throw has none."""
        match self.change:
            case None:
                return None
            case "join":
                return Join(self._seat(setup.names))
            case "leave":
                return Leave(seat_named(self.player, setup.names))
            case "alter":
                seat = seat_named(self.player, setup.names)
                return Alter(seat, self._seat(setup.names[:seat] + setup.names[seat + 1 :]))
            case "play-on":
                return PlayOn()
            case "stop":
                return Stop()
            case unknown:
                assert_never(unknown)

    def _seat(self, taken: tuple[str, ...]) -> Player:
        if (player := self.becomes) is None:
            raise PlayerNameError(_("It does not say who takes the seat."))
        return Player(
            checked_name(player.name, taken), player.bot, models.stored_shape(player.pawn)
        )


def header_of(setup: Setup, game: Game) -> Header:
    """The first line of a game that begins now, in the oldest format that can hold it."""
    is_an_evening = setup.stakes or setup.tally != Tally()
    would_gain_fines = models.with_fines(setup.rules) != setup.rules
    needs_format_3 = would_gain_fines or models.needs_format_3(setup.rules)
    return Header(
        format=3 if needs_format_3 else 2 if is_an_evening else 1,
        started=datetime.now().astimezone().isoformat(timespec="seconds"),
        seats=models.players_of(setup.seats),
        lot=game.beginning.seat,
        own_dice=setup.own_dice,
        seed=setup.seed,
        stakes=setup.stakes,
        tally=models.stored_tally(setup.tally),
        **models.rules_keys(setup.rules),
    )


def event_lines(setup: Setup, game: Game, start: int = 0) -> Iterator[EventLine]:
    """A line for each event from `start` on. `setup` is the one that the game began with."""
    earlier = [each for n, each in enumerate(game.changes) if each.earlier_throws + n < start]
    for change in earlier:
        setup = setup.after(change.request)
    contest = next((n for n, each in enumerate(game.throws) if each.in_race), len(game.throws))
    throws = start - len(earlier)
    for event in game.events[start:]:
        before = setup
        if isinstance(event, Change):
            setup = setup.after(event.request)
        else:
            throws += 1
        yield line_of(event, max(throws - contest, 0), before, setup)


def line_of(event: Event, number: int, before: Setup, after: Setup) -> EventLine:
    """`player` is the seat's name before the event, unless the seat is new."""
    state, names = event.after, before.names + after.names[len(before.names) :]
    squares = tuple(None if pawn.left else pawn.square for pawn in state.pawns)
    line = EventLine(throw=number, player=names[event.seat], squares=squares)
    if isinstance(event, Change):
        line.change = _WORDS[type(event.request)]
        if isinstance(event.request, Join | Alter):
            player = event.request.player
            line.becomes = models.StoredPlayer(player.name, player.bot, player.pawn)
    else:
        line.dice, line.unattended = event.dice, event.unattended
    if event.before.winner is not None:
        line.winner = after.names[event.before.winner]
    if state.over:
        line.result = "drawn" if state.winner is None else "won"
    return line
