"""The scenes of changes at the table, and of playing on for places."""

from goose_tui.art.canvas import Rect, even
from goose_tui.art.confetti import scatter_confetti
from goose_tui.art.library import prop
from goose_tui.art.palette import INK, PAINTS
from goose_tui.ui.stage.backdrop import LOW, Backdrop, StageFrame, arc, between

_METALS = ("yellow", "feather", "block")
_ORDER_ON_PODIUM = (1, 0, 2)  # second, first and third, from the left


def arrival(stage: Backdrop, frame: StageFrame) -> None:
    """The newcomer hops in through the gate."""
    space = stage.landmark("gate", on_the_left=True)
    pawn = stage.pawn(frame.pawn, space.width)
    stage.leap(pawn, stage.left, space.middle, frame.time)
    if frame.time == 1:
        stage.sparkle(space.middle, stage.height // 5, space.width // 2 - 1, frame.time)


def departure(stage: Backdrop, frame: StageFrame) -> None:
    """The leaver walks past the signpost, to the edge of the stage."""
    space = stage.landmark("signpost", on_the_left=True)
    pawn = stage.pawn(frame.pawn, space.width - 2)
    middle = between(space.x, stage.width - pawn.size // 2 - 1, frame.time)
    puff = prop("puff").nearest(pawn.size // 2, pawn.size // 2)
    stage.canvas.stand(puff, middle - pawn.size // 2 - puff.width // 2 - 1, stage.floor)
    stage.stand(pawn, middle, round(2 * arc(frame.time * 3 % 1)))


def new_look(stage: Backdrop, frame: StageFrame) -> None:
    """The pawn turns round among stars, beside a robot if a bot plays it."""
    middle, width = stage.width // 2, stage.span
    if frame.is_bot:
        robot = stage.fitting(prop("robot"), stage.span // 2)
        stage.canvas.stand(robot, stage.left + stage.span * 3 // 4, stage.floor + 1)
        middle, width = stage.left + stage.span // 4, stage.span // 2
    pawn = stage.pawn(frame.pawn, width)
    stage.stand(pawn.spun(round(frame.time * 4)), middle)
    stage.sparkle(middle, stage.height // 5, pawn.size // 2 + 2, frame.time)


def playing_on(stage: Backdrop, frame: StageFrame) -> None:
    """Those who still race hop up and down by the flag."""
    flag = stage.fitting(prop("flag"), stage.span // 3)
    stage.canvas.draw(flag, stage.right - flag.width, stage.floor - flag.height + 1)
    area = Rect(stage.left, 0, stage.span - flag.width, stage.floor)
    stage.line_up(frame.others, area, frame.time)


def homecoming(stage: Backdrop, frame: StageFrame) -> None:
    """A pawn that is home after the winner has confetti too, and the number of its place."""
    scatter_confetti(stage.canvas, Rect(0, 0, stage.width, stage.floor), frame.time, 30)
    pawn = stage.pawn(frame.pawn, stage.span // 2 + 2)
    middle = stage.left + stage.span // 4 + 1
    stage.stand(pawn, middle, round(stage.height / 5 * arc(frame.time * 3 % 1)))
    beside = middle + pawn.size // 2 + 2
    area = Rect(beside, even(stage.floor // 4), stage.right - beside, stage.floor)
    stage.sign(str(frame.target), area, PAINTS["yellow"])


def podium(stage: Backdrop, frame: StageFrame) -> None:
    """The first three, each on a numbered step. `others` are those after the winner."""
    canvas, looks, width = stage.canvas, (frame.pawn, *frame.others), stage.span // 3
    scatter_confetti(canvas, Rect(0, 0, stage.width, stage.floor), 1, 26)
    rise = 2 if stage.height >= LOW else 0
    lowest = 2 if stage.height < 2 * LOW else 4
    for column, place in enumerate(_ORDER_ON_PODIUM):
        if place >= len(looks):
            continue
        top = stage.height - lowest - rise * (2 - place)
        x = (stage.width - 3 * width) // 2 + column * width
        canvas.fill(Rect(x, top, width, stage.height - top), PAINTS[_METALS[place]])
        space = stage.height - lowest - 2 * rise
        stage.pawn(looks[place], width + 1, space).stand(canvas, x + width // 2, top)
        canvas.write(str(place + 1), x + width // 2, stage.height - 2, INK, PAINTS[_METALS[place]])
