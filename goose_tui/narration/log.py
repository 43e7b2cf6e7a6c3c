"""What happened, in the few words of a line in the log."""

from collections.abc import Iterable, Iterator

from goose_tui.engine import GOOSE, HELD, SIX, START, Jump, Square, State, steps
from goose_tui.i18n.messages import (
    COLON,
    Text,
    TranslatableStr,
    Translator,
    Words,
    _,
    listed,
    ngettext,
    pgettext,
    series,
)
from goose_tui.i18n.square_names import usual_name
from goose_tui.narration.evening import changed, counters, paid, place_of, pot_stays
from goose_tui.narration.squares import faces
from goose_tui.table import Beat, Setup

_NEWS = (
    steps.Began,
    steps.Contested,
    steps.Missed,
    steps.PassedOver,
    steps.Won,
    steps.Placed,
    steps.Drawn,
)


_CHANTS = {
    "goose": pgettext("after a jump from goose to goose", "Goose: throws again"),
    "bridge": pgettext("after a jump from bridge to bridge", "Bridge: throws again"),
    "dice": pgettext("after a jump from dice to dice", "Dice: throws again"),
}
"""Spanish has a rhyme for each."""


def headline(beat: Beat) -> Words | None:
    """The line above a throw's first effect."""
    if beat.throw is None or beat.position:
        return None
    name, dice = beat.setup.names[beat.throw.seat], faces(beat.throw.dice)
    if beat.throw.unattended:
        return _("{name}'s dice throw themselves: {dice}", name=name, dice=dice)
    return _("{name} throws {dice}", name=name, dice=dice)


def stands_alone(beat: Beat) -> bool:
    """Whether a step is news of the table, and not an effect on the thrower."""
    return beat.throw is None or isinstance(beat.step, _NEWS)


def payment(beat: Beat) -> Words | None:
    """The line beneath a step that moves counters, or that leaves them in the pot."""
    if isinstance(beat.step, steps.Drawn) and beat.purse and beat.purse.pot:
        return pot_stays(beat.purse.pot)
    return paid(beat.setup, beat.payment, beat.purse) if beat.payment and beat.purse else None


def named_story(square: Square) -> Text:
    return series(COLON, [square.name, square.story])


def story_comes_first(beat: Beat) -> bool:
    """A story leads up to its square's effect. Where there is none, it follows the name."""
    return not isinstance(beat.step, steps.Visited)


def earned_on(beat: Beat) -> int:
    """The square that earned another throw: the one jumped from, if there was a jump."""
    earlier = beat.throw.steps if beat.throw else ()
    return next((s.origin for s in earlier if isinstance(s, steps.Jumped)), beat.step.square)


def happened(beat: Beat) -> Text:
    """One step as a line of the log."""
    step, setup = beat.step, beat.setup
    special, names = setup.rules.variant.special, setup.names
    name, wait = names[step.seat], step.state.pawns[step.seat].wait
    match step:
        case steps.Contested(state=State(contest=contest)) if contest and beat.event:
            tied = listed(names[seat] for seat in contest.seats)
            return _("A tie: {names} throw again", names=tied)
        case steps.Contested():
            return _("The highest throw begins")
        case steps.Scored() if beat.throw:
            return _("Scores {total}", total=sum(beat.throw.dice))
        case steps.Began():
            return _("{name} begins", name=name)
        case steps.Swapped():
            return _swap(names, step, beat.before)
        case steps.Meeting():
            return _meeting(names, step)
        case steps.Travel():
            return _travel(setup, step)
        case steps.Ignored():
            return _("{square}: no effect", square=special[step.square].name)
        case steps.Visited():
            return special[step.square].name
        case steps.Overshot() if beat.throw:
            return _overshot(step.square, sum(beat.throw.dice))
        case steps.NeedsSix():
            return _("{square}: stays until a six", square=special[step.square].name)
        case steps.NoSix():
            return _("{square}: no six, no move", square=special[step.square].name)
        case steps.ThrewSix():
            return _("{square}: a six, and free", square=special[step.square].name)
        case steps.Relapsed():
            return _("{square}: sent back, and held", square=special[step.square].name)
        case steps.Bonus() if setup.rules.conventions.bonus == "six":
            return _("A six: throws again")
        case steps.Bonus():
            return (
                _("All alike: throws again")
                if setup.rules.variant.dice > 2
                else _("A double: throws again")
            )
        case steps.Waits():
            return ngettext(
                "{square}: misses {count} turn",
                "{square}: misses {count} turns",
                int(wait),
                square=special[step.square].name,
            )
        case steps.Held():
            return _("{square}: held until freed", square=special[step.square].name)
        case steps.Freed():
            return _("{name} is set free", name=name)
        case steps.ThrowsAgain():
            return _throws_again(special[earned_on(beat)], special.get(step.square))
        case steps.Released():
            return _("All are held, so all go free")
        case steps.Missed() if wait:
            return ngettext(
                "{name} misses a turn, {count} left",
                "{name} misses a turn, {count} left",
                int(wait),
                name=name,
            )
        case steps.Missed():
            return _("{name} misses a turn", name=name)
        case steps.PassedOver():
            return _("{name} is still held", name=name)
        case steps.Won() if home := setup.rules.variant.home:
            return _("{home}: {name} wins!", home=home, name=name)
        case steps.Won():
            return _("{name} wins!", name=name)
        case steps.Placed():
            return _("{name} is home: {place}!", name=name, place=place_of(step.state, step.seat))
        case steps.Changed():
            return changed(beat)
        case steps.Drawn() if step.state.places:
            return _("The rest are held, and get no place")
        case steps.Drawn():
            return _("Everyone is held: a draw")
    raise TypeError(f"no words for {type(step).__name__}")


