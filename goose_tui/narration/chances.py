"""Odds in words."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from goose_tui.engine import FACES, Rules, State, Throw, dead_ends
from goose_tui.i18n.messages import Text, _, figure, listed, ngettext, sentences, series
from goose_tui.narration.squares import faces
from goose_tui.odds import Odds
from goose_tui.table import Timeline

COMMON_DRAWS = 0.05
"""From this share of games on, players are warned of draws."""
THROWS_PER_MINUTE = 4
"""The pace of people at a table, who pass the dice, count the squares aloud and hear what befell.
A length is given at this pace whatever the speed, since the people take most of the time."""
_LEAST_SWING = 0.02


class TurningPoint(NamedTuple):
    """The throw that turned a race, counted from 1, and a chance on each side of it.

    That is the chance of whoever threw, or in a drawn game the chance of the draw.
    """

    number: int
    position: int
    """Which of the race's positions it led to."""
    throw: Throw
    before: float
    after: float
    exact: bool
    swing: float
    """What it did for the result: the winner's gain, or a loser's fall."""


def percent(chance: float) -> str:
    """A whole percentage that never rounds a live chance to 0% or 100%."""
    if 1e-9 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-9 else f"{abs(chance):.0%}"


def minutes(throws: float) -> int:
    return max(1, round(throws / THROWS_PER_MINUTE))


def duration(odds: Odds, before: Odds | None = None) -> Text:
    """How long a game takes at a table, from its odds at the start and those before a change."""
    if math.isinf(odds.throws):
        return ""
    if before and math.isfinite(before.throws):
        now, was = minutes(odds.throws), minutes(before.throws)
        if now == was:
            return ngettext(
                "About {count} minute, as before.", "About {count} minutes, as before.", now
            )
        return ngettext(
            "About {count} minute, was {was}.", "About {count} minutes, was {was}.", now, was=was
        )
    return ngettext(
        "About {count} minute, at {pace} throws a minute.",
        "About {count} minutes, at {pace} throws a minute.",
        minutes(odds.throws),
        pace=THROWS_PER_MINUTE,
    )


def outlook(odds: Odds) -> Text:
    """What a table is like in figures, from its odds at the start."""
    if math.isinf(odds.throws):
        return fairness(odds)
    length = ngettext("About {count} throw.", "About {count} throws.", round(odds.throws))
    return sentences(length, fairness(odds))


def fairness(odds: Odds) -> Text:
    """What it is worth to begin."""
    players = len(odds.wins)
    first, rest = figure(odds.wins[0], ".1%"), figure(sum(odds.wins[1:]) / (players - 1), ".1%")
    said = []
    if players == 2:
        said.append(_("Whoever begins wins {first}, the other {rest}.", first=first, rest=rest))
    else:
        said.append(
            _("Whoever begins wins {first}, the others {rest} each.", first=first, rest=rest)
        )
    if 0.0005 <= odds.draw < COMMON_DRAWS:
        said.append(_("{share} are drawn.", share=figure(odds.draw, ".1%")))
    if not odds.exact:
        said.append(_("(Estimate, +/-{margin}.)", margin=figure(odds.margin, ".1%")))
    return sentences(*said)


def warning(odds: Odds, with_chances: bool = True) -> Text:
    """What a table should know before it begins, if anything."""
    if not with_chances:
        draws = _("Warning: some games end in a draw, with everyone held.")
        endless = _("Warning: some games may never end.")
        return sentences(
            endless if odds.endless else "", draws if odds.draw >= COMMON_DRAWS else ""
        )
    said = []
    if odds.endless and odds.cut_off:
        share, throws = percent(odds.endless), figure(odds.cut_off, ",")
        said.append(
            _("Warning: {share} of games outlast {throws} throws.", share=share, throws=throws)
        )
    elif odds.endless:
        said.append(_("Warning: {share} of games never end.", share=percent(odds.endless)))
    if odds.draw >= COMMON_DRAWS:
        share = percent(odds.draw)
        said.append(_("Warning: {share} of games end in a draw, with everyone held.", share=share))
    return sentences(*said)


