"""The painted stage: a pure function from a shot to pixels."""

from functools import lru_cache

from goose_tui.art.canvas import Canvas, PixelLine
from goose_tui.ui.stage import company, evening, journeys, throws, waits
from goose_tui.ui.stage.backdrop import Act, Backdrop
from goose_tui.ui.stage.shot import Scene, Shot
from goose_tui.ui.stage.turn import paint_turn

NARROWEST = 28
_PAINTERS: dict[Scene, Act] = {
    Scene.OPENING: journeys.opening,
    Scene.THROW: throws.throw,
    Scene.AGAIN: throws.again,
    Scene.BONUS: throws.bonus,
    Scene.RIDE: journeys.ride,
    Scene.GRAND_RIDE: journeys.grand_ride,
    Scene.BOUNCE: journeys.bounce,
    Scene.OVERSHOOT: journeys.overshoot,
    Scene.JUMP: journeys.jump,
    Scene.TURN_BACK: journeys.turn_back,
    Scene.VISIT: journeys.visit,
    Scene.NO_EFFECT: journeys.no_effect,
    Scene.WAIT: waits.wait,
    Scene.MISS: waits.miss,
    Scene.NO_SIX: waits.no_six,
    Scene.SIX: waits.six,
    Scene.RELEASE: waits.release,
    Scene.DRAW: waits.draw,
    Scene.CONTEST: company.contest,
    Scene.BEGINNING: company.beginning,
    Scene.SWAP: company.swap,
    Scene.BUMP: company.bump,
    Scene.SHARE: company.share,
    Scene.PARTY: company.party,
    Scene.ARRIVAL: evening.arrival,
    Scene.DEPARTURE: evening.departure,
    Scene.NEW_LOOK: evening.new_look,
    Scene.PLAYING_ON: evening.playing_on,
    Scene.HOMECOMING: evening.homecoming,
    Scene.PODIUM: evening.podium,
}


@lru_cache(maxsize=512)
def paint_stage(shot: Shot, width: int, lines: int) -> list[PixelLine]:
    """A stage that is narrower than any scene gets more than it can show."""
    return _painted(shot, max(width, NARROWEST), lines).lines()


def _painted(shot: Shot, width: int, lines: int) -> Canvas:
    if shot.scene is Scene.TURN:
        return paint_turn(shot, width, lines, _painted)
    stage = Backdrop(width, lines)
    _PAINTERS[shot.scene](stage, shot)
    return stage.canvas
