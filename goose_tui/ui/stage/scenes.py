"""Chooses the scene for a moment of the game."""

from goose_tui.art.library import picture_of
from goose_tui.engine import FACES, Dice, steps
from goose_tui.playback.moment import Moment
from goose_tui.table import Beat, Count, PawnLook
from goose_tui.table.timeline import NOT_OUTCOMES
from goose_tui.ui.stage import counting, evening, journeys, meetings, throws, waits
from goose_tui.ui.stage.backdrop import Scene, StageFrame

_ACTION = 0.75  # the part of a scene in which things move; its last picture stays for the rest


_SCENES: dict[type[steps.Step], Scene] = {
    steps.Step: journeys.visit,
    steps.Travel: journeys.jump,
    steps.Walk: journeys.ride,
    steps.Contested: meetings.contest,
    steps.Scored: throws.throw,
    steps.Began: meetings.beginning,
    steps.Opened: journeys.opening,
    steps.Moved: throws.throw,
    steps.Bounced: journeys.bounce,
    steps.Ignored: journeys.no_effect,
    steps.Overshot: journeys.overshoot,
    steps.TurnedBack: journeys.turn_back,
    steps.Swapped: meetings.swap,
    steps.SentBack: meetings.bump,
    steps.Shared: meetings.share,
    steps.Waits: waits.wait,
    steps.Held: waits.wait,
    steps.NeedsSix: waits.wait,
    steps.NoSix: waits.no_six,
    steps.ThrewSix: waits.six,
    steps.Bonus: throws.bonus,
    steps.Freed: waits.release,
    steps.Passed: waits.passing,
    steps.ThrowsAgain: throws.again,
    steps.Released: waits.release,
    steps.Missed: waits.miss,
    steps.PassedOver: waits.miss,
    steps.Won: meetings.party,
    steps.Drawn: waits.draw,
    steps.Joined: evening.arrival,
    steps.Left: evening.departure,
    steps.Altered: evening.new_look,
    steps.PlayedOn: evening.playing_on,
    steps.Placed: evening.homecoming,
    steps.Stopped: evening.podium,
}
_AFTER_THE_DICE = (steps.Overshot, steps.NoSix, steps.ThrewSix)
"""Steps that may begin a throw with no count. The dice then have the first part of their scene."""
_DICE_SHOWN = 0.4


def stage_frame(moment: Moment, typed: Dice | None = None, calls: bool = False) -> StageFrame:
    """`typed` holds the real dice so far. With `calls`, the next pawn waits with its dice."""
    beat, looks = moment.beat, moment.setup.looks
    if moment.at_rest and moment.actor is not None:
        return _between_throws(moment, looks[moment.actor], typed, calls)
    if moment.at_rest:
        return _ending(moment)
    if beat.throw and moment.tumbling and moment.progress:
        faces = tumbling_faces(moment)
        return StageFrame(throws.throw, looks[beat.throw.seat], dice=faces, tumble=-moment.progress)
    return _of_step(moment)


def scene_of(step: steps.Step) -> Scene:
    """A step with no scene of its own has that of its nearest base class."""
    return next(_SCENES[each] for each in type(step).__mro__ if each in _SCENES)


def tumbling_faces(moment: Moment) -> Dice:
    """What tumbling dice show, which gives nothing away."""
    spin = moment.index + (moment.progress or 0) * 5
    dice = range(len(moment.last_throw.dice) if moment.last_throw else 0)
    return tuple(FACES[(spin * (die + 1) + die) % len(FACES)] for die in dice)


def _of_step(moment: Moment) -> StageFrame:
    beat, step, looks = moment.beat, moment.beat.step, moment.setup.looks
    played = moment.played
    if moment.count and moment.shows_count:
        return _of_count(moment, moment.count)
    is_secret = moment.is_secret
    if beat.throw and not (beat.position or is_secret) and isinstance(step, _AFTER_THE_DICE):
        if played < _DICE_SHOWN:
            return StageFrame(throws.throw, looks[step.seat], dice=beat.throw.dice)
        played = (played - _DICE_SHOWN) / (1 - _DICE_SHOWN)
    is_grand_ride = isinstance(step, steps.Repeated) and beat.is_grand_ride and not is_secret
    frame = StageFrame(
        journeys.grand_ride if is_grand_ride else scene_of(step),
        looks[step.seat],
        tuple(looks[seat] for seat in _others(beat)),
        picture_of(step.cause) if step.cause else "",
        time=min(1, played / _ACTION),
        wait=step.state.waits[step.seat],
        is_bot=isinstance(step, steps.Altered) and beat.setup.players[step.seat].bot,
    )
    if beat.throw and frame.scene in (throws.throw, throws.again, throws.bonus, journeys.overshoot):
        frame = frame._replace(dice=beat.throw.dice)
    elif beat.throw and step.seat == beat.throw.seat and not isinstance(step, NOT_OUTCOMES):
        frame = frame._replace(thrown=() if is_secret else beat.throw.dice)
    if isinstance(step, steps.Travel):
        frame = frame._replace(backwards=step.square < step.origin)
    if isinstance(step, steps.Walk):
        return frame._replace(counted=len(moment.trail) - 1, time=1)
    return frame._replace(
        target=len(step.state.places) if frame.scene is evening.homecoming else step.square
    )


def _of_count(moment: Moment, count: Count) -> StageFrame:
    """The dice while they wait, and from the first hop on the square."""
    step, dice = moment.beat.step, count.throw.dice
    frame = StageFrame(counting.waiting, moment.setup.looks[step.seat], dice=dice, pips=moment.pips)
    if moment.progress == 0:
        return frame._replace(thrown=dice if count.has_total else ())
    return frame._replace(
        scene=counting.hop,
        picture=picture_of(step.cause) if step.cause else "",
        target=moment.trail[-1],
        backwards=isinstance(step, steps.WalkBack),
    )


def _ending(moment: Moment) -> StageFrame:
    """The podium after playing on, or else the party or the draw, whatever has changed since."""
    state, looks = moment.state, moment.setup.looks
    if state.places:
        winner, *others = (looks[seat] for seat in state.places)
        return StageFrame(evening.podium, winner, tuple(others))
    if state.winner is not None:
        return StageFrame(meetings.party, looks[state.winner])
    first, *others = (looks[seat] for seat in state.racing)
    return StageFrame(waits.draw, first, tuple(others))


def _between_throws(moment: Moment, look: PawnLook, typed: Dice | None, calls: bool) -> StageFrame:
    """How the last throw ended. Before the first, and while dice are typed, who throws next."""
    if typed or calls or moment.beat.event is None:
        known, count = typed or (), moment.game.dice_due
        return StageFrame(throws.throw, look, dice=known + (0,) * (count - len(known)))
    told = moment.told
    wait = moment.state.waits[told.beat.step.seat]  # a turn may be missed since
    return _of_step(told)._replace(counted=0, wait=wait)


def _others(beat: Beat) -> tuple[int, ...]:
    """The other seats that take part in a step."""
    match step := beat.step:
        case steps.Passed() if beat.throw:
            return (beat.throw.seat,)
        case steps.Meeting():
            return step.others
        case steps.Contested() if step.state.contest:
            return tuple(seat for seat in step.state.contest.seats if seat != step.seat)
        case steps.Released() | steps.Drawn() | steps.PlayedOn():
            return tuple(seat for seat in step.state.racing if seat != step.seat)
        case steps.Stopped():
            return step.state.places[1:]
    return ()