def chances_of(names: Sequence[str], state: State, odds: Odds) -> Iterator[Text]:
    """Each chance in a race, and how long it has to go."""
    each = (series(" ", [names[seat], percent(odds.wins[seat])]) for seat in state.seated)
    yield _("The chances of winning: {players}.", players=listed(each))
    if odds.draw > 1e-9:
        yield _("The chance of a draw: {chance}.", chance=percent(odds.draw))
    if math.isfinite(odds.throws):
        yield ngettext(
            "About {count} throw to go.", "About {count} throws to go.", round(odds.throws)
        )
    if not odds.exact:
        yield _("(Estimate, +/-{margin}.)", margin=figure(odds.margin, ".1%"))


def turning_point(timeline: Timeline, odds: Sequence[Odds]) -> TurningPoint:
    """The throw that did most for the result, given the odds of each of the race's positions.

    The last throw nearly always does most, and is no news. It counts only if it won from far
    away, if it was a great upset, or if no other throw did anything.
    """
    rules, winner = timeline.game.rules, timeline.game.state.winner
    points: list[TurningPoint] = []
    for n, event in enumerate(timeline.race_for_the_win(), 1):
        if isinstance(event, Throw):
            before, after = (
                each.draw if winner is None else each.of_seat(event.seat)
                for each in odds[n - 1 : n + 1]
            )
            swing = after - before
            if winner not in (None, event.seat):
                swing = -swing if _is_fall(event) else 0
            points.append(
                TurningPoint(len(points) + 1, n, event, before, after, odds[n - 1].exact, swing)
            )
    last, before_last = points[-1], odds[points[-1].position - 1]
    to_go = rules.variant.finish - last.throw.before.squares[last.throw.seat]
    if winner == last.throw.seat and to_go > _long_way(rules):
        return last
    earlier = max(points[:-1] or points, key=lambda point: point.swing)
    upset = last.before < max(*before_last.wins, before_last.draw) / 3
    if upset or earlier.swing < _LEAST_SWING:
        return max(earlier, last, key=lambda point: point.swing)
    return earlier


def _is_fall(throw: Throw) -> bool:
    """Whether the pawn ended in a trap, or behind where it began."""
    was, now = (state.pawns[throw.seat] for state in (throw.before, throw.after))
    return bool(now.wait) or now.square < was.square


def _long_way(rules: Rules) -> int:
    """A third of the board, and more than the dice alone can cover."""
    return max(rules.variant.finish // 3, FACES[-1] * rules.dice)


def describe_turning_point(
    timeline: Timeline, point: TurningPoint, with_chances: bool = True
) -> Text:
    """Where the throw led. A loser's fall is named by the square that caused it."""
    throw, winner = point.throw, timeline.game.state.winner
    name = timeline.beats[-1].setup.names[throw.seat]
    facts = {"number": point.number, "name": name, "dice": faces(throw.dice)}
    causes = [step.cause for step in throw.steps if step.applies and step.seat == throw.seat]
    if winner != throw.seat and causes and (square := causes[-1]):
        event = _(
            "Throw {number} turned it: {name} threw {dice} and landed on {at} ({square}).",
            at=square.at,
            square=square.name,
            **facts,
        )
    else:
        event = _(
            "Throw {number} turned it: {name} threw {dice} and went from {origin} to {at}.",
            origin=throw.before.squares[throw.seat],
            at=throw.after.squares[throw.seat],
            **facts,
        )
    if not with_chances:
        return event
    before: Text = percent(point.before)
    if not point.exact:
        before = _("about {chance}", chance=before)
    chances = {"before": before, "after": percent(point.after)}
    if winner is None:
        return sentences(event, _("The chance of a draw went from {before} to {after}.", **chances))
    return sentences(event, _("Their chance went from {before} to {after}.", **chances))


@lru_cache(maxsize=64)
def unplayable(rules: Rules) -> Text:
    """What stands in for the outlook of house rules that would be refused."""
    if rules.changes and (stuck := dead_ends(rules)):
        return _("These rules cannot be played: a pawn on {at} could never finish.", at=stuck[0])
    return ""
