"""The painted stage: a pure function from a shot to pixels."""

from collections.abc import Callable
from functools import lru_cache

from goose_tui.art.canvas import PixelLine
from goose_tui.ui.stage import company, journeys, throws, waits
from goose_tui.ui.stage.set import Set
from goose_tui.ui.stage.shot import Scene, Shot

_PAINTERS: dict[Scene, Callable[[Set, Shot], None]] = {
    Scene.TURN: throws.turn,
    Scene.THROW: throws.throw,
    Scene.AGAIN: throws.again,
    Scene.RIDE: journeys.ride,
    Scene.GRAND_RIDE: journeys.grand_ride,
    Scene.BOUNCE: journeys.bounce,
    Scene.JUMP: journeys.jump,
    Scene.NO_EFFECT: journeys.no_effect,
    Scene.WAIT: waits.wait,
    Scene.MISS: waits.miss,
    Scene.RELEASE: waits.release,
    Scene.DRAW: waits.draw,
    Scene.CONTEST: company.contest,
    Scene.BEGINNING: company.beginning,
    Scene.SWAP: company.swap,
    Scene.BUMP: company.bump,
    Scene.SHARE: company.share,
    Scene.PARTY: company.party,
}


@lru_cache(maxsize=512)
def paint_stage(shot: Shot, width: int, lines: int) -> list[PixelLine]:
    stage = Set(width, lines)
    _PAINTERS[shot.scene](stage, shot)
    return stage.canvas.lines()
