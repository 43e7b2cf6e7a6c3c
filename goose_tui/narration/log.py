"""What happened, in the few words of a line in the log."""

from collections.abc import Iterable, Iterator

from goose_tui.engine import HELD, START, State, Throw, steps
from goose_tui.narration.squares import faces, name_of, place
from goose_tui.table import Beat, Setup
from goose_tui.text import counted, listed


def headline(setup: Setup, throw: Throw) -> str:
    """The line above a throw's effects."""
    return f"{setup.seats[throw.seat].name} throws {faces(throw.dice)}"


def stands_alone(beat: Beat) -> bool:
    """Whether a step is news of the table, and not an effect on the thrower."""
    kinds = (steps.Began, steps.Contested, steps.Missed, steps.PassedOver, steps.Won, steps.Drawn)
    return isinstance(beat.step, kinds)


def earned_on(beat: Beat) -> int:
    """The square that earned another throw: the one jumped from, if there was a jump."""
    earlier = beat.throw.steps if beat.throw else ()
    return next((s.origin for s in earlier if isinstance(s, steps.Jumped)), beat.step.square)


def happened(setup: Setup, beat: Beat) -> str:
    """One step as a line of the log."""
    step, variant, names = beat.step, setup.rules.variant, setup.names
    who, to = names[step.seat], place(step.square)
    match step:
        case steps.Contested(state=State(contest=contest)) if contest and beat.throw:
            return f"A tie: {listed(names[seat] for seat in contest.seats)} throw again"
        case steps.Contested():
            return "The highest throw begins"
        case steps.Scored() if beat.throw:
            return f"Scores {sum(beat.throw.dice)}"
        case steps.Began():
            return f"{who} begins"
        case steps.Opened():
            return f"Opening: straight to {to}"
        case steps.Moved():
            return f"From {place(step.origin)} to {to}"
        case steps.Repeated():
            return f"{name_of(variant, step.origin)}: on to {to}"
        case steps.Bounced():
            return f"{step.by} too many: back to {to}"
        case steps.Rebounded() | steps.Jumped():
            way = "back" if step.square < step.origin else "on"
            return f"{name_of(variant, step.origin)}: {way} to {to}"
        case steps.Ignored():
            return f"{name_of(variant, step.square)}: no effect"
        case steps.Meeting():
            return _meeting(names, step)
        case steps.Waits():
            turns = int(step.state.pawns[step.seat].wait)
            return f"{name_of(variant, step.square)}: misses {counted(turns, 'turn')}"
        case steps.Held():
            return f"{name_of(variant, step.square)}: held until freed"
        case steps.Freed():
            return f"{who} is set free"
        case steps.ThrowsAgain():
            return f"{name_of(variant, earned_on(beat))}: throws again"
        case steps.Released():
            return "All are held, so all go free"
        case steps.Missed():
            left = step.state.pawns[step.seat].wait
            return f"{who} misses a turn" + (f", {left} left" if left else "")
        case steps.PassedOver():
            return f"{who} is still held"
        case steps.Won():
            return f"{who} wins!"
        case steps.Drawn():
            return "Everyone is held: a draw"
    raise TypeError(f"no words for {type(step).__name__}")


def _meeting(names: tuple[str, ...], step: steps.Meeting) -> str:
    others = listed(names[seat] for seat in step.others)
    if isinstance(step, steps.Swapped):
        return f"Swap: {others} to {place(step.state.pawns[step.others[0]].square)}"
    if isinstance(step, steps.SentBack):
        return f"Meets {others}: back to {place(step.square)}"
    return f"Shares {place(step.square)} with {others}"


def transcript(setup: Setup, beats: Iterable[Beat]) -> Iterator[str]:
    """The log as lines of text."""
    for beat in beats:
        if beat.throw and beat.position == 0:
            yield headline(setup, beat.throw)
        yield ("" if stands_alone(beat) else "  ") + happened(setup, beat)


def standings(setup: Setup, state: State) -> Iterator[str]:
    """Where everyone stands, what they wait for, and who is next."""
    for name, pawn in zip(setup.names, state.pawns, strict=True):
        where = f"{name} is {'at' if pawn.square == START else 'on'} {place(pawn.square)}"
        if pawn.wait == HELD:
            where += ", held until another pawn lands there"
        elif pawn.wait:
            where += f", with {counted(pawn.wait, 'turn')} to miss"
        yield f"{where}."
    if state.turn is not None:
        yield f"{setup.names[state.turn]} throws next."
