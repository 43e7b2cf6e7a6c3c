"""Keeps one question with the advisor, and drops it when another takes its place."""

from collections.abc import Callable, Sequence

from goose_tui.engine import Rules, State
from goose_tui.odds import Advisor, Odds, Request
from goose_tui.table import Moment

CHART_MARGIN = 0.02  # finer than a chart's blocks can show


class OddsFeed:
    """`on_answer` is called from the advisor's thread, so it should only post a message."""

    def __init__(
        self, advisor: Advisor, on_answer: Callable[[], object], margin: float | None = None
    ) -> None:
        self._advisor = advisor
        self._on_answer = on_answer
        self._margin = margin
        self._question: tuple[Rules, Sequence[State]] | None = None
        self._request: Request | None = None

    def odds(self, rules: Rules, states: Sequence[State]) -> tuple[Odds, ...]:
        """The odds of all these states, or nothing until they are known. It never waits."""
        if self._request is None or self._question != (rules, states):
            self.drop()
            self._question = (rules, states)
            self._request = self._advisor.ask(rules, states, self._on_answer, margin=self._margin)
        known = tuple(each for each in self._request.answers if each)
        return known if len(known) == len(states) else ()

    @property
    def done(self) -> bool:
        """Whether the odds will get no better."""
        return self._request is not None and self._request.done

    def drop(self) -> None:
        """Want nothing for now."""
        if self._request:
            self._request.cancel()
        self._request = self._question = None


class RaceOdds:
    """The two questions of a game screen: the odds at the cursor, and over a finished race."""

    def __init__(self, advisor: Advisor, on_answer: Callable[[], object]) -> None:
        self._at_cursor = OddsFeed(advisor, on_answer)
        self._coming = OddsFeed(advisor, lambda: None)
        self._over_race = OddsFeed(advisor, on_answer, CHART_MARGIN)
        self._positions: list[State] = []

    def at(self, moment: Moment, wanted: bool) -> Odds | None:
        """The odds at the cursor. Those after a move are worked out while it plays."""
        if not wanted:
            self._at_cursor.drop()
            self._coming.drop()
            return None
        rules, throw = moment.setup.rules, moment.beat.throw
        odds = self._at_cursor.odds(rules, [moment.position])
        if throw:
            self._coming.odds(rules, [throw.after])
        return odds[0] if odds else None

    def chart(self, moment: Moment) -> tuple[Odds, ...]:
        if not moment.ended:
            self._over_race.drop()
            self._positions = []
            return ()
        self._positions = self._positions or moment.timeline.positions()
        odds = self._over_race.odds(moment.setup.rules, self._positions)
        return odds if self._over_race.done else ()  # rough odds could name the wrong throw

    def drop(self) -> None:
        for feed in (self._at_cursor, self._coming, self._over_race):
            feed.drop()
