"""Changes at the table. Like a throw, each is a pure function from a state to steps."""

from dataclasses import dataclass, replace
from typing import assert_never

from goose_tui.engine import steps
from goose_tui.engine.errors import RuleError
from goose_tui.engine.rules import Rules
from goose_tui.engine.state import PLAYERS, Pawn, State
from goose_tui.engine.turn import pass_turn, withdraw
from goose_tui.i18n.messages import _


@dataclass(frozen=True, slots=True)
class Player:
    """A person or a bot. A game's record has them, but they make no difference to the race."""

    name: str
    bot: bool = False
    pawn: str = ""
    """The shape of their pawn. If there is none, a `Setup` gives them one."""
    id: int = 0
    """It stays theirs all evening, whatever their name or seat. For 0, a `Setup` gives them one."""


@dataclass(frozen=True, slots=True)
class Join:
    """A newcomer takes a new last seat."""

    player: Player


@dataclass(frozen=True, slots=True)
class Leave:
    """A player leaves for the rest of the game."""

    seat: int


@dataclass(frozen=True, slots=True)
class Alter:
    """A seat gets another name or pawn, or is handed to a bot or back."""

    seat: int
    player: Player


@dataclass(frozen=True, slots=True)
class PlayOn:
    """After a win, the others race for places."""


@dataclass(frozen=True, slots=True)
class Stop:
    """The table has had enough of playing on."""


Request = Join | Leave | Alter | PlayOn | Stop


def change(rules: Rules, state: State, request: Request) -> tuple[steps.Step, ...]:
    """The steps that follow from a change, or a `RuleError` that says why it cannot be made."""
    match request:
        case Join():
            return _join(rules, state)
        case Leave(seat):
            return _leave(rules, state, seat)
        case Alter(seat):
            _check_seated(state, seat)
            return (steps.Altered(seat, state),)
        case PlayOn():
            return _play_on(rules, state)
        case Stop():
            if not state.is_playing_on:
                raise RuleError(_("The table is not playing on, so there is nothing to stop."))
            return (steps.Stopped(state.places[0], state.with_turn(None)),)
        case unknown:
            assert_never(unknown)


def may_play_on(state: State) -> bool:
    """Whether the game has just been won, and someone is left to race for a place."""
    return state.winner is not None and not state.places and bool(state.racing)


def _join(rules: Rules, state: State) -> tuple[steps.Step, ...]:
    seat, contest = len(state.pawns), state.contest
    if state.over:
        raise RuleError(_("The game is over, so nobody can join it."))
    if seat == PLAYERS[-1]:
        raise RuleError(_("One game has at most 12 seats, counting those of players who left."))
    if contest and contest.seats == state.seated:  # but not a round among those who tied
        contest = replace(contest, seats=(*contest.seats, seat))
    pawns = (*state.pawns, Pawn.new(rules))
    return (steps.Joined(seat, replace(state, pawns=pawns, contest=contest)),)


def _leave(rules: Rules, state: State, seat: int) -> tuple[steps.Step, ...]:
    _check_seated(state, seat)
    if len(state.seated) == PLAYERS[0]:
        raise RuleError(
            _("Only two players are left, so neither can leave. Hand the seat to a bot instead.")
        )
    step = steps.Left(seat, state.with_pawn(seat, replace(state.pawns[seat], wait=0, left=True)))
    if state.contest:
        return withdraw(step, state.contest)
    return pass_turn(rules, [step], seat) if seat == state.turn else (step,)


def _play_on(rules: Rules, state: State) -> tuple[steps.Step, ...]:
    if state.winner is None:
        raise RuleError(_("A table can play on only after a win."))
    if state.places:
        raise RuleError(_("The table has played on already."))
    if not state.racing:
        raise RuleError(_("Nobody is left to race for a place."))
    step = steps.PlayedOn(state.winner, replace(state, turn=state.winner, places=state.home))
    return pass_turn(rules, [step], state.winner)


def _check_seated(state: State, seat: int) -> None:
    if seat not in state.seated:
        raise RuleError(_("That player is not at the table."))