def announced(beat: Beat) -> Text:
    """One step as it is called out while it plays."""
    step, setup = beat.step, beat.setup
    name = setup.names[step.seat]
    if isinstance(step, steps.Moved | steps.Scored):
        return _("{name} throws", name=name)
    if isinstance(step, steps.Repeated) and setup.rules.variant.special[step.origin].kind == GOOSE:
        if beat.is_grand_ride:
            return _("{name} rides the geese all the way home!", name=name)
        return _("{name} rides the geese!", name=name)
    if stands_alone(beat) or isinstance(step, steps.Freed | steps.Released):
        return happened(beat)
    return series(" · ", [name, happened(beat)])


def _throws_again(earner: Square, reached: Square | None) -> Words:
    has_usual_name = isinstance(earner.name, TranslatableStr) and earner.name == usual_name(
        earner.kind
    )
    is_like_to_like = reached and reached.at != earner.at and reached.kind == earner.kind
    if has_usual_name and is_like_to_like and earner.kind in _CHANTS:
        return _CHANTS[earner.kind]
    return _("{square}: throws again", square=earner.name)


def _travel(setup: Setup, step: steps.Travel) -> Words:
    to = step.square
    match step:
        case steps.Opened():
            return _("Opening: straight to {to}", to=to)
        case steps.Moved() if step.origin == START:
            return _("From the start to {to}", to=to)
        case steps.Moved():
            return _("From {origin} to {to}", origin=step.origin, to=to)
        case steps.Bounced() if to == START:
            return _("{surplus} too many: back to the start", surplus=step.by)
        case steps.Bounced():
            return _("{surplus} too many: back to {to}", surplus=step.by, to=to)
    special = setup.rules.variant.special[step.origin]
    square, effect = special.name, special.effect
    if to == START:
        return _("{square}: back to the start", square=square)
    if isinstance(step, steps.TurnedBack):
        return _("{square}: turns back to {to}", square=square, to=to)
    by = effect.by if isinstance(step, steps.Jumped) and isinstance(effect, Jump) else 0
    if by < 0:
        return _("{square}: back {by}, to {to}", square=square, by=-by, to=to)
    if by > 0:
        return _("{square}: on {by}, to {to}", square=square, by=by, to=to)
    if to < step.origin:
        return _("{square}: back to {to}", square=square, to=to)
    return _("{square}: on to {to}", square=square, to=to)


def _overshot(at: int, total: int) -> Words:
    if at == START:
        return _("{total} is too many: stays at the start", total=total)
    return _("{total} is too many: stays on {at}", total=total, at=at)


def _swap(names: tuple[str, ...], step: steps.Swapped, before: State) -> Words:
    others, to = listed(names[seat] for seat in step.others), step.state.squares[step.others[0]]
    waits = {before.waits[seat] for seat in step.others} - {0}
    if to == START:
        if HELD in waits:
            return _("Swap: {names} to the start, and free", names=others)
        if waits:
            return _("Swap: {names} to the start, and the wait is over", names=others)
        return _("Swap: {names} to the start", names=others)
    if HELD in waits:
        return _("Swap: {names} to {to}, and free", names=others, to=to)
    if waits:
        return _("Swap: {names} to {to}, and the wait is over", names=others, to=to)
    return _("Swap: {names} to {to}", names=others, to=to)


def _meeting(names: tuple[str, ...], step: steps.Meeting) -> Words:
    others = listed(names[seat] for seat in step.others)
    if isinstance(step, steps.SentBack):
        if step.square == START:
            return _("Meets {names}: back to the start", names=others)
        return _("Meets {names}: back to {to}", names=others, to=step.square)
    if step.square == START:
        return _("Shares the start with {names}", names=others)
    return _("Shares {at} with {names}", names=others, at=step.square)


def transcript(beats: Iterable[Beat], translate: Translator) -> Iterator[str]:
    """The log as lines of text."""
    for beat in beats:
        if above := headline(beat):
            yield translate(above)
        indent = "" if stands_alone(beat) else "  "
        lines = [indent + translate(happened(beat))]
        if beat.story and beat.tells and story_comes_first(beat):
            lines.insert(0, "  " + translate(named_story(beat.story.square)))
        elif beat.tells:
            lines.append("  " + translate(_("Story: {story}", story=beat.tells)))
        yield from lines
        if beneath := payment(beat):
            yield "  " + translate(beneath)


def standings(beat: Beat) -> Iterator[Words]:
    """Where everyone stands after a step, what they wait for, and who is next."""
    setup, state = beat.setup, beat.step.state
    yield from (_standing(name, state, seat) for seat, name in enumerate(setup.names))
    if beat.purse:
        yield counters(setup, beat.purse)
    if state.turn is not None:
        yield _("{name} throws next.", name=setup.names[state.turn])


def _standing(name: str, state: State, seat: int) -> Words:
    pawn = state.pawns[seat]
    if seat in state.home:
        return _("{name} is home, {place}.", name=name, place=place_of(state, seat))
    if pawn.left:
        return _("{name} has left.", name=name)
    if pawn.square == START:
        return _("{name} is at the start.", name=name)
    if pawn.wait == HELD:
        return _(
            "{name} is on {at}, held until another pawn lands there.", name=name, at=pawn.square
        )
    if pawn.wait == SIX:
        return _("{name} is on {at}, and needs a six.", name=name, at=pawn.square)
    if pawn.wait:
        return ngettext(
            "{name} is on {at}, with {count} turn to miss.",
            "{name} is on {at}, with {count} turns to miss.",
            pawn.wait,
            name=name,
            at=pawn.square,
        )
    return _("{name} is on {at}.", name=name, at=pawn.square)
