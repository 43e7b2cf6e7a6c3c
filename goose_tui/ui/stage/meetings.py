"""The scenes with several pawns: the beginning, their meetings, and the winner's party."""

from goose_tui.art.canvas import Rect, even
from goose_tui.art.confetti import scatter_confetti
from goose_tui.art.library import Mood, gallery, prop
from goose_tui.art.palette import INK, PAINTS
from goose_tui.art.pawns import PawnSprite
from goose_tui.table import SHAPES
from goose_tui.ui.stage.backdrop import LOW, Backdrop, StageFrame, arc, between, during


def contest(stage: Backdrop, frame: StageFrame) -> None:
    """Those who throw for who begins, under a question mark."""
    plate = stage.sign("?", Rect(0, 0, stage.width, stage.floor - 6))
    area = Rect(stage.left + 2, plate.bottom, stage.span - 4, stage.floor - plate.bottom)
    stage.line_up((frame.pawn, *frame.others), area)


def beginning(stage: Backdrop, frame: StageFrame) -> None:
    """The pawn that begins steps up to the flag."""
    flag = stage.fitting(prop("flag"))
    stage.canvas.stand(flag, stage.left + stage.span // 6, stage.floor + 1)
    pawn = stage.pawn(frame.pawn, stage.span // 2)
    stage.stand(pawn, stage.width // 2, round(4 * arc(frame.time)))
    beside = stage.width // 2 + pawn.size // 2 + 2
    stage.sign("1", Rect(beside, 0, stage.right - beside, stage.height), PAINTS["yellow"])


def swap(stage: Backdrop, frame: StageFrame) -> None:
    """The mover leaps over the other, who slides back beneath it."""
    mover, other, left, right = _pair(stage, frame, "glad", "sad")
    _point_above(stage, other, left, backwards=True)
    _point_above(stage, mover, right, backwards=False)
    stage.stand(other, between(right, left, frame.time))
    stage.leap(mover, left, right, frame.time)


def bump(stage: Backdrop, frame: StageFrame) -> None:
    """The mover runs into the other, and tumbles back."""
    mover, other, left, right = _pair(stage, frame, "sad", "glad")
    touching, rebound = right - mover.size - 1, during(frame.time, 0.3, 1)
    stage.stand(other, right)
    if rebound:
        _point_above(stage, mover, left, backwards=True)
        stage.leap(mover.spun(-round(rebound * 4)), touching, left, rebound)
        stage.sparkle(right - other.size // 2, stage.floor - other.size, 3, rebound)
    else:
        stage.stand(mover, between(left, touching, during(frame.time, 0, 0.3)))


def share(stage: Backdrop, frame: StageFrame) -> None:
    """They all stay, and hop to greet each other."""
    area = Rect(stage.left + 3, 0, stage.span - 6, stage.floor - 2)
    stage.line_up((frame.pawn, *frame.others), area, frame.time)
    stage.sparkle(stage.width // 2, 2, stage.span // 4, frame.time)


def party(stage: Backdrop, frame: StageFrame) -> None:
    """The winner jumps between Mother Goose and the cup, under bunting and confetti."""
    canvas, side = stage.canvas, stage.span * 2 // 7 + 2
    if stage.height >= LOW:
        _hang_bunting(stage)
    scatter_confetti(canvas, Rect(0, 0, stage.width, stage.floor), frame.time, 22)
    host = prop("mother-goose").within(side, stage.floor) or stage.fitting(gallery("goose"), side)
    canvas.draw(host, stage.left, stage.floor - host.height + 1)
    cup = stage.fitting(prop("cup"), side - 3).outlined(INK)
    canvas.draw(cup, stage.right - cup.width, stage.floor - cup.height + 1)
    pawn = stage.pawn(frame.pawn, stage.span - host.width - cup.width + 4)
    middle = (stage.left + host.width + stage.right - cup.width) // 2
    podium = min(4, even(max(0, stage.floor - pawn.size - 4)))
    step = Rect(middle - pawn.size // 2, stage.floor - podium, pawn.size, podium + 1)
    canvas.fill(step, PAINTS["yellow"])
    stage.stand(pawn, middle, podium + round(stage.height / 5 * arc(frame.time * 4 % 1)))


def _pair(
    stage: Backdrop, frame: StageFrame, mood: Mood, others_mood: Mood
) -> tuple[PawnSprite, PawnSprite, int, int]:
    """The mover, the pawn that it meets, and a column for each."""
    space, height = stage.span // 2, max(6, stage.floor - 6)
    mover = stage.pawn(frame.pawn, space, height, mood)
    other = stage.pawn(frame.others[0], space, height, others_mood)
    inset = mover.size // 2 + 1 + max(0, space - mover.size - 3) // 2
    return mover, other, stage.left + inset, stage.right - inset - 1


def _point_above(stage: Backdrop, pawn: PawnSprite, middle: int, backwards: bool) -> None:
    """An arrow over the place where a pawn ends up, if there is room."""
    headroom = stage.floor - pawn.size - 1
    if arrow := prop("arrow").within(pawn.size + 3, headroom):
        arrow = arrow.outlined(INK)
        stage.canvas.stand(arrow.mirrored if backwards else arrow, middle, headroom + 1)


def _hang_bunting(stage: Backdrop) -> None:
    for flag, x in enumerate(range(0, stage.width, 4)):
        colour, y = PAINTS[SHAPES[flag % 7]], round(arc((x + 1) / stage.width) * stage.height / 14)
        stage.canvas.stroke(x, y, colour * 3)
        stage.canvas.stroke(x + 1, y + 1, colour)
