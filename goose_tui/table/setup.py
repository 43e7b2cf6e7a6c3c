"""What is agreed before a game: the rules, the seats and how the dice are thrown."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random, SystemRandom

from goose_tui.engine import FACES, Alter, Dice, Game, Join, Player, Request, Rules
from goose_tui.table.players import PawnLook, looks_of, with_settled_pawns
from goose_tui.table.tally import Tally


@dataclass(frozen=True)
class Setup:
    """Everything about a game but its events. Changes at the table give it other seats."""

    rules: Rules
    seats: tuple[Player, ...]
    own_dice: bool = False
    """People throw real dice and type them in. Bots still use the computer's."""
    seed: int | None = None
    """Makes the computer's dice the same every time."""
    stakes: bool = False
    tally: Tally = field(default_factory=Tally)
    """That of the evening before this game."""

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The players' names in seat order."""
        return tuple(seat.name for seat in self.seats)

    @cached_property
    def looks(self) -> tuple[PawnLook, ...]:
        """How each player's pawn looks."""
        return looks_of(self.seats)

    def new_game(self) -> Game:
        """A game with no throws, and the lot drawn for who begins."""
        players = len(self.seats)
        return Game.new(self.rules, players, self._draw("lot", players, 1)[0])

    def roll(self, number: int) -> Dice:
        """The computer's dice for the throw with this number, counted from 0."""
        return tuple(FACES[n] for n in self._draw(number, len(FACES), self.rules.variant.dice))

    def after(self, request: Request) -> Setup:
        """The setup once a change is made. Whoever has a pawn that is taken gets the one let go."""
        seats, tally = list(with_settled_pawns(self.seats)), self.tally
        match request:
            case Join(player):
                number, let_go = len(seats), ""
            case Alter(number, player):
                let_go, tally = seats[number].pawn, tally.renamed(seats[number].name, player.name)
            case _:
                return self
        seats = [replace(each, pawn=let_go) if each.pawn == player.pawn else each for each in seats]
        seats[number : number + 1] = [player]
        return replace(self, seats=with_settled_pawns(seats), tally=tally)

    def _draw(self, purpose: object, sides: int, count: int) -> list[int]:
        if self.seed is None:
            return [SystemRandom().randrange(sides) for _ in range(count)]
        # Seeding each draw lets a resumed game go on with the dice it would have had, and
        # `random()` is the one method whose results Python keeps the same in every version.
        source = Random(f"{self.seed}/{purpose}")
        return [int(source.random() * sides) for _ in range(count)]
