"""Where each panel of the game goes, in a window of any size.

The board is placed first. The other panels share what is left by a list of wishes, with the most
pressing first, so a panel appears in the list once for each height that is worth having.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from math import ceil
from typing import Literal, NamedTuple

from textual.geometry import Region, Size, clamp

from goose_tui.ui.board.legend import LegendForm
from goose_tui.ui.board.spiral import Spiral, fit

Panel = Literal["board", "stage", "dice", "roster", "log", "result", "note", "legend"]
Plan = dict[Panel, Region]
Wish = tuple[Panel, int]
"""A panel, and a height that it would like."""

_SIDE_WIDTHS = {72: 31, 113: 37, 152: 42, 190: 52}  # by the least width of the window
_WIDEST_SIDE = 60
_BELOW = 13  # the lines that are worth more than a larger board above them
_LEAST_BELOW, _PHONE_HEIGHT = 6, 26  # from that height, a long board scrolls to leave these lines
_NOTE_CELLS, _SUMMARY_CELLS = 96, 180  # what their words need
_PIPS_HEIGHT, _FINE_LOG, _LONG_LOG = 5, 5, 10
_MOST_BENEATH = 12
_FINE_GARDEN, _FINE_STAGE = 4, 8  # in lines
_FINE_LEGEND, _ROOMY_SIDE = 2, 30
_FINE_SIDE = 21  # the lines for stage and log that matter more than pictures in the legend
_STACK: tuple[Panel, ...] = ("stage", "dice", "roster", "result", "log", "note", "legend")


class Needs(NamedTuple):
    """What the panels have to show."""

    finish: int
    players: int
    legend_heights: Callable[[int], Mapping[LegendForm, int]]
    """For a width, the height of each form of the legend."""
    is_painted: bool = True
    types_dice: bool = False
    explains: bool = False
    """Whether the note matters more than usual, as it does to someone who is looking back."""
    roster_width: int = 20
    """The least that one player takes."""
    remarks: int = 0
    """The lines that the roster would like besides one for each player."""
    result_height: int = 0
    """The lines that the result would like, while it is shown."""
    tally_height: int = 0
    """Those of them that matter more than the stage."""
    story_height: Callable[[int], int] | None = None
    """For a width, the lines of the longest story."""

    @property
    def shows_result(self) -> bool:
        return self.result_height > 0


def floor_plan(size: Size, needs: Needs) -> Plan:
    """The other panels go beside the board, or below it if that makes its squares larger."""
    width, height = size
    side = max((each for least, each in _SIDE_WIDTHS.items() if width >= least), default=0)
    above = fit(needs.finish, width, height - _BELOW)
    if side and above.tile_height <= fit(needs.finish, width - side, height).tile_height:
        return _side_by_side(size, side, needs)
    return _stacked(size, above, needs)


def _side_by_side(size: Size, side: int, needs: Needs) -> Plan:
    width, height = size
    beneath = _beneath_board(size, side, needs._replace(result_height=0))
    board_height = height - beneath.total()
    side = clamp(width - fit(needs.finish, width - side, board_height).width, side, _WIDEST_SIDE)
    left = width - side
    if needs.shows_result:  # the board stays as it is, and the summary takes the lines beneath it
        is_enough = beneath.total() >= _note(left, needs)[1]
        beneath = Counter({"note": beneath.total() if is_enough else 0})
    tall = height - beneath["legend"]
    return {
        "board": Region(0, 0, left, board_height),
        **_pile(0, board_height, left, Counter({"note": beneath["note"]})),
        **_pile(0, tall, width, Counter({"legend": beneath["legend"]})),
        **_pile(left, 0, side, _fill(tall, _side_wishes(size, side, beneath, needs), needs)),
    }


def _beneath_board(size: Size, side: int, needs: Needs) -> Counter[Panel]:
    """The legend along the bottom and the note above it, if the board loses no detail by that."""
    width, height = size.width - side, size.height
    finest = fit(needs.finish, width, height)

    def is_as_fine(lines: int) -> bool:
        spiral = fit(needs.finish, width, lines)
        if spiral.tile_height == 1:
            keeps_garden = spiral.garden >= min(finest.garden, 2)
        else:
            keeps_garden = spiral.boxes[-1].height >= min(finest.boxes[-1].height, _FINE_GARDEN)
        return spiral.tile_height == finest.tile_height and keeps_garden and spiral.height <= lines

    spare = max((n for n in range(_MOST_BENEATH) if is_as_fine(height - n)), default=0)
    legends = _legends(size.width, needs, poorest=LegendForm.NAMES)
    if finest.height > height >= _PHONE_HEIGHT - 4:  # it scrolls anyway
        spare = min(legends[0][1], height // 4)
    affordable = [wish for wish in legends if height - wish[1] >= needs.players + _FINE_SIDE]
    terse = _legends(size.width, needs, LegendForm.EFFECTS, richest=LegendForm.EFFECTS)
    beneath = _grant(spare, [*terse, legends[0], _note(width, needs), *affordable])
    in_side = min(
        (lines for _, lines in _legends(side, needs, LegendForm.PICTURES)), default=height
    )
    if beneath["legend"] <= _FINE_LEGEND and height - needs.players - in_side >= _ROOMY_SIDE:
        del beneath["legend"]  # its pictures are larger in the side
    return beneath


def _side_wishes(size: Size, side: int, beneath: Counter[Panel], needs: Needs) -> list[Wish]:
    height, tall = size.height, size.height - beneath["legend"]
    stage = clamp(min(height // 3 + 1, side * 2 // 5), 4, 16)
    # Where the result leaves no room for the roster, its tally names the players.
    has_roster = not needs.shows_result or needs.players + needs.result_height + _FINE_STAGE <= tall
    wishes: list[Wish] = [
        # What is needed to follow the game.
        *_each_line("roster", min(needs.players, tall - 4) if has_roster else 0),
        ("dice", 1 if needs.types_dice or not needs.is_painted else 0),
        *_record(needs, max(3, min(needs.tally_height, tall - _FINE_STAGE))),
        *_stage_or_pips(needs, 3, 4),
        *(_stage_or_pips(needs, 5, 7) if needs.shows_result else []),
        *_record(needs, needs.result_height),
        # What makes it pleasant.
        *_record(needs, 4),
        ("dice", 0 if needs.shows_result else 1),
        *_stage_or_pips(needs, 5),
        *([_note(side, needs)] if needs.explains and not beneath["note"] else []),
        *_stories(side, needs, 3),
        ("roster", needs.players + min(needs.remarks, 2) if has_roster else 0),
        *_legends(side, needs, richest=LegendForm.EFFECTS),
        *_stories(side, needs, 5),
        *([] if beneath["note"] else [_note(side, needs)]),
        *_record(needs, 5),
        *_stage_or_pips(needs, *range(7, stage + 1)),
        *_stories(side, needs, 7),
        ("roster", needs.players + needs.remarks if has_roster else 0),
        # What a large window can spare.
        *_record(needs, 7),
        *_stories(side, needs, stage - 2),
        *_legends(side, needs, richest=LegendForm.NAMES),
        *_record(needs, _LONG_LOG),
        *_legends(side, needs),
    ]
    return [wish for wish in wishes if wish[0] != "legend" or not beneath["legend"]]


def _stacked(size: Size, spiral: Spiral, needs: Needs) -> Plan:
    """The board is the last to give way."""
    width, height = size
    board_height = min(spiral.height, height - _LEAST_BELOW if height >= _PHONE_HEIGHT else height)
    below, columns = height - board_height, max(1, width // needs.roster_width)
    packed, note = ceil(needs.players / columns), _note(width, needs)
    wishes: list[Wish] = [
        # What is needed to follow the game.
        ("dice", 1 if needs.types_dice else 0),
        *_record(needs, min(needs.tally_height, below - 3)),
        *_each_line("roster", min(packed, max(1, below - 2))),
        *_record(needs, 1),
        *_each_line("note", note[1] if needs.explains and not needs.shows_result else 0),
        *_record(needs, 1 if needs.shows_result else 2),
        ("stage", 3) if needs.is_painted else ("dice", 1),
        # What makes it pleasant.
        *_stage_or_pips(needs, 4),
        *_each_line("note", note[1] if needs.shows_result else 0),
        *_stories(width, needs, 3),
        *_record(needs, 3),
        note,
        *_stage_or_pips(needs, 5),
        ("roster", packed + min(needs.remarks, 1)),
        *_stage_or_pips(needs, 7, 8),
        *_stories(width, needs, 5),
        *_record(needs, 5),
        # What a tall window can spare.
        ("dice", 1),
        *_legends(width, needs, richest=LegendForm.NAMES),
        *_stage_or_pips(needs, *range(8, min(13, below // 3 + 1))),
        ("roster", needs.players + needs.remarks),
        *_record(needs, max(_LONG_LOG, needs.result_height)),
        *_legends(width, needs),
    ]
    return {
        "board": Region(0, 0, width, board_height),
        **_pile(0, board_height, width, _fill(below, wishes, needs)),
    }


def _each_line(panel: Panel, lines: int) -> list[Wish]:
    return [(panel, line + 1) for line in range(lines)]


def _record(needs: Needs, lines: int) -> list[Wish]:
    """The log, or the result in its place."""
    return _each_line("result" if needs.shows_result else "log", lines)


def _stage_or_pips(needs: Needs, *heights: int) -> list[Wish]:
    if needs.is_painted:
        return [("stage", height) for height in heights]
    return [("dice", _PIPS_HEIGHT)] if max(heights, default=0) >= 2 * _PIPS_HEIGHT else []


def _stories(width: int, needs: Needs, picture: int) -> list[Wish]:
    """A stage with so many lines of picture above the board's longest story."""
    has_stage = needs.is_painted and not needs.shows_result
    story = needs.story_height(width) if needs.story_height and has_stage else 0
    return [("stage", lines + 1) for lines in range(3, story + picture)] if story else []


