"""The scenes in which a square sends a pawn on or back. On the stage, on is to the right."""

from goose_tui.art.canvas import Rect
from goose_tui.art.figure import Figure
from goose_tui.art.library import Mood, gallery, prop
from goose_tui.art.palette import INK, PAINTS
from goose_tui.art.sprite import Sprite
from goose_tui.ui.stage.dice import dice_size, paint_dice
from goose_tui.ui.stage.set import Set, between, during
from goose_tui.ui.stage.shot import Shot

_RAINBOW = [PAINTS[name] for name in ("red", "orange", "yellow", "green", "blue", "violet")]
_COLOURS, _GREYS = "wmeyclptsoYgrbvnSRGBNk", "eeeeeeeesssssssSSSSSSS"


def ride(stage: Set, shot: Shot) -> None:
    """A goose carries the pawn. From any other `repeat` square it runs on by itself."""
    if shot.picture != "goose":
        _hop_along(stage, shot, stage.landmark(shot.picture, on_the_left=not shot.backwards))
        return
    goose = _flying(stage, shot, stage.span - 7, stage.height // 2 + 2)
    pawn = stage.pawn(
        shot.piece, goose.width // 2 + 2, stage.height - goose.height // 2 - 1, _mood(shot)
    )
    top = max(
        pawn.size - goose.height // 2, (stage.height + pawn.size - goose.height * 3 // 2) // 2
    )
    x, seat = stage.left + max(0, stage.span - goose.width - 7) // 2, goose.width * 9 // 20
    if shot.backwards:
        goose, x, seat = goose.mirrored, stage.width - x - goose.width, goose.width - seat
    floor = top + goose.height // 2 + 1
    stage.canvas.draw(goose.outlined(INK), x - 1, top - 1)
    pawn.stand(stage.canvas, x + seat, floor - floor % 2)
    _count(stage, shot, stage.left if shot.backwards else stage.right - _sign_width(stage))


def grand_ride(stage: Set, shot: Shot) -> None:
    """The ride from the start to the finish, under a rainbow and with a flock."""
    band = max(1, stage.height // 14)
    for inset, colour in zip(range(0, 7 * band, band), [*_RAINBOW, PAINTS["horizon"]], strict=True):
        bow = Rect(inset - 2, inset, stage.width + 4 - 2 * inset, 2 * (stage.height - inset))
        stage.canvas.oval(bow, colour)
    escort = _flying(stage, shot._replace(counted=shot.counted + 1), 0, 0)
    for place, y in enumerate((0, stage.height - escort.height + 1)):
        x = (shot.counted * 3 + place * stage.width // 2) % (stage.width + escort.width)
        stage.canvas.draw(escort, x - escort.width, y)
    ride(stage, shot)
    stage.sparkle(stage.width // 2, stage.height - 3, stage.span // 2 - 2, shot.counted / 9)


def bounce(stage: Set, shot: Shot) -> None:
    """The throw was too high, so the pawn turns back at the garden's arch."""
    arch = stage.fitting(prop("arch"), stage.span // 3 + 1)
    stage.canvas.stand(arch, stage.right - arch.width // 2 - 1, stage.floor + 1)
    _hop_along(stage, shot, Rect(stage.left, 0, stage.span - arch.width, stage.floor))


def jump(stage: Set, shot: Shot) -> None:
    """Each traditional square has its own way to send a pawn off. From any other, it leaps."""
    own = {"bridge": _cross_bridge, "maze": _get_lost, "death": _take_fright}
    own.get(shot.picture, _leap)(stage, shot)


def no_effect(stage: Set, shot: Shot) -> None:
    """The square's picture fades to grey."""
    room = stage.landmark(shot.picture)
    if shot.time > 0.5:
        stage.canvas.tint(Rect(room.right, 0, stage.width, stage.height), _COLOURS, _GREYS)
    stage.stand(stage.pawn(shot.piece, room.width), room.middle)


def _mood(shot: Shot) -> Mood:
    return "sad" if shot.backwards else "glad"


def _flying(stage: Set, shot: Shot, width: int, height: int) -> Sprite:
    return prop("wings-down" if shot.counted % 2 else "wings-up").nearest(width, height)


def _sign_width(stage: Set) -> int:
    return 15 if stage.height >= 22 and stage.span >= 42 else 9


def _count(stage: Set, shot: Shot, x: int) -> None:
    if shot.counted:
        stage.sign(str(shot.counted), Rect(x, 0, _sign_width(stage), stage.height))


def _hop_along(stage: Set, shot: Shot, room: Rect) -> None:
    """The pawn counts its squares, over an arrow that shows which way."""
    pawn = stage.pawn(shot.piece, room.width - 8, stage.floor - 2, _mood(shot))
    half = pawn.size // 2 + 1
    middle = room.right - half - 1 if shot.backwards else room.x + half + 1
    ahead = room.x if shot.backwards else room.right - _sign_width(stage)
    stage.stand(pawn, middle, 2 * (shot.counted % 2))
    _point(stage, ahead + 4, stage.floor + 1, shot.backwards)
    _count(stage, shot, ahead)


def _point(stage: Set, middle: int, floor: int, backwards: bool) -> None:
    arrow = prop("arrow").nearest(9, stage.height // 3).outlined(INK)
    stage.canvas.stand(arrow.mirrored if backwards else arrow, middle, floor)


def _arrive(stage: Set, shot: Shot, area: Rect) -> None:
    """Once the pawn is there, the number of its new square."""
    if shot.time == 1 and area.height >= 2:
        stage.sign(str(shot.target), area, PAINTS["rose" if shot.backwards else "meadow"])


def _above(room: Rect, pawn: Figure) -> Rect:
    return room._replace(height=room.height - pawn.size - 1)


def _traveller(stage: Set, shot: Shot, room: Rect) -> Figure:
    """A pawn with room above it for a sign, on a stage that is high enough."""
    height = max(10, room.height - 7) if room.height > 12 else room.height
    return stage.pawn(shot.piece, room.width, height, _mood(shot))


def _leap(stage: Set, shot: Shot) -> None:
    """From the square's picture. After an opening throw, from its dice."""
    if shot.picture:
        room = stage.landmark(shot.picture, on_the_left=not shot.backwards)
    else:
        width, height = dice_size(len(shot.dice), stage.span * 4 // 7, stage.height)
        paint_dice(stage.canvas, Rect(stage.left, 0, width, height), shot.dice)
        room = Rect(stage.left + width, 0, stage.span - width, stage.floor)
    start = (room.right + stage.right if shot.backwards else stage.left + room.x) // 2
    pawn = _traveller(stage, shot, room)
    stage.leap(pawn, start, room.middle, shot.time)
    _arrive(stage, shot, _above(room, pawn))


def _cross_bridge(stage: Set, shot: Shot) -> None:
    bridge = prop("long-bridge").nearest(stage.span - 4, stage.height * 2 // 5)
    left, top = (stage.width - bridge.width) // 2, stage.height - bridge.height
    stage.canvas.draw(bridge, left, top)
    pawn = stage.pawn(shot.piece, bridge.width // 2 + 2, top + 1)
    time = 1 - shot.time if shot.backwards else shot.time
    x = between(pawn.size // 4, bridge.width - pawn.size // 4 - 1, time)
    floor = top + bridge.top_at(x)
    pawn.stand(stage.canvas, left + x, floor + floor % 2)
    behind = stage.width // 2 if shot.backwards else stage.left
    _arrive(stage, shot, Rect(behind, 0, stage.span // 2, top))


def _get_lost(stage: Set, shot: Shot) -> None:
    """The maze spins the pawn round, and lets it out dizzy."""
    room = stage.landmark(shot.picture, on_the_left=not shot.backwards)
    pawn = _traveller(stage, shot, room)
    start = (room.right + stage.right if shot.backwards else stage.left + room.x) // 2
    middle = between(start, room.middle, during(shot.time, 0.5, 1))
    stage.stand(pawn.spun(round(shot.time * 8)), middle)
    _arrive(stage, shot, _above(room, pawn))
    if shot.time > 0.5:
        stage.sparkle(middle, stage.floor - pawn.size, pawn.size // 2 + 2, shot.time)


def _take_fright(stage: Set, shot: Shot) -> None:
    """A skull pops up and waggles, and the pawn somersaults all the way to a flag."""
    skull, canvas = stage.fitting(gallery(shot.picture)), stage.canvas
    stage.darken()
    risen = round(skull.height * during(shot.time, 0, 0.25))
    is_waggling = 0.25 < shot.time < 1 and round(shot.time * 9) % 2
    x = stage.right - skull.width - 1
    canvas.draw(skull.mirrored if is_waggling else skull, x, stage.floor - risen)
    canvas.fill(Rect(0, stage.floor, stage.width, stage.height), PAINTS["dark-green"])
    room = Rect(stage.left, 0, x - stage.left, stage.floor)
    flag = prop("flag").nearest(room.width // 3, stage.floor)
    canvas.draw(flag, room.x, stage.floor - flag.height)
    pawn, flight = _traveller(stage, shot, room), during(shot.time, 0.3, 1)
    if 0 < flight < 1:
        canvas.stand(prop("puff").nearest(pawn.size, pawn.size), room.right - 3, stage.floor)
    end = min(room.x + flag.width + pawn.size // 2, room.right - pawn.size // 2 - 1)
    stage.leap(pawn.spun(-round(flight * 4)), room.right - pawn.size // 4, end, flight)
    _arrive(stage, shot, _above(room, pawn))
