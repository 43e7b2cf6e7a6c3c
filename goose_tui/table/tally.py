"""The tally of an evening: each player's places and counters, over a game and its rematches."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from goose_tui.engine import Player, State
from goose_tui.i18n.text import fold
from goose_tui.table.stakes import FIRST_COUNTERS, Purse


@dataclass(frozen=True, slots=True)
class Score:
    """One player's line of the tally."""

    id: int
    name: str
    games: int = 0
    """How many games they had a seat in."""
    places: tuple[int, ...] = ()
    """How often they came first, second and so on, down to their lowest place."""
    counters: int = FIRST_COUNTERS

    @property
    def wins(self) -> int:
        return self.times(1)

    def times(self, place: int) -> int:
        return self.places[place - 1] if place <= len(self.places) else 0

    def after_game(self, place: int | None) -> Score:
        lowest = max(len(self.places), place or 0)
        places = tuple(self.times(each) + (each == place) for each in range(1, lowest + 1))
        return replace(self, games=self.games + 1, places=places)


@dataclass(frozen=True, slots=True)
class Tally:
    """`Tally()` is that of an evening which has not begun."""

    games: int = 0
    """How many games were won or drawn."""
    scores: tuple[Score, ...] = ()
    pot: int | None = None
    """None until a game is played for stakes."""

    @property
    def is_evening(self) -> bool:
        """Whether it tells more than the result of one game."""
        return self.games > 1 or self.pot is not None

    @property
    def ranking(self) -> list[Score]:
        """The most wins first, then the most second places and so on, and then counters."""
        return sorted(self.scores, key=lambda each: (each.places, each.counters), reverse=True)

    def score_of(self, player: Player) -> Score:
        found = (score for score in self.scores if score.id == player.id)
        return next(found, Score(player.id, player.name))

    def score_named(self, name: str, players: Sequence[Player]) -> Score | None:
        """The score with this name, unless it belongs to one of these players."""
        taken = {player.id for player in players}
        free = (score for score in self.scores if score.id not in taken)
        return next((score for score in free if fold(score.name) == fold(name)), None)

    def id_for(self, name: str, players: Sequence[Player], above: int = 0) -> int:
        """The id for a newcomer. One with an earlier player's name gets that player's id."""
        if score := self.score_named(name, players):
            return score.id
        return max([above, *(p.id for p in players), *(s.id for s in self.scores)]) + 1

    def with_names_of(self, players: Sequence[Player]) -> Tally:
        names = {player.id: player.name for player in players}
        scores = (replace(score, name=names.get(score.id, score.name)) for score in self.scores)
        return replace(self, scores=tuple(scores))

    def including(self, players: Sequence[Player], state: State, purse: Purse | None) -> Tally:
        """The tally with a game as it stands. Its places count once it has been won or drawn."""
        scores = {score.id: score for score in self.scores}
        for seat, player in enumerate(players):
            score = self.score_of(player)
            if state.is_decided:
                score = score.after_game(state.home.index(seat) + 1 if seat in state.home else None)
            scores[player.id] = replace(score, counters=purse.counters[seat]) if purse else score
        games = self.games + 1 if state.is_decided else self.games
        return Tally(games, tuple(scores.values()), purse.pot if purse else self.pot)