def _note(width: int, needs: Needs) -> Wish:
    cells = _SUMMARY_CELLS if needs.shows_result else _NOTE_CELLS
    return "note", max(2, ceil(cells / max(1, width - 1)))


def _legends(
    width: int,
    needs: Needs,
    poorest: LegendForm = LegendForm.SOME_EFFECTS,
    richest: LegendForm = LegendForm.LARGE_PICTURES,
) -> list[Wish]:
    """Some forms of the legend, which makes way for the result."""
    heights = {} if needs.shows_result else needs.legend_heights(max(1, width - 1))
    return [("legend", height) for form, height in heights.items() if poorest <= form <= richest]


def _grant(lines: int, wishes: Iterable[Wish]) -> Counter[Panel]:
    """Each wish in turn is granted whole, or not at all."""
    heights = Counter[Panel]()
    for panel, height in wishes:
        if 0 < height - heights[panel] <= lines - heights.total():
            heights[panel] = height
    return heights


def _fill(lines: int, wishes: Iterable[Wish], needs: Needs) -> Counter[Panel]:
    """The log takes what nothing else has wished for. Too little for a log goes to the result."""
    heights = _grant(lines, wishes)
    left = lines - heights.total()
    heights["result" if needs.shows_result and left < _FINE_LOG else "log"] += left
    return heights


def _pile(x: int, y: int, width: int, heights: Counter[Panel]) -> Plan:
    plan = Plan()
    for panel in (panel for panel in _STACK if heights[panel]):
        plan[panel] = Region(x, y, width, heights[panel])
        y += heights[panel]
    return plan
