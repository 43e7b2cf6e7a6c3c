"""The lines of a saved game: a header with its setup, and then one for each event."""

from datetime import datetime
from typing import Annotated, Literal, assert_never

import msgspec

from goose_tui.engine import Alter, Change, Event, Join, Leave, Player, PlayOn, Request, Stop, Throw
from goose_tui.i18n.messages import _
from goose_tui.storage import migrate, models
from goose_tui.table import PlayerNameError, Setup, Timeline, seat_named

ChangeWord = Literal["join", "leave", "alter", "play-on", "stop"]
_CHANGE_WORDS: dict[type[Request], ChangeWord] = {
    Join: "join",
    Leave: "leave",
    Alter: "alter",
    PlayOn: "play-on",
    Stop: "stop",
}


class Header(models.StoredSetup, kw_only=True):
    """The first line. docs/files.md says what the keys of each line mean."""

    started: str
    seats: tuple[models.StoredPlayer, ...]
    lot: int
    own_dice: bool
    seed: int | None

    def __post_init__(self) -> None:
        datetime.fromisoformat(self.started.upper())
        if self.lot not in range(len(self.seats)):
            raise ValueError("there is no such seat for `lot`")

    @property
    def setup(self) -> Setup:
        rules, players = self.read_rules(), models.players_of(self.seats)
        if self.format < models.FORMAT:
            rules = migrate.game_rules(rules, self.format, self.stakes)
        return Setup(rules, players, self.own_dice, self.seed, self.stakes, self.tally.tally())


class NextPlayersLine(msgspec.Struct):
    """Who is to play the next game. The last such line counts."""

    next: tuple[models.StoredPlayer, ...]


class EventLine(msgspec.Struct, omit_defaults=True, kw_only=True):
    """A throw, or with `change` a change at the table."""

    throw: Annotated[int, msgspec.Meta(ge=0)]
    """The number of throws so far, without those that choose who begins."""
    change: ChangeWord | None = None
    player: str
    becomes: models.StoredPlayer | None = None
    dice: tuple[int, ...] = ()
    unattended: bool = False
    squares: tuple[int | None, ...]
    winner: str | None = None
    result: Literal["won", "drawn"] | None = None

    def request(self, setup: Setup) -> Request | None:
        """The change that this line asks for, or a `GooseError`. A throw has none."""
        match self.change:
            case None:
                return None
            case "join":
                return Join(self._player(setup.names))
            case "leave":
                return Leave(seat_named(self.player, setup.names))
            case "alter":
                seat = seat_named(self.player, setup.names)
                return Alter(seat, self._player(setup.names[:seat] + setup.names[seat + 1 :]))
            case "play-on":
                return PlayOn()
            case "stop":
                return Stop()
            case unknown:
                assert_never(unknown)

    def _player(self, taken: tuple[str, ...]) -> Player:
        if self.becomes is None:
            raise PlayerNameError(_("It does not say who takes the seat."))
        return self.becomes.player(taken)


def header_of(timeline: Timeline, started: str) -> Header:
    setup = timeline.beats[0].setup
    return Header(
        started=started,
        seats=tuple(map(models.StoredPlayer.of, setup.players)),
        lot=timeline.game.beginning.seat,
        own_dice=setup.own_dice,
        seed=setup.seed,
        **models.setup_fields(setup),
    )


def line_of(event: Event, before: Setup, after: Setup) -> EventLine:
    """`player` is the seat's name before the event, unless the seat is new."""
    state, names = event.after, before.names + after.names[len(before.names) :]
    squares = tuple(None if pawn.left else pawn.square for pawn in state.pawns)
    line = EventLine(throw=event.number, player=names[event.seat], squares=squares)
    if isinstance(event, Change):
        line.change = _CHANGE_WORDS[type(event.request)]
        if isinstance(event.request, Join | Alter):
            line.becomes = models.StoredPlayer.of(event.request.player)
    elif isinstance(event, Throw):
        line.dice, line.unattended = event.dice, event.unattended
    if event.before.winner is not None:
        line.winner = after.names[event.before.winner]
    if state.over:
        line.result = "drawn" if state.winner is None else "won"
    return line
