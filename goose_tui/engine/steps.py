"""The typed facts that a throw is made of. Everything that shows a game reads these."""

from dataclasses import KW_ONLY, dataclass

from goose_tui.engine.state import State
from goose_tui.engine.variant import Square


@dataclass(frozen=True)
class Step:
    """One thing that happened to a seat, with the state after it, and why it happened."""

    seat: int
    state: State
    _: KW_ONLY
    cause: Square | None = None
    """The square that caused it, with its effect as the conventions have it."""
    convention: str = ""
    """The key of the convention that decided it."""
    applies: bool = False
    """Whether that square's effect applies with this step, so that any fine is paid now."""

    @property
    def square(self) -> int:
        """Where the seat's pawn stands after this step."""
        return self.state.pawns[self.seat].square

    @property
    def story_square(self) -> Square | None:
        """The square that tells its story with this step, if it has one."""
        return self.cause if self.applies or isinstance(self, Visited) else None


@dataclass(frozen=True)
class Travel(Step):
    """The pawn went from `origin` to `square`."""

    origin: int

    @property
    def path(self) -> tuple[int, ...]:
        """The squares touched after the origin, in order."""
        return (self.square,)


@dataclass(frozen=True)
class Walk(Travel):
    """A travel counted out square by square."""

    by: int
    """The count that the rule asked for. The finish or the start may cut it short."""

    @property
    def path(self) -> tuple[int, ...]:
        way = 1 if self.square >= self.origin else -1
        return tuple(range(self.origin + way, self.square + way, way))


class WalkBack(Walk):
    """A walk towards the start. The pawn goes backwards for the rest of its throw."""


@dataclass(frozen=True)
class Meeting(Travel):
    """The pawn came to rest on `origin`, where `others` stood."""

    others: tuple[int, ...]


class Contested(Step):
    """A round of throwing for who begins was called: the first, or one more after a tie."""


class Scored(Step):
    """The player threw for who begins."""


class Began(Step):
    """The player was chosen to begin the race."""


class Opened(Travel):
    """An opening throw carried the pawn from the start."""


class Moved(Walk):
    """The pawn moved forward by the total of the dice."""


class Repeated(Walk):
    """A `repeat` square moved the pawn forward by the same total."""


class Bounced(WalkBack):
    """The pawn went back from the finish by the surplus."""


class Rebounded(WalkBack):
    """A goose, reached backwards, sent the pawn further back."""


class Retreated(WalkBack):
    """A `retreat` square moved the pawn back by the same total."""


class Overshot(Step):
    """A move by the total would have passed the finish, and was not made."""


class Visited(Step):
    """The pawn reached a square that only has a name or a story."""


class Ignored(Step):
    """The square did nothing, because it was reached backwards."""


class Jumped(Travel):
    """A `jump` square sent the pawn to its target."""


class TurnedBack(Travel):
    """A `back` square sent the pawn to where its throw began."""


class Swapped(Meeting):
    """The pawn stayed, and the others went to where its throw began."""


class SentBack(Meeting):
    """The others stayed, and the pawn went back to where its throw began."""


class Shared(Meeting):
    """The pawn and the others all stayed."""


class Waits(Step):
    """The player must miss turns."""


class Held(Step):
    """The player is held until another pawn arrives."""


class Relapsed(Held):
    """The player was sent back to a square that holds pawns, and is held there again."""


class NeedsSix(Step):
    """The player must stay until they throw a six."""


class NoSix(Step):
    """The player needed a six and threw none, so nothing moved."""


class ThrewSix(Step):
    """The player threw the six that they needed, and their wait is over."""


class Freed(Step):
    """The player waits no longer, because the thrower arrived."""


class Passed(Freed):
    """The player is no longer held, because the thrower went past."""


class ThrowsAgain(Step):
    """The player has earned another throw."""


class Bonus(ThrowsAgain):
    """The dice themselves earned that throw, and no square did."""


class Released(Step):
    """Every player was held, and all went free."""


class Missed(Step):
    """The player missed a turn, and their counter dropped by one."""


class PassedOver(Step):
    """The player missed a turn, because they are held."""


class Won(Step):
    """The pawn came to rest on the finish."""


class Drawn(Step):
    """Every player who is still racing is held, and the game ended."""


# Only a game with changes at the table has the steps below. They are not part of the public API.


class Placed(Step):
    """The pawn came to rest on the finish after the winner, and took the next place."""


class Changed(Step):
    """The first step of a change at the table."""


class Joined(Changed):
    """A newcomer took this seat, on the start."""


class Left(Changed):
    """The player left the table."""


class Altered(Changed):
    """The seat got another name or pawn, or was handed to a bot or back."""


class PlayedOn(Changed):
    """The table went on for places, after this seat had won."""


class Stopped(Changed):
    """The table stopped playing on, after this seat had won."""
