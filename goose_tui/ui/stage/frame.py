"""All that the stage shows of a moment. Equal shots give equal pixels, so these can be shared."""

from __future__ import annotations

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from goose_tui.art.library import Subject, picture_of
from goose_tui.engine import FACES, Dice, Variant, steps
from goose_tui.engine.state import Waiting
from goose_tui.playback.moment import Moment
from goose_tui.table import Beat, PawnLook

_ACTION = 0.75  # the part of a scene in which things move; its last picture stays for the rest


class Scene(Enum):
    TURN = auto()
    THROW = auto()
    CONTEST = auto()
    BEGINNING = auto()
    OPENING = auto()
    RIDE = auto()
    GRAND_RIDE = auto()
    BOUNCE = auto()
    OVERSHOOT = auto()
    JUMP = auto()
    TURN_BACK = auto()
    VISIT = auto()
    NO_EFFECT = auto()
    AGAIN = auto()
    BONUS = auto()
    SWAP = auto()
    BUMP = auto()
    SHARE = auto()
    WAIT = auto()
    MISS = auto()
    NO_SIX = auto()
    SIX = auto()
    RELEASE = auto()
    DRAW = auto()
    PARTY = auto()
    ARRIVAL = auto()
    DEPARTURE = auto()
    NEW_LOOK = auto()
    PLAYING_ON = auto()
    HOMECOMING = auto()
    PODIUM = auto()


_SCENES: dict[type[steps.Step], Scene] = {
    steps.Contested: Scene.CONTEST,
    steps.Scored: Scene.THROW,
    steps.Began: Scene.BEGINNING,
    steps.Opened: Scene.OPENING,
    steps.Moved: Scene.THROW,
    steps.Repeated: Scene.RIDE,
    steps.Bounced: Scene.BOUNCE,
    steps.Rebounded: Scene.RIDE,
    steps.Ignored: Scene.NO_EFFECT,
    steps.Jumped: Scene.JUMP,
    steps.Overshot: Scene.OVERSHOOT,
    steps.TurnedBack: Scene.TURN_BACK,
    steps.Visited: Scene.VISIT,
    steps.Swapped: Scene.SWAP,
    steps.SentBack: Scene.BUMP,
    steps.Shared: Scene.SHARE,
    steps.Waits: Scene.WAIT,
    steps.Held: Scene.WAIT,
    steps.Relapsed: Scene.WAIT,
    steps.NeedsSix: Scene.WAIT,
    steps.NoSix: Scene.NO_SIX,
    steps.ThrewSix: Scene.SIX,
    steps.Bonus: Scene.BONUS,
    steps.Freed: Scene.RELEASE,
    steps.ThrowsAgain: Scene.AGAIN,
    steps.Released: Scene.RELEASE,
    steps.Missed: Scene.MISS,
    steps.PassedOver: Scene.MISS,
    steps.Won: Scene.PARTY,
    steps.Drawn: Scene.DRAW,
    steps.Joined: Scene.ARRIVAL,
    steps.Left: Scene.DEPARTURE,
    steps.Altered: Scene.NEW_LOOK,
    steps.PlayedOn: Scene.PLAYING_ON,
    steps.Placed: Scene.HOMECOMING,
    steps.Stopped: Scene.PODIUM,
}
_ASIDES = (steps.Missed, steps.PassedOver, steps.Ignored, steps.Began, steps.Contested)
"""Steps that are not the outcome of the throw that they follow."""
_FROM_A_SQUARE = (steps.Repeated, steps.Rebounded, steps.Jumped, steps.TurnedBack)
_ON_A_SQUARE = (
    steps.Ignored,
    steps.Visited,
    steps.Waits,
    steps.Held,
    steps.Freed,
    steps.Missed,
    steps.PassedOver,
    steps.NeedsSix,
    steps.NoSix,
    steps.ThrewSix,
)
_AFTER_THE_DICE = (steps.Overshot, steps.NoSix, steps.ThrewSix)
"""Steps that may begin a throw with no count. The dice then have the first part of their scene."""
_DICE_SHOWN = 0.4


