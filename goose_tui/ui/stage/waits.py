"""The scenes in which a pawn is kept waiting, misses a turn, or goes free."""

from itertools import product

from goose_tui.art.canvas import Rect, even
from goose_tui.art.library import Mood, Subject, lettering, prop
from goose_tui.art.palette import CLEAR, INK, PAINTS, WHITE
from goose_tui.engine import HELD, SIX
from goose_tui.ui.stage.backdrop import (
    LARGE,
    LOW,
    Backdrop,
    Scene,
    StageFrame,
    arc,
    between,
    during,
)

_MOST_TOKENS = 3  # a longer wait is a number
_TOKENS_WIDTH = 7
_PASSING = 0.6  # the part of its scene in which a pawn goes by


def wait(stage: Backdrop, frame: StageFrame) -> None:
    """The square takes the pawn in. Then there is a token for each turn that it will miss."""
    _confine(stage, frame)
    if frame.time == 1:
        _lay_tokens(stage, frame, leaving=None)


def miss(stage: Backdrop, frame: StageFrame) -> None:
    """The pawn stays where it is, and one token floats away."""
    _confine(stage, frame._replace(time=1))
    _lay_tokens(stage, frame, leaving=frame.time)


def no_six(stage: Backdrop, frame: StageFrame) -> None:
    """The pawn stays where it is, and the six that it needs shakes."""
    _confine(stage, frame._replace(time=1))
    _show_six(stage, shift=0 if frame.time == 1 else round(frame.time * 7) % 2)


def six(stage: Backdrop, frame: StageFrame) -> None:
    """The pawn goes free, and its six flies off."""
    release(stage, frame)
    if frame.time < 1:
        _show_six(stage, shift=between(0, stage.width, frame.time**3), mark="!")


