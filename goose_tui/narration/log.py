"""Each step in words: its line in the log, and the rule behind it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from goose_tui.engine import (
    GOOSE,
    HELD,
    SIX,
    START,
    WAITS,
    Dice,
    Jump,
    Rules,
    Square,
    State,
    Waiting,
    is_freed_in_passing,
    steps,
)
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
    sentences,
    series,
)
from goose_tui.i18n.square_names import usual_name
from goose_tui.narration.conventions import choice_of, describe
from goose_tui.narration.evening import (
    WHY_PAID,
    changed,
    counters,
    paid,
    place_of,
    pot_stays,
    why_changed,
)
from goose_tui.narration.squares import faces
from goose_tui.table import Beat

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
"""These have messages of their own, because Spanish has a rhyme for each."""
_CONTEST = _("Everyone throws to see who begins, and nobody moves yet.")
_WHOLE_THROW = _("A six ends the wait, and you move by the whole throw.")
_BEGAN = {
    "random": _("The first player is picked by chance."),
    "highest": _("The highest throw begins the race."),
    "listed": _("The first player on the list begins."),
}


class StepWords(NamedTuple):
    line: Text
    """What happened, in the few words of a line in the log."""
    rule: Words
    """Why. Players are not named, so that it fits two short lines."""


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


def happened(beat: Beat) -> Text:
    return words_for(beat).line


def cited_rule(beat: Beat, as_typed: bool = True) -> Text:
    """The rule behind a step, and its convention as it is typed, or as the settings show it."""
    rules, key, rule = beat.setup.rules, beat.step.convention, words_for(beat).rule
    if beat.throw and beat.is_grand_ride and isinstance(beat.step, steps.Repeated):
        key = key or beat.throw.steps[0].convention
    if not (key and (value := rules.value(key))):
        return rule
    choice = f"{key}={value}" if as_typed else choice_of(rules, key)
    return sentences(rule, series("", ["(", choice, ")"]))


def rule_for(beat: Beat, cites: bool) -> Text:
    """The rule behind a step for a screen, after the name of the player whom it is about."""
    says_more = cites and not isinstance(beat.step, steps.Waits | steps.Jumped)
    rule = cited_rule(beat, as_typed=False) if says_more else words_for(beat).rule
    if cites and beat.payment:
        rule = sentences(rule, WHY_PAID[beat.payment.reason])
    is_personal = beat.step.cause or not stands_alone(beat)
    return series(" · ", [beat.setup.names[beat.step.seat], rule]) if is_personal else rule


def words_for(beat: Beat) -> StepWords:
    step, throw = beat.step, beat.throw
    if isinstance(step, steps.Changed):
        return StepWords(changed(beat), why_changed(beat))
    if isinstance(step, steps.Meeting):
        return StepWords(*_meeting(beat, step))
    if step.cause and not isinstance(step, steps.Released):
        return StepWords(*_by_square(beat, step.cause))
    if throw and not stands_alone(beat) and not isinstance(step, steps.Released):
        return StepWords(*_by_dice(beat, throw.dice))
    return StepWords(*_news(beat))


def _news(beat: Beat) -> tuple[Text, Words]:
    """The beginning and the end of a race."""
    step, names, rules = beat.step, beat.setup.names, beat.setup.rules
    name, finish = names[step.seat], rules.variant.finish
    match step:
        case steps.Contested(state=State(contest=contest)) if contest and beat.event:
            line = _("A tie: {names} throw again", names=listed(names[n] for n in contest.seats))
            return line, _("Those who tie for the highest throw go again.")
        case steps.Contested():
            return _("The highest throw begins"), _CONTEST
        case steps.Began():
            return _("{name} begins", name=name), _BEGAN[rules.conventions.first]
        case steps.Won():
            rule = _("The first pawn to come to rest on {at} wins.", at=finish)
            if home := rules.variant.home:
                return _("{home}: {name} wins!", home=home, name=name), rule
            return _("{name} wins!", name=name), rule
        case steps.Placed():
            line = _("{name} is home: {place}!", name=name, place=place_of(step.state, step.seat))
            return line, _("A pawn that comes to rest on {at} takes the next place.", at=finish)
        case steps.Released():
            rule = _("When every player is held, they all go free.")
            return _("All are held, so all go free"), rule
        case steps.Drawn() if step.state.places:
            rule = _("All who still race are held and none can free another, so the game ends.")
            return _("The rest are held, and get no place"), rule
        case steps.Drawn():
            rule = _("Every player is held and none can free another: a draw.")
            return _("Everyone is held: a draw"), rule
    raise TypeError(f"no words for {type(step).__name__}")


def _by_dice(beat: Beat, dice: Dice) -> tuple[Text, Words]:
    """The steps that the dice cause, and no square."""
    step, rules = beat.step, beat.setup.rules
    to, total, finish = step.square, sum(dice), rules.variant.finish
    match step:
        case steps.Scored():
            return _("Scores {total}", total=total), _CONTEST
        case steps.Opened():
            return _("Opening: straight to {to}", to=to), _opening(rules, dice, to)
        case steps.Moved(origin=origin):
            rule = _moved(rules, dice, step)
            if origin == START:
                return _("From the start to {to}", to=to), rule
            return _("From {origin} to {to}", origin=origin, to=to), rule
        case steps.Bounced(by=by):
            rule = _(
                "You must land exactly on {at}, so count the extra {by} back.", at=finish, by=by
            )
            if to == START:
                return _("{surplus} too many: back to the start", surplus=by), rule
            return _("{surplus} too many: back to {to}", surplus=by, to=to), rule
        case steps.Overshot():
            rule = _("You must land exactly on {at}, so a longer move is not made.", at=finish)
            if to == START:
                return _("{total} is too many: stays at the start", total=total), rule
            return _("{total} is too many: stays on {at}", total=total, at=to), rule
        case steps.NoSix():
            return _("No six, no start"), _("You stay on the start until a die shows a six.")
        case steps.ThrewSix():
            return _("A six: off you go"), _WHOLE_THROW
        case steps.Bonus():
            rule = describe(rules, "bonus").sentence
            if rules.conventions.bonus == "six":
                return _("A six: throws again"), rule
            return _("All alike: throws again") if dice[2:] else _("A double: throws again"), rule
    raise TypeError(f"no words for {type(step).__name__}")


def _by_square(beat: Beat, cause: Square) -> tuple[Text, Words]:
    """The steps that a square causes."""
    step, rules, square = beat.step, beat.setup.rules, cause.name
    match step:
        case steps.Repeated():
            return _sent_line(step, cause), _repeated(beat, step, square)
        case steps.Rebounded(by=by):
            return _sent_line(step, cause), _rebound(rules, square, by)
        case steps.Retreated(by=by):
            rule = _("{square} sends you back by the throw: {by}.", square=square, by=by)
            return _sent_line(step, cause), rule
        case steps.Jumped():
            return _sent_line(step, cause), _jumped(rules, step, square)
        case steps.TurnedBack():
            return _sent_line(step, cause), _(
                "{square}: you go back to where your throw began, with no effect there.",
                square=square,
            )
        case steps.Ignored():
            rule = _("{square} does nothing to a pawn that is moving backwards.", square=square)
            return _("{square}: no effect", square=square), rule
        case steps.Visited():
            return square, _("{square} does not move you, and costs no turn.", square=square)
        case steps.ThrowsAgain():
            line = _throws_again(cause, rules.squares.get(step.square))
            return line, _("{square} earns you another throw.", square=square)
    return _of_wait(beat, cause)


def _of_wait(beat: Beat, trap: Square) -> tuple[Text, Words]:
    step, square, name = beat.step, trap.name, beat.setup.names[beat.step.seat]
    is_passable = trap.wait == WAITS["passed"]
    match step, step.state.waits[step.seat]:
        case steps.Waits(), int(turns) if trap.wait and trap.wait.until_freed:
            line = ngettext(
                "{square}: {count} turn, or a rescue",
                "{square}: {count} turns, or a rescue",
                turns,
                square=square,
            )
            return line, ngettext(
                "{square}: you miss {count} turn, unless another pawn lands here first.",
                "{square}: you miss {count} turns, unless another pawn lands here first.",
                turns,
                square=square,
            )
        case steps.Waits(), int(turns):
            line = ngettext(
                "{square}: misses {count} turn",
                "{square}: misses {count} turns",
                turns,
                square=square,
            )
            return line, ngettext(
                "{square}: you miss {count} turn.",
                "{square}: you miss {count} turns.",
                turns,
                square=square,
            )
        case steps.Missed(), int(turns):
            rule = _("A waiting player is passed over, and their counter drops by one.")
            line = ngettext(
                "{name} misses a turn, {count} left",
                "{name} misses a turn, {count} left",
                turns,
                name=name,
            )
            return line if turns else _("{name} misses a turn", name=name), rule
    match step:
        case steps.Relapsed():
            rule = _("A pawn that is sent back to a square that holds pawns is held there.")
            return _("{square}: sent back, and held", square=square), rule
        case steps.Held() if is_passable:
            rule = _("{square}: you stay until another pawn lands here or passes.", square=square)
            return _("{square}: held until passed", square=square), rule
        case steps.Held():
            rule = _("{square}: you stay until another pawn lands here.", square=square)
            return _("{square}: held until freed", square=square), rule
        case steps.PassedOver():
            rule = _("A held player has no turn until another pawn lands on {at}.", at=trap.at)
            if is_passable:
                rule = _(
                    "A held player has no turn until another pawn lands on {at} or passes it.",
                    at=trap.at,
                )
            return _("{name} is still held", name=name), rule
        case steps.Passed():
            rule = _("You go free when another pawn comes from behind and rests beyond you.")
            return _("{name} is freed in passing", name=name), rule
        case steps.Freed():
            rule = _("A pawn that waits here goes free when another lands on its square.")
            return _("{name} is set free", name=name), rule
        case steps.NeedsSix():
            rule = _("{square}: you stay until you throw a six.", square=square)
            return _("{square}: stays until a six", square=square), rule
        case steps.NoSix():
            rule = _("Without a six you stay where you are, and the turn passes.")
            return _("{square}: no six, no move", square=square), rule
        case steps.ThrewSix():
            return _("{square}: a six, and free", square=square), _WHOLE_THROW
    raise TypeError(f"no words for {type(step).__name__}")


def _meeting(beat: Beat, step: steps.Meeting) -> tuple[Text, Words]:
    others, at = listed(beat.setup.names[seat] for seat in step.others), step.square
    if isinstance(step, steps.Swapped):
        waits = {beat.before.waits[seat] for seat in step.others} - {0}
        line = _swap_line(others, step.state.squares[step.others[0]], waits)
        if waits:
            return line, _(
                "A pawn that you land on goes to where your throw began, and waits no longer."
            )
        return line, _(
            "A pawn that you land on goes to where your throw began, with no effect there."
        )
    if isinstance(step, steps.SentBack):
        rule = _("That square is taken, so you go back to where your throw began.")
        if at == START:
            return _("Meets {names}: back to the start", names=others), rule
        return _("Meets {names}: back to {to}", names=others, to=at), rule
    if beat.setup.rules.conventions.collision == "share":
        rule = _("Pawns may stand together on any square.")
    elif step.convention == "sharing" and at == START:
        rule = _("Pawns may stand together on the start.")
    elif step.convention == "sharing":
        rule = _("Pawns may stand together on a square that makes you wait.")
    elif at == START:
        rule = _("A pawn on the start stays there when another comes back to it.")
    else:
        rule = _("Where one pawn frees another, nobody is sent back: both stay.")
    if at == START:
        return _("Shares the start with {names}", names=others), rule
    return _("Shares {at} with {names}", names=others, at=at), rule


def _sent_line(step: steps.Travel, cause: Square) -> Words:
    """The line for a pawn that a square sends on or back."""
    square, to, move = cause.name, step.square, cause.effect.move
    if to == START:
        return _("{square}: back to the start", square=square)
    if isinstance(step, steps.TurnedBack):
        return _("{square}: turns back to {to}", square=square, to=to)
    by = move.by if step.applies and isinstance(move, Jump) else 0
    if by < 0:
        return _("{square}: back {by}, to {to}", square=square, by=-by, to=to)
    if by > 0:
        return _("{square}: on {by}, to {to}", square=square, by=by, to=to)
    if to < step.origin:
        return _("{square}: back to {to}", square=square, to=to)
    return _("{square}: on to {to}", square=square, to=to)


def _moved(rules: Rules, dice: Dice, step: steps.Moved) -> Words:
    if step.convention == "overshoot":
        return _("Passing {at} is as good as landing on it.", at=step.square)
    if step.convention == "opening":
        return _no_opening(rules, faces(dice), step.by)
    if step.convention == "one-die" and len(step.path) == step.by:
        return _(
            "From {at} on you throw one die, and move forward by it: {by}.",
            at=rules.near_home.start,
            by=step.by,
        )
    if len(step.path) < step.by:
        return ngettext(
            "Move forward by the throw: {count} square, but home is only {distance} away.",
            "Move forward by the throw: {count} squares, but home is only {distance} away.",
            step.by,
            distance=len(step.path),
        )
    return ngettext(
        "Move forward by the throw: {count} square.",
        "Move forward by the throw: {count} squares.",
        step.by,
    )


def _repeated(beat: Beat, step: steps.Repeated, square: str) -> Words:
    """A ride from the start to the finish is explained as a whole. An opening usually stops it."""
    rules, passes_home = beat.setup.rules, step.convention == "overshoot"
    at = rules.variant.finish
    if not (beat.throw and beat.is_grand_ride):
        if passes_home:
            return _("Passing {at} is as good as landing on it.", at=at)
        return _(
            "{square} repeats the move: {by} more, with no new throw.", square=square, by=step.by
        )
    if passes_home:
        return _("Each such square repeats the move with no limit, and passing {at} wins.", at=at)
    if beat.throw.steps[0].convention != "opening":
        return _(
            "Each such square repeats the move with no limit, even all the way to {at}.", at=at
        )
    dice = faces(beat.throw.dice)
    if rules.conventions.opening == "off":
        return _("Openings are off, so {dice} rides all the way to {at}.", dice=dice, at=at)
    return _(
        "{dice} is an opening only as your very first throw, so now it rides to {at}.",
        dice=dice,
        at=at,
    )


def _jumped(rules: Rules, step: steps.Jumped, square: str) -> Words:
    if (to := step.square) == START:
        return _("{square}: you go back to the start.", square=square)
    if to not in rules.squares:
        if to < step.origin:
            return _("{square}: you go back to {to}.", square=square, to=to)
        return _("{square}: you go on to {to}.", square=square, to=to)
    if to < step.origin:
        return _("{square}: you go back to {to}, which does nothing more.", square=square, to=to)
    return _("{square}: you go on to {to}, which does nothing more.", square=square, to=to)


def _opening(rules: Rules, dice: Dice, to: int) -> Words:
    if rules.conventions.opening == "first-throw":
        return _(
            "{dice} as a first throw is an opening: straight to {to}.", dice=faces(dice), to=to
        )
    return _("{dice} from the start is an opening: straight to {to}.", dice=faces(dice), to=to)


def _rebound(rules: Rules, name: str, by: int) -> Words:
    if rules.conventions.rebound == "total":
        return _(
            "{square}, reached backwards, sends you back by the throw: {by}.", square=name, by=by
        )
    return _(
        "{square}, reached backwards, sends you back by its distance from home: {by}.",
        square=name,
        by=by,
    )


def _no_opening(rules: Rules, dice: str, by: int) -> Words:
    if rules.conventions.opening == "off":
        return _("Openings are off, so {dice} moves you {by}.", dice=dice, by=by)
    return _(
        "Only your very first throw can be an opening, so {dice} moves you {by}.", dice=dice, by=by
    )


def announced(beat: Beat) -> Text:
    """One step as it is called out while it plays."""
    step, setup = beat.step, beat.setup
    name = setup.names[step.seat]
    if isinstance(step, steps.Moved | steps.Scored):
        return _("{name} throws", name=name)
    if isinstance(step, steps.Repeated) and step.cause and step.cause.kind == GOOSE:
        if beat.is_grand_ride:
            return _("{name} rides the geese all the way home!", name=name)
        return _("{name} rides the geese!", name=name)
    if stands_alone(beat) or isinstance(step, steps.Freed | steps.Released):
        return happened(beat)
    return series(" · ", [name, happened(beat)])


def _throws_again(cause: Square, reached: Square | None) -> Words:
    has_usual_name = isinstance(cause.name, TranslatableStr) and cause.name == usual_name(
        cause.kind
    )
    is_like_to_like = reached and reached.at != cause.at and reached.kind == cause.kind
    if has_usual_name and is_like_to_like and cause.kind in _CHANTS:
        return _CHANTS[cause.kind]
    return _("{square}: throws again", square=cause.name)


def _swap_line(others: Text, to: int, waits: set[Waiting]) -> Words:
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


def transcript(beats: Iterable[Beat], translate: Translator) -> Iterator[str]:
    """The log as lines of text."""
    for beat in beats:
        if above := headline(beat):
            yield translate(above)
        indent = "" if stands_alone(beat) else "  "
        lines = [indent + translate(happened(beat))]
        if beat.story and beat.story_text and story_comes_first(beat):
            lines.insert(0, "  " + translate(named_story(beat.story.square)))
        elif beat.story_text:
            lines.append("  " + translate(_("Story: {story}", story=beat.story_text)))
        yield from lines
        if beneath := payment(beat):
            yield "  " + translate(beneath)


def explained(beats: Iterable[Beat], translate: Translator) -> Iterator[str]:
    """The log as lines of text, with the reason under each step."""
    for beat in beats:
        yield from transcript([beat], translate)
        yield "      " + translate(cited_rule(beat))
        if beat.payment:
            yield "      " + translate(WHY_PAID[beat.payment.reason])


def standings(beat: Beat) -> Iterator[Words]:
    """Where everyone stands after a step, what they wait for, and who is next."""
    setup, state = beat.setup, beat.step.state
    yield from (_standing(setup.rules, name, state, seat) for seat, name in enumerate(setup.names))
    if beat.purse:
        yield counters(setup, beat.purse)
    if state.turn is not None:
        yield _("{name} throws next.", name=setup.names[state.turn])


def _standing(rules: Rules, name: str, state: State, seat: int) -> Words:
    pawn = state.pawns[seat]
    if seat in state.home:
        return _("{name} is home, {place}.", name=name, place=place_of(state, seat))
    if pawn.left:
        return _("{name} has left.", name=name)
    if pawn.square == START and pawn.wait == SIX:
        return _("{name} is at the start, and needs a six.", name=name)
    if pawn.square == START and isinstance(pawn.wait, int) and pawn.wait:
        return ngettext(
            "{name} is at the start, with {count} turn to miss.",
            "{name} is at the start, with {count} turns to miss.",
            pawn.wait,
            name=name,
        )
    if pawn.square == START:
        return _("{name} is at the start.", name=name)
    if is_freed_in_passing(rules, pawn):
        return _(
            "{name} is on {at}, held until another pawn lands there or passes.",
            name=name,
            at=pawn.square,
        )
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
