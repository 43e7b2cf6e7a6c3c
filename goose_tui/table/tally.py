"""The tally of an evening: each player's places and counters, over a game and its rematches."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from goose_tui.engine import State
from goose_tui.i18n.text import fold
from goose_tui.table.stakes import FIRST_COUNTERS, Purse


@dataclass(frozen=True, slots=True)
class Score:
    """One player's line. It follows them through a change of name."""

    name: str
    games: int = 0
    """Those that they had a seat in."""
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
    """By default, that of an evening which has not begun."""

    games: int = 0
    """Those that were won or drawn."""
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

    def knows(self, name: str) -> bool:
        return any(fold(score.name) == fold(name) for score in self.scores)

    def score_of(self, name: str) -> Score:
        """Whoever sits down under the name of an earlier player goes on with that line."""
        found = (score for score in self.scores if fold(score.name) == fold(name))
        return replace(next(found, Score(name)), name=name)

    def renamed(self, old: str, new: str) -> Tally:
        scores = (replace(s, name=new) if fold(s.name) == fold(old) else s for s in self.scores)
        return replace(self, scores=tuple(scores))

    def including(self, names: Sequence[str], state: State, purse: Purse | None) -> Tally:
        """With a game as it stands. Its places count once it has been won or drawn."""
        scores = {fold(score.name): score for score in self.scores}
        for seat, name in enumerate(names):
            score = self.score_of(name)
            if state.is_decided:
                score = score.after_game(state.home.index(seat) + 1 if seat in state.home else None)
            scores[fold(name)] = replace(score, counters=purse.counters[seat]) if purse else score
        games = self.games + 1 if state.is_decided else self.games
        return Tally(games, tuple(scores.values()), purse.pot if purse else self.pot)
