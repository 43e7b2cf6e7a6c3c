"""What lies ahead of a pawn, found by letting the engine play each throw."""

from collections.abc import Iterator
from dataclasses import replace

from goose_tui.engine import START, Dice, Game, State, steps
from goose_tui.i18n.messages import Text, _, series
from goose_tui.narration.log import happened
from goose_tui.narration.squares import faces
from goose_tui.table import Beat, Setup, Timeline

_TURN_PASSES = (steps.Missed, steps.PassedOver)
_BY_FACES = (steps.Opened, steps.Bonus, steps.ThrewSix)  # which the total alone does not decide


def lies_ahead(setup: Setup, state: State, seat: int) -> Iterator[Text]:
    """Each throw that would do more than move a pawn that is racing, if the others stayed put."""
    name, pawn = setup.names[seat], state.pawns[seat]
    pawn = pawn if pawn.may_throw else replace(pawn, wait=0)
    ready = replace(state.with_pawn(seat, pawn), turn=seat, contest=None)
    game = Game(setup.rules, steps.Began(seat, ready))
    played = {dice: _beats(setup, game, dice) for dice in setup.rules.throws_at(pawn.square)}
    split = {sum(dice) for dice, beats in played.items() if _is_by_faces(beats)}
    in_order = sorted(played, key=lambda dice: (sum(dice), not _is_by_faces(played[dice])))
    outcomes = dict.fromkeys(_outcome(dice, played[dice], split) for dice in in_order)
    if pawn.square == START:
        yield _("{name} is at the start.", name=name)
    else:
        yield _("{name} is on {at}.", name=name, at=pawn.square)
    yield from filter(None, outcomes)
    if "" in outcomes:
        yield (
            _("Any other throw ends on a plain square.")
            if len(outcomes) > 1
            else _("Every throw ends on a plain square.")
        )


def _beats(setup: Setup, game: Game, dice: Dice) -> list[Beat]:
    beats = Timeline.of(setup, game.play(dice)).beats[1:]
    return [beat for beat in beats if not isinstance(beat.step, _TURN_PASSES)]


def _is_by_faces(beats: list[Beat]) -> bool:
    return any(isinstance(beat.step, _BY_FACES) for beat in beats)


def _outcome(dice: Dice, beats: list[Beat], split: set[int]) -> Text:
    """`split` has the totals of which some throws are told by their faces."""
    if len(beats) == 1 and isinstance(beats[0].step, steps.Moved):
        return ""
    if isinstance(beats[0].step, steps.NoSix):
        return _("Without a six: no move")
    effects = series(". ", map(happened, beats))
    if _is_by_faces(beats):
        return _("With {dice}: {effects}", dice=faces(dice), effects=effects)
    if sum(dice) in split:
        return _("With any other {total}: {effects}", total=sum(dice), effects=effects)
    return _("With {dice}: {effects}", dice=sum(dice), effects=effects)
