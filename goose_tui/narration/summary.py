"""A finished race in a few sentences."""

from collections import Counter
from collections.abc import Iterator

from goose_tui.engine import START, Game, State, Throw, steps
from goose_tui.narration.evening import podium
from goose_tui.table import Setup
from goose_tui.wording import Words, _, ngettext


def verdict(setup: Setup, state: State) -> Words:
    """Who won a game that is over."""
    if state.winner is None:
        return _("A draw")
    return _("{name} wins", name=setup.names[state.winner])


def summary(setup: Setup, game: Game) -> Iterator[Words]:
    """How the race went, most telling first."""
    events = [each for each in game.events if not each.before.is_decided]
    race, names = [each for each in events if isinstance(each, Throw) and each.in_race], setup.names
    if game.state.places:
        yield _("Home: {places}.", places=podium(setup, game.state))
    if game.state.winner is None:
        yield ngettext(
            "After {count} throw every player is held, with nobody left to free them.",
            "After {count} throws every player is held, with nobody left to free them.",
            len(race),
        )
    else:
        yield ngettext("The race took {count} throw.", "The race took {count} throws.", len(race))
    if race and _gain(best := max(race, key=_gain)) > 0:
        name, (origin, to) = names[best.seat], _ends(best)
        if origin == START:
            yield _("Best leap: {name}, from the start to {to}.", name=name, to=to)
        else:
            yield _("Best leap: {name}, from {origin} to {to}.", name=name, origin=origin, to=to)
    if race and _gain(worst := min(race, key=_gain)) < 0:
        name, (origin, to) = names[worst.seat], _ends(worst)
        if to == START:
            yield _("Worst fall: {name}, from {origin} to the start.", name=name, origin=origin)
        else:
            yield _("Worst fall: {name}, from {origin} to {to}.", name=name, origin=origin, to=to)
    idle = (steps.Missed, steps.PassedOver, steps.NoSix)
    missed = Counter(s.seat for event in events for s in event.steps if isinstance(s, idle))
    for seat, turns in missed.most_common(1):
        yield ngettext(
            "Most patient: {name}, {count} missed turn.",
            "Most patient: {name}, {count} missed turns.",
            turns,
            name=names[seat],
        )


def _ends(throw: Throw) -> tuple[int, int]:
    return throw.before.squares[throw.seat], throw.after.squares[throw.seat]


def _gain(throw: Throw) -> int:
    origin, to = _ends(throw)
    return to - origin
