"""What is agreed before a game: the rules, the players and how the dice are thrown."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random, SystemRandom

from goose_tui.engine import FACES, Alter, Dice, Game, Join, Player, Request, Rules
from goose_tui.table.players import PawnLook, looks_of, with_pawns
from goose_tui.table.tally import Tally


@dataclass(frozen=True)
class Setup:
    """Everything about a game but its events. Changes at the table give it other players."""

    rules: Rules
    players: tuple[Player, ...] = ()
    """In seat order."""
    own_dice: bool = False
    """People throw real dice and type them in. Bots still use the computer's."""
    seed: int | None = None
    """Makes the computer's dice the same every time."""
    stakes: bool = False
    tally: Tally = field(default_factory=Tally)
    """The tally of the evening before this game."""

    def __post_init__(self) -> None:
        """Give each new player an id and a pawn at once, so that no later change can move them."""
        players = list(with_pawns(self.players))
        for seat, player in enumerate(players):
            if not player.id or any(each.id == player.id for each in players[:seat]):
                players[seat] = replace(player, id=self.tally.id_for(player.name, players))
        object.__setattr__(self, "players", tuple(players))
        object.__setattr__(self, "tally", self.tally.with_names_of(players))

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The players' names in seat order."""
        return tuple(player.name for player in self.players)

    @cached_property
    def looks(self) -> tuple[PawnLook, ...]:
        """How each player's pawn looks."""
        return looks_of(self.players)

    def new_game(self) -> Game:
        """A game with no throws, and the lot drawn for who begins."""
        players = len(self.players)
        return Game.new(self.rules, players, self._draw("lot", players, 1)[0])

    def roll(self, number: int) -> Dice:
        """All the computer's dice for the throw with this number, counted from 0."""
        return tuple(FACES[n] for n in self._draw(number, len(FACES), self.rules.dice))

    def after(self, request: Request) -> Setup:
        """The setup once a change is made. If the shape is in use, the two players swap shapes."""
        match request:
            case Join(player):
                seat, old_pawn = len(self.players), ""
            case Alter(seat, player):
                old_pawn = self.players[seat].pawn
                player = replace(player, id=player.id or self.players[seat].id)
            case _:
                return self
        players = [replace(p, pawn=old_pawn) if p.pawn == player.pawn else p for p in self.players]
        players[seat : seat + 1] = [player]
        return replace(self, players=tuple(players))

    def _draw(self, purpose: object, sides: int, count: int) -> list[int]:
        if self.seed is None:
            return [SystemRandom().randrange(sides) for _ in range(count)]
        # Seeding each draw lets a resumed game go on with the dice it would have had, and
        # `random()` is the one method whose results Python keeps the same in every version.
        source = Random(f"{self.seed}/{purpose}")
        return [int(source.random() * sides) for _ in range(count)]