def release(stage: Backdrop, frame: StageFrame) -> None:
    """One pawn jumps for joy beside its trap, or all do. A prison's bars go up."""
    space = _whole(stage) if frame.others else stage.landmark(frame.picture)
    stage.line_up((frame.pawn, *frame.others), space, during(frame.time, 0.4, 1))
    if frame.others or frame.picture == "prison":
        _lower_bars(stage, space, 1 - 0.85 * during(frame.time, 0, 0.6))
    if frame.time > 0.6:
        stage.sparkle(space.middle, stage.height // 4, space.width // 2 - 1, frame.time)


def passing(stage: Backdrop, frame: StageFrame) -> None:
    """Another pawn hops by in front of the trap, and then the held one goes free."""
    alone = frame._replace(others=())
    if frame.time >= _PASSING:
        release(stage, alone._replace(time=during(frame.time, _PASSING, 1)))
        return
    _confine(stage, alone._replace(time=1))
    passer = stage.pawn(frame.others[0], stage.span // 2, max(8, stage.floor - 4))
    way = during(frame.time, 0, _PASSING)
    stage.stand(passer, between(0, stage.width, way), round(3 * arc(way * 3 % 1)))


def draw(stage: Backdrop, frame: StageFrame) -> None:
    """Everyone is behind bars, and night falls."""
    if frame.time > 0.5:
        stage.darken()
    stage.line_up((frame.pawn, *frame.others), _whole(stage), mood="sad")
    _lower_bars(stage, Rect(0, 0, stage.width, stage.floor), frame.time)


def _whole(stage: Backdrop) -> Rect:
    return Rect(stage.left + 2, 0, stage.span - 4, stage.floor)


def _confine(stage: Backdrop, frame: StageFrame) -> None:
    own: dict[Subject, Scene] = {"inn": _sleep_at_inn, "well": _fall_in_well, "prison": _lock_up}
    own.get(frame.picture, _doze if frame.picture else _stand_at_start)(stage, frame)


def _stand_at_start(stage: Backdrop, frame: StageFrame) -> None:
    space = stage.landmark(frame.picture)
    pawn = stage.pawn(frame.pawn, space.width - 2, max(8, stage.floor - 4))
    stage.stand(pawn, space.right - pawn.size // 2 - 2)


def _doze(stage: Backdrop, frame: StageFrame) -> None:
    space = stage.landmark(frame.picture)
    is_asleep = frame.time > 0.5
    mood: Mood = "asleep" if is_asleep else "glad"
    pawn = stage.pawn(frame.pawn, space.width - 2, max(8, stage.floor - 4), mood)
    middle = between(space.x, space.right - pawn.size // 2 - 2, during(frame.time, 0, 0.4))
    stage.stand(pawn, middle)
    if is_asleep:
        snore = prop("snore").nearest(10, stage.height // 3).outlined(PAINTS["dusk"])
        rise = round(2 * during(frame.time, 0.5, 1))
        y = max(-1, stage.floor - pawn.size - snore.height + 3 - rise)
        stage.canvas.draw(snore, middle + pawn.size // 3, y)


def _sleep_at_inn(stage: Backdrop, frame: StageFrame) -> None:
    """Night falls, and then the lamp goes out."""
    if frame.time > 0.3:
        stage.darken()
        moon = prop("crescent").nearest(5, stage.height // 4)
        stage.canvas.draw(moon, stage.right - moon.width, 0)
    _doze(stage, frame)
    if frame.time > 0.7:
        stage.canvas.tint(Rect(0, 0, stage.width, stage.height), PAINTS["yellow"], PAINTS["navy"])


def _fall_in_well(stage: Backdrop, frame: StageFrame) -> None:
    """The pawn drops in with a splash, and bobs up to look over the rim."""
    canvas, well = stage.canvas, prop("big-well").nearest(stage.span, stage.height)
    left, top = (stage.width - well.width + _TOKENS_WIDTH) // 2, stage.height - well.height
    water = next(y for y, row in enumerate(well.rows) if PAINTS["blue"] in row)
    middle, rim = left + well.width // 2, top + water
    pawn = stage.pawn(frame.pawn, well.width - 2, water + 1, "sad")
    canvas.draw(well, left, top)
    flight, splash = during(frame.time, 0, 0.4), during(frame.time, 0.4, 1)
    if flight < 1:
        floor = between(stage.floor, rim, flight) - round(arc(flight) * pawn.size / 2)
        pawn.spun(round(flight * 2)).stand(canvas, between(stage.left, middle, flight), floor)
        return
    floor = rim + 1 + round(pawn.size * arc(splash))
    pawn.stand(canvas, middle, even(floor + 1))
    canvas.draw(well.below(water), left, rim)
    reach = 0.2 + splash * 0.5  # so that drops still hang in the last picture
    for throw in (-5, -4, -3, 3, 4, 5):
        x = middle + round(throw * reach * well.width / 5)
        y = rim - round(arc(reach) * water * (7 - abs(throw)) / 4)
        canvas.fill(Rect(x, y, 1 + stage.height // 20, 2), WHITE if throw % 2 else PAINTS["ice"])


def _lock_up(stage: Backdrop, frame: StageFrame) -> None:
    """The pawn stands in a tower, and bars drop across its doorway."""
    canvas, stone = stage.canvas, PAINTS["stone"]
    pawn = stage.pawn(frame.pawn, stage.span - 6, max(8, stage.floor - 3), "sad")
    width, height = (pawn.size + 4) // 4 * 4 + 1, pawn.size + 2
    x = min(stage.width // 2 - width // 2 + _TOKENS_WIDTH // 2, stage.right - width - 2)
    cell = Rect(x, stage.floor - height, width, height)
    canvas.fill(cell, PAINTS["slate"])
    stage.stand(pawn, cell.middle)
    _lower_bars(stage, cell, during(frame.time, 0.2, 0.7) ** 2)
    for wall in (cell.x - 2, cell.right - 1):
        canvas.fill(Rect(wall, cell.y, 3, height + 1), stone)
    canvas.fill(Rect(cell.x - 2, cell.y - 1, width + 4, 2), stone)
    for merlon in range(cell.x - 2, cell.right + 2, 4):
        canvas.fill(Rect(merlon + 1, cell.y - 3, 3, 2), stone)


def _lower_bars(stage: Backdrop, area: Rect, fallen: float) -> None:
    """Bars that drop from above the stage until they fill an area. They spare the letters."""
    bottom = round(area.bottom * fallen)
    top = bottom - area.height
    for x in range(area.x, area.right, 4):
        for y in range(top, bottom + 1):
            stage.canvas.dot(x, y, PAINTS["dark-stone" if (y - top) % 5 else "feather"])
    for x, y in product(range(area.x, area.right), (top, bottom)):
        stage.canvas.dot(x, y, PAINTS["dark-stone"])


def _show_six(stage: Backdrop, shift: int = 0, mark: str = "?") -> None:
    """In the top left corner. The mark tells it from a die that was thrown."""
    x = stage.left + shift
    if stage.height >= LARGE:
        stage.canvas.fill_rounded(Rect(x, 0, 13, 9), WHITE)
        stage.canvas.draw(prop("die-6").sizes[0], x + 1, 1)
        stage.canvas.draw(lettering(mark, "small", INK), x + 9, 2)
    elif stage.height >= LOW:
        stage.sign(f"6{mark}", Rect(x, 0, 9, 7), PAINTS["lime"])
    else:
        stage.canvas.write(f"6{mark}", x, 0, INK, PAINTS["lime"])


def _lay_tokens(stage: Backdrop, frame: StageFrame, leaving: float | None) -> None:
    """In the top left corner. `leaving` is how far one more has gone, which leaves a hollow."""
    canvas, side = stage.canvas, 5 if stage.height >= LARGE else 3
    if frame.wait == HELD:
        canvas.draw(prop("padlock").nearest(7, stage.height // 3).outlined(INK), stage.left, 0)
        return
    if frame.wait == SIX:
        _show_six(stage)
        return
    if frame.wait > _MOST_TOKENS:
        stage.sign(str(frame.wait), Rect(stage.left, 0, 9, 7), PAINTS["rose"])
        return
    token = prop("token").nearest(side, side)
    for place in range(frame.wait):
        canvas.draw(token.outlined(INK), stage.left + place * (side + 1), 0)
    if leaving is not None:
        x, paints = stage.left + frame.wait * (side + 1), "".join(token.rows)
        canvas.draw(token.outlined(PAINTS["stone"]).recoloured(paints, CLEAR * len(paints)), x, 0)
        if leaving < 1:
            canvas.draw(token.outlined(INK), between(x, stage.width, leaving**2), 0)
