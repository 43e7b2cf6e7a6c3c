"""Changes at the table, results, stakes and the tally, in words."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from goose_tui.engine import START, Game, State, Throw, steps
from goose_tui.i18n.messages import SEMICOLON, Text, Words, _, listed, ngettext, series
from goose_tui.narration.seats import PAWN_NAMES
from goose_tui.table import Beat, Payment, PaymentReason, Purse, Score, Setup, Tally

PLACES: Final = dict(enumerate((
    _("1st"), _("2nd"), _("3rd"), _("4th"), _("5th"), _("6th"),
    _("7th"), _("8th"), _("9th"), _("10th"), _("11th"), _("12th"),
), start=1))  # fmt: skip
WHY_PAID: Final = {
    PaymentReason.ENTRY: _("Each player puts 1 into the pot on entering a race."),
    PaymentReason.FINE: _("A square's fine is paid when its effect applies."),
    PaymentReason.COLLISION: _("A pawn that is swapped away or sent back pays 1."),
    PaymentReason.PRIZE: _("The winner takes the pot."),
}


def place_of(state: State, seat: int) -> Words:
    """`2nd`, for a seat that is home."""
    return PLACES[state.home.index(seat) + 1]


def changed(beat: Beat) -> Text:
    """A change at the table as a line of the log."""
    name = beat.setup.names[beat.step.seat]
    match beat.step:
        case steps.Joined():
            return _("{name} joins", name=name)
        case steps.Left():
            return _("{name} leaves", name=name)
        case steps.PlayedOn():
            return _("Playing on for places")
        case steps.Stopped():
            return _("The table stops here")
    return series(SEMICOLON, _alterations(beat.setup_before, beat.setup, beat.step.seat))


def _alterations(before: Setup, after: Setup, seat: int) -> Iterator[Words]:
    old, new = before.players[seat], after.players[seat]
    if old.name != new.name:
        yield _("{old} is now called {name}", old=old.name, name=new.name)
    if new.bot and not old.bot:
        yield _("A bot plays for {name}", name=new.name)
    if old.bot and not new.bot:
        yield _("{name} takes over from the bot", name=new.name)
    for other in sorted(range(len(after.players)), key=lambda each: each != seat):
        if (shape := after.looks[other].shape) != before.looks[other].shape:
            yield _("{name} takes the {pawn}", name=after.names[other], pawn=PAWN_NAMES[shape])


def why_changed(beat: Beat) -> Words:
    """The rule behind a change at the table."""
    match step := beat.step:
        case steps.Joined():
            return _("A newcomer takes a new last seat, on the start, and has not thrown yet.")
        case steps.Left() if step.seat in step.state.home:
            return _("A player who is home keeps their place when they leave.")
        case steps.Left():
            return _("A leaver's pawn goes off the board, and their seat is skipped.")
        case steps.PlayedOn():
            return _("The others race for places, down to the last pawn. The win stands.")
        case steps.Stopped():
            return _("A table may stop playing on at any time. Pawns not home get no place.")
    return _("Another name, pawn or bot changes nothing in the race.")


def paid(setup: Setup, payment: Payment, purse: Purse) -> Words:
    """A payment as a line of the log."""
    names, (reason, seats, amount) = listed(setup.names[seat] for seat in payment.seats), payment
    if reason is PaymentReason.PRIZE:
        return _("{name} takes the pot of {pot}", name=names, pot=-amount)
    if reason is PaymentReason.FINE:
        return _("Pays a fine of {fine}: pot {pot}", fine=amount, pot=purse.pot)
    if reason is PaymentReason.ENTRY and len(seats) > 1 and (left := purse.pot - len(seats)):
        return _("Each adds 1 to the {left} left over: pot {pot}", left=left, pot=purse.pot)
    if reason is PaymentReason.ENTRY and len(seats) > 1:
        return _("Each puts in 1: pot {pot}", pot=purse.pot)
    if reason is PaymentReason.ENTRY:
        return _("Puts in 1: pot {pot}", pot=purse.pot)
    return ngettext(
        "{names} pays 1: pot {pot}",
        "{names} pay 1 each: pot {pot}",
        len(seats),
        names=names,
        pot=purse.pot,
    )


def pot_stays(pot: int) -> Words:
    return _("The pot of {pot} stays for the next race", pot=pot)


def counters(setup: Setup, purse: Purse) -> Words:
    """What everyone has, and the pot."""
    each = (series(" ", pair) for pair in zip(setup.names, purse.counters, strict=True))
    return _("Counters: {players}. In the pot: {pot}.", players=listed(each), pot=purse.pot)


def podium(setup: Setup, state: State) -> Text:
    """`1st Ann, 2nd Bob`."""
    places = (series(" ", [place_of(state, seat), setup.names[seat]]) for seat in state.home)
    return series(", ", places)


def tally_title(tally: Tally) -> Words:
    if not tally.games:
        return _("The tally: no result yet")
    return ngettext("The tally after {count} game", "The tally after {count} games", tally.games)


def tally_sentences(tally: Tally) -> Iterator[Text]:
    """The tally as lines of text, the leader first."""
    yield _("{title}.", title=tally_title(tally))
    for score in tally.ranking:
        yield _("{name}: {facts}.", name=score.name, facts=series(", ", _facts(tally, score)))
    if tally.pot:
        yield _("In the pot: {pot}.", pot=tally.pot)


def _facts(tally: Tally, score: Score) -> Iterator[Text]:
    yield ngettext("{count} win", "{count} wins", score.wins)
    for place, times in enumerate(score.places[1:], start=2):
        if times:
            yield ngettext("{place} once", "{place} {count} times", times, place=PLACES[place])
    if 0 < score.games < tally.games:
        yield ngettext("{count} game played", "{count} games played", score.games)
    if tally.pot is not None:
        yield ngettext("{count} counter", "{count} counters", score.counters)


def verdict(setup: Setup, state: State) -> Words:
    """Who won a game that is over."""
    if state.winner is None:
        return _("A draw")
    return _("{name} wins", name=setup.names[state.winner])


def summary(end: Beat, game: Game) -> Iterator[Words]:
    """How the race went up to a step at which it is over, most telling first."""
    setup, state = end.setup, end.step.state
    events = [each for each in game.events if not each.before.is_decided]
    race, names = [each for each in events if isinstance(each, Throw) and each.in_race], setup.names
    if state.places:
        yield _("Home: {places}.", places=podium(setup, state))
    if state.winner is None:
        yield ngettext(
            "After {count} throw every player is held, with nobody left to free them.",
            "After {count} throws every player is held, with nobody left to free them.",
            len(race),
        )
    else:
        yield ngettext("The race took {count} throw.", "The race took {count} throws.", len(race))
    if race and _gain(best := max(race, key=_gain)) > 0:
        name, (origin, to) = names[best.seat], _ends(best)
        if origin == START:
            yield _("Best leap: {name}, from the start to {to}.", name=name, to=to)
        else:
            yield _("Best leap: {name}, from {origin} to {to}.", name=name, origin=origin, to=to)
    if race and _gain(worst := min(race, key=_gain)) < 0:
        name, (origin, to) = names[worst.seat], _ends(worst)
        if to == START:
            yield _("Worst fall: {name}, from {origin} to the start.", name=name, origin=origin)
        else:
            yield _("Worst fall: {name}, from {origin} to {to}.", name=name, origin=origin, to=to)
    idle = (steps.Missed, steps.PassedOver, steps.NoSix)
    missed = Counter(s.seat for event in events for s in event.steps if isinstance(s, idle))
    for seat, turns in missed.most_common(1):
        yield ngettext(
            "Most patient: {name}, {count} missed turn.",
            "Most patient: {name}, {count} missed turns.",
            turns,
            name=names[seat],
        )


def _ends(throw: Throw) -> tuple[int, int]:
    return throw.before.squares[throw.seat], throw.after.squares[throw.seat]


def _gain(throw: Throw) -> int:
    origin, to = _ends(throw)
    return to - origin