class StageFrame(NamedTuple):
    """One picture of a scene. What the scene does not show keeps its default."""

    scene: Scene
    pawn: PawnLook
    """The pawn that the scene is about."""
    others: tuple[PawnLook, ...] = ()
    picture: Subject = ""
    """That of the square which acts."""
    time: float = 1
    """From 0 to 1."""
    dice: Dice = ()
    """0 stands for a face that is not known."""
    tumble: int = 0
    """How many false faces the dice have still to show."""
    counted: int = 0
    """The squares counted so far."""
    target: int = 0
    """The square that the pawn goes to, or the place that it takes."""
    backwards: bool = False
    wait: Waiting = 0
    is_bot: bool = False
    before: StageFrame | None = None
    """Between throws: how the last one ended."""

    @classmethod
    def of(cls, moment: Moment, typed: Dice | None = None) -> StageFrame:
        """`typed` holds the real dice so far, while the table waits for them."""
        beat, looks = moment.beat, moment.setup.looks
        if moment.at_rest and moment.actor is not None:
            return _turn(moment, looks[moment.actor], typed)
        if moment.at_rest:
            return _ending(moment)
        if beat.throw and moment.tumbling and moment.progress:
            faces = false_faces(moment)
            return cls(Scene.THROW, looks[beat.throw.seat], dice=faces, tumble=-moment.progress)
        return _of_step(moment)


def false_faces(moment: Moment) -> Dice:
    """What tumbling dice show, which gives nothing away."""
    spin = moment.index + (moment.progress or 0) * 5
    dice = range(moment.setup.rules.variant.dice)
    return tuple(FACES[(spin * (die + 1) + die) % len(FACES)] for die in dice)


def _of_step(moment: Moment) -> StageFrame:
    beat, step, looks = moment.beat, moment.beat.step, moment.setup.looks
    played = moment.played
    if beat.throw and not beat.position and isinstance(step, _AFTER_THE_DICE):
        if played < _DICE_SHOWN:
            return StageFrame(Scene.THROW, looks[step.seat], dice=beat.throw.dice)
        played = (played - _DICE_SHOWN) / (1 - _DICE_SHOWN)
    frame = StageFrame(
        Scene.GRAND_RIDE if _is_grand_ride(beat) else _SCENES[type(step)],
        looks[step.seat],
        tuple(looks[seat] for seat in _others(step)),
        _picture(moment.setup.rules.variant, step),
        time=min(1, played / _ACTION),
        wait=step.state.waits[step.seat],
        is_bot=isinstance(step, steps.Altered) and beat.setup.seats[step.seat].bot,
    )
    if beat.throw and frame.scene in (Scene.THROW, Scene.AGAIN, Scene.BONUS, Scene.OVERSHOOT):
        frame = frame._replace(dice=beat.throw.dice)
    if isinstance(step, steps.Travel):
        frame = frame._replace(backwards=step.square < step.origin)
    if isinstance(step, steps.Walk):
        return frame._replace(counted=len(moment.trail) - 1, time=1)
    return frame._replace(
        target=len(step.state.places) if frame.scene is Scene.HOMECOMING else step.square
    )


def _ending(moment: Moment) -> StageFrame:
    """The podium after playing on, or else the party or the draw, whatever has changed since."""
    state, looks = moment.state, moment.setup.looks
    if state.places:
        winner, *others = (looks[seat] for seat in state.places)
        return StageFrame(Scene.PODIUM, winner, tuple(others))
    if state.winner is not None:
        return StageFrame(Scene.PARTY, looks[state.winner])
    first, *others = (looks[seat] for seat in state.racing)
    return StageFrame(Scene.DRAW, first, tuple(others))


def _is_grand_ride(beat: Beat) -> bool:
    return isinstance(beat.step, steps.Repeated) and beat.is_grand_ride


def _turn(moment: Moment, look: PawnLook, typed: Dice | None) -> StageFrame:
    """Who throws next, beside the last thing that befell the player before."""
    throw, index = moment.beat.throw, moment.index
    if typed or moment.beat.event is None:
        known, count = typed or (), moment.setup.rules.variant.dice
        return StageFrame(Scene.TURN, look, dice=known + (0,) * (count - len(known)))
    while isinstance(moment.timeline.beats[index].step, _ASIDES):
        index -= 1
    wait = moment.state.waits[moment.timeline.beats[index].step.seat]  # a turn may be missed since
    before = _of_step(replace(moment, index=index))._replace(counted=0, wait=wait)
    return StageFrame(Scene.TURN, look, dice=throw.dice if throw else (), before=before)


def _others(step: steps.Step) -> tuple[int, ...]:
    """The other seats that take part in a step."""
    match step:
        case steps.Meeting():
            return step.others
        case steps.Contested() if step.state.contest:
            return tuple(seat for seat in step.state.contest.seats if seat != step.seat)
        case steps.Released() | steps.Drawn() | steps.PlayedOn():
            return tuple(seat for seat in step.state.racing if seat != step.seat)
        case steps.Stopped():
            return step.state.places[1:]
    return ()


def _picture(variant: Variant, step: steps.Step) -> Subject:
    if isinstance(step, _FROM_A_SQUARE):
        return picture_of(variant.special[step.origin])
    return picture_of(variant.special[step.square]) if isinstance(step, _ON_A_SQUARE) else ""
