"""A finished race in a few sentences."""

from collections import Counter

from goose_tui.engine import Game, State, steps
from goose_tui.narration.squares import place
from goose_tui.table import Setup
from goose_tui.text import counted


def verdict(setup: Setup, state: State) -> str:
    """Who won a game that is over."""
    return "A draw" if state.winner is None else f"{setup.seats[state.winner].name} wins"


def summary(setup: Setup, game: Game) -> list[str]:
    """How the race went, most telling first."""
    race, names = game.race, setup.names
    throws = counted(len(race), "throw")
    if game.state.winner is None:
        lines = [f"After {throws} every player is held, with nobody left to free them."]
    else:
        lines = [f"The race took {throws}."]
    if not race:
        return lines
    gains = [(t.after.squares[t.seat] - t.before.squares[t.seat], t) for t in race]
    for title, (gain, throw) in (
        ("Best leap", max(gains, key=lambda each: each[0])),
        ("Worst fall", min(gains, key=lambda each: each[0])),
    ):
        if gain and (gain > 0) == (title == "Best leap"):
            before, after = throw.before.squares[throw.seat], throw.after.squares[throw.seat]
            lines.append(f"{title}: {names[throw.seat]}, from {place(before)} to {place(after)}.")
    idle = (steps.Missed, steps.PassedOver)
    missed = Counter(s.seat for throw in race for s in throw.steps if isinstance(s, idle))
    for seat, turns in missed.most_common(1):
        lines.append(f"Most patient: {names[seat]}, {counted(turns, 'missed turn')}.")
    return lines
