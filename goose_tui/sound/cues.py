"""What is heard when a screen goes from one frame to the next."""

from goose_tui.art.library import picture_of
from goose_tui.engine import steps
from goose_tui.playback.moment import Moment
from goose_tui.playback.viewer import Viewer
from goose_tui.sound.tones import DICE, GOOSE, SPLASH, WIN, Sound, hop

_WET = ("well", "puddle", "boat")
_FALL = 0.3  # the part of its scene after which a pawn reaches the water


def sound_between(old: Viewer, new: Viewer) -> Sound:
    """A step is heard as it plays. Of one that is skipped to, only a win is heard."""
    then, now = old.moment, new.moment
    is_playing, step = now.progress is not None, now.beat.step
    if now.looking_back or (then.looking_back and not is_playing):
        return ()
    is_new = now.index > then.index or (is_playing and now.index != then.index)
    if isinstance(step, steps.Won | steps.Placed):
        return WIN if is_new else ()
    if not (is_playing or (new.speed == "manual" and now.index == then.index + 1)):
        return ()
    sound: Sound = ()
    if is_new and now.beat.throw and now.beat.position == 0:
        sound += DICE
    if is_new and _picture(step) == "goose":
        sound += GOOSE
    if _picture(step) in _WET and _has_fallen(new) and (is_new or not _has_fallen(old)):
        sound += SPLASH
    if (now.progress or 0) > (0 if is_new else max(0, then.progress or 0)):
        sound += hop(_count(now))
    return sound


def _picture(step: steps.Step) -> object:
    """That of the square which acts in this step."""
    acts = step.applies or isinstance(step, steps.Rebounded)
    return picture_of(step.cause) if step.cause and acts else None


def _has_fallen(viewer: Viewer) -> bool:
    return not viewer.frames or viewer.moment.progress != 0 or viewer.moment.part >= _FALL


def _count(moment: Moment) -> int:
    """The pips that are used. A bounce counts on, and a goose begins the count again."""
    step, before = moment.beat.step, moment.timeline.beats[moment.index - 1].step
    if isinstance(step, steps.Bounced) and isinstance(before, steps.Walk):
        return len(before.path) + (moment.progress or 0)
    return moment.progress or 0
