"""The scenes in which a square sends a pawn on or back. On the stage, on is to the right."""

from goose_tui.art.canvas import Rect, even
from goose_tui.art.library import Mood, Subject, gallery, prop
from goose_tui.art.palette import GREYS, INK, PAINTS
from goose_tui.art.pawns import PawnSprite
from goose_tui.ui.stage.backdrop import LARGE, Backdrop, Scene, StageFrame, arc, between, during

_RAINBOW = [PAINTS[name] for name in ("red", "orange", "yellow", "green", "blue", "violet")]


def ride(stage: Backdrop, frame: StageFrame) -> None:
    """A goose carries the pawn. From any other `repeat` square it runs on by itself."""
    if frame.picture == "goose":
        _fly(stage, frame, frame.counted)
        _count(stage, frame, stage.left if frame.backwards else stage.right - _sign_width(stage))
    else:
        _hop_along(stage, frame, stage.landmark(frame.picture, on_the_left=not frame.backwards))


def opening(stage: Backdrop, frame: StageFrame) -> None:
    """A goose flies the pawn straight to its square."""
    _fly(stage, frame, round(frame.time * 8))
    width = _sign_width(stage) + 2
    _arrive(stage, frame, Rect(stage.right - width, 0, width, stage.sign_height))


def grand_ride(stage: Backdrop, frame: StageFrame) -> None:
    """The ride from the start to the finish, along a rainbow and among stars."""
    band = max(1, stage.height // 12)
    for x in range(stage.width):
        top = stage.height - len(_RAINBOW) * band - (x + frame.counted * 2) // 4 % 2
        for stripe, colour in enumerate(_RAINBOW):
            stage.canvas.fill(Rect(x, top + stripe * band, 1, band + 1), colour)
    stage.sparkle(stage.width // 2, 2, stage.span // 2 - 2, frame.counted / 9)
    ride(stage, frame)


def bounce(stage: Backdrop, frame: StageFrame) -> None:
    """The throw was too high, so the pawn turns back at the garden's arch."""
    arch = stage.fitting(prop("arch"), stage.span // 3 + 1)
    stage.canvas.stand(arch, stage.right - arch.width // 2 - 1, stage.floor + 1)
    _hop_along(stage, frame, Rect(stage.left, 0, stage.span - arch.width, stage.floor))


def overshoot(stage: Backdrop, frame: StageFrame) -> None:
    """The throw is too high, so the garden's arch stays locked, and the pawn comes down again."""
    arch = stage.fitting(prop("arch"), stage.span // 3 + 1)
    middle = stage.right - arch.width // 2 - 1
    stage.canvas.stand(arch, middle, stage.floor + 1)
    lock = prop("padlock").nearest(arch.width - 4, arch.height - 4).outlined(INK)
    stage.canvas.stand(lock, middle, stage.floor + 1)
    space = Rect(stage.left, 0, stage.span - arch.width - 1, stage.floor)
    pawn = _traveller(stage, frame._replace(backwards=frame.time > 0.5), space)
    x = between(space.middle, space.right - pawn.size // 2, arc(frame.time))
    stage.stand(pawn, x, round(4 * arc(frame.time)))
    if frame.time == 1 and (above := _above(space, pawn)).height >= 2:
        stage.sign(f"{sum(frame.dice)}!", above, PAINTS["rose"])


def turn_back(stage: Backdrop, frame: StageFrame) -> None:
    """The pawn runs up to the square's picture, and rolls all the way back."""
    space, frame = stage.landmark(frame.picture), frame._replace(backwards=True)
    rolled = during(frame.time, 0.4, 1)
    pawn = _traveller(stage, frame._replace(backwards=rolled > 0), space)
    near = space.right - pawn.size // 4
    x = between(space.middle, near, during(frame.time, 0, 0.4) - rolled)
    stage.stand(pawn.spun(-round(rolled * 4)), x)
    _arrive(stage, frame, _above(space, pawn))


def visit(stage: Backdrop, frame: StageFrame) -> None:
    """The pawn strolls up to the square's picture, to look at it."""
    space = stage.landmark(frame.picture)
    pawn = stage.pawn(frame.pawn, space.width)
    x = between(space.x, space.middle, frame.time)
    stage.stand(pawn, x, round(2 * arc(frame.time * 3 % 1)))


def jump(stage: Backdrop, frame: StageFrame) -> None:
    """Each traditional square has its own way to send a pawn off. From any other, it leaps."""
    own: dict[Subject, Scene] = {"bridge": _cross_bridge, "maze": _get_lost}
    if frame.backwards:
        own["death"] = _take_fright
    own.get(frame.picture, _leap)(stage, frame)


def no_effect(stage: Backdrop, frame: StageFrame) -> None:
    """The square's picture fades to grey."""
    space = stage.landmark(frame.picture)
    if frame.time > 0.5:
        picture = Rect(space.right, 0, stage.width, stage.height)
        stage.canvas.tint(picture, "".join(GREYS), "".join(GREYS.values()))
    stage.stand(stage.pawn(frame.pawn, space.width), space.middle)


def _mood(frame: StageFrame) -> Mood:
    return "sad" if frame.backwards else "glad"


def _fly(stage: Backdrop, frame: StageFrame, wingbeats: int) -> None:
    """The pawn on a goose's back, with room for a sign above the goose's head."""
    wings = prop("wings-down" if wingbeats % 2 else "wings-up")
    goose = wings.nearest(stage.span + 1, stage.height // 2 + 2)
    back = goose.height // 2  # how far below the goose's top the pawn sits
    headroom = stage.height - back - 1
    pawn = stage.pawn(frame.pawn, goose.width // 2 + 1, headroom, _mood(frame))
    altitude = max(0, headroom - pawn.size - back) // 2
    top = max(stage.height - goose.height - altitude, pawn.size - back)
    x = stage.left + max(0, (stage.span - goose.width - 3) // 2)
    seat = goose.width * 2 // 5
    if frame.backwards:
        goose, x, seat = goose.mirrored, stage.width - x - goose.width, goose.width - seat
    stage.canvas.draw(goose.outlined(PAINTS["blue"]), x - 1, top - 1)
    pawn.stand(stage.canvas, x + seat, even(top + back + 1))


def _sign_width(stage: Backdrop) -> int:
    if stage.span < 28:
        return 5
    return 15 if stage.height >= LARGE and stage.span >= 37 else 9


def _count(stage: Backdrop, frame: StageFrame, x: int) -> None:
    if frame.counted:
        area = Rect(x, 0, _sign_width(stage), stage.sign_height)
        stage.sign(str(frame.counted), area)


def _hop_along(stage: Backdrop, frame: StageFrame, space: Rect) -> None:
    """The pawn counts its squares, after an arrow that shows which way."""
    arrow = prop("arrow").nearest(9, stage.height // 3 + 2).outlined(INK)
    is_abreast = space.width >= arrow.width + 9
    width = space.width - arrow.width if is_abreast else space.width
    pawn = stage.pawn(frame.pawn, width, stage.floor - 2, _mood(frame))
    half, floor = pawn.size // 2 + 1, stage.floor if is_abreast else stage.floor - pawn.size - 1
    if frame.backwards:
        stage.canvas.draw(arrow.mirrored, space.x, floor - arrow.height)
        stage.stand(pawn, space.right - half - 1, 2 * (frame.counted % 2))
    else:
        stage.canvas.draw(arrow, space.right - arrow.width, floor - arrow.height)
        stage.stand(pawn, space.x + half, 2 * (frame.counted % 2))
    _count(stage, frame, space.x if frame.backwards else space.right - _sign_width(stage))


def _arrive(stage: Backdrop, frame: StageFrame, area: Rect) -> None:
    """Once the pawn is there, the number of its new square."""
    if frame.time == 1 and area.height >= 2:
        stage.sign(str(frame.target), area, PAINTS["rose" if frame.backwards else "meadow"])


def _above(space: Rect, pawn: PawnSprite) -> Rect:
    return space._replace(height=space.height - pawn.size - 1)


def _traveller(stage: Backdrop, frame: StageFrame, space: Rect) -> PawnSprite:
    """A pawn with room above it for a sign, on a stage that is high enough."""
    height = space.height - 6 if space.height > 12 else space.height
    return stage.pawn(frame.pawn, space.width, height, _mood(frame))


def _leap(stage: Backdrop, frame: StageFrame) -> None:
    space = stage.landmark(frame.picture, on_the_left=not frame.backwards)
    start = (space.right + stage.right if frame.backwards else stage.left + space.x) // 2
    pawn = _traveller(stage, frame, space)
    stage.leap(pawn, start, space.middle, frame.time)
    _arrive(stage, frame, _above(space, pawn))


def _cross_bridge(stage: Backdrop, frame: StageFrame) -> None:
    if not (bridge := prop("long-bridge").within(stage.span - 4, stage.height * 2 // 5)):
        _leap(stage, frame)
        return
    left, top = (stage.width - bridge.width) // 2, stage.height - bridge.height
    stage.canvas.draw(bridge, left, top)
    pawn = stage.pawn(frame.pawn, bridge.width // 2 + 2, top + 1)
    time = 1 - frame.time if frame.backwards else frame.time
    inset = max(pawn.size // 4, pawn.size // 2 + 1 - left)
    x = between(inset, bridge.width - inset - 1, time)
    floor = top + bridge.top_at(x)
    pawn.stand(stage.canvas, left + x, even(floor + 1))
    behind = stage.width // 2 if frame.backwards else stage.left
    _arrive(stage, frame, Rect(behind, 0, stage.span // 2, top))


def _get_lost(stage: Backdrop, frame: StageFrame) -> None:
    """The maze spins the pawn round, and lets it out dizzy."""
    space = stage.landmark(frame.picture, on_the_left=not frame.backwards)
    pawn = _traveller(stage, frame, space)
    start = (space.right + stage.right if frame.backwards else stage.left + space.x) // 2
    middle = between(start, space.middle, during(frame.time, 0.5, 1))
    stage.stand(pawn.spun(round(frame.time * 8)), middle)
    _arrive(stage, frame, _above(space, pawn))
    if frame.time > 0.5:
        stage.sparkle(middle, stage.floor - pawn.size, pawn.size // 2 + 2, frame.time)


def _take_fright(stage: Backdrop, frame: StageFrame) -> None:
    """A skull pops up and waggles, and the pawn somersaults all the way to a flag."""
    skull, canvas = stage.fitting(gallery(frame.picture)), stage.canvas
    stage.darken()
    risen = round(skull.height * during(frame.time, 0, 0.25))
    is_waggling = 0.25 < frame.time < 1 and round(frame.time * 9) % 2
    x = stage.right - skull.width - 1
    canvas.draw(skull.mirrored if is_waggling else skull, x, stage.floor - risen)
    canvas.fill(Rect(0, stage.floor, stage.width, stage.height), PAINTS["dark-green"])
    space = Rect(stage.left, 0, x - stage.left, stage.floor)
    flag = prop("flag").nearest(space.width // 3, stage.floor)
    canvas.draw(flag, space.x, stage.floor - flag.height)
    pawn, flight = _traveller(stage, frame, space), during(frame.time, 0.3, 1)
    if 0 < flight < 1:
        canvas.stand(prop("puff").nearest(pawn.size, pawn.size), space.right - 3, stage.floor)
    end = min(space.x + flag.width + pawn.size // 2, space.right - pawn.size // 2 - 1)
    stage.leap(pawn.spun(-round(flight * 4)), space.right - pawn.size // 4, end, flight)
    _arrive(stage, frame, _above(space, pawn))
