"""Where games come to on a board, and how long they last, by playing many at once."""

from collections import defaultdict
from dataclasses import replace
from typing import Final

import numpy as np

from goose_tui.engine import START, Effect, Pawn, Rules, Square, State, throw
from goose_tui.odds.batch import throw_all
from goose_tui.odds.moves import Mask, Moves, moves_for
from goose_tui.odds.result import Survey
from goose_tui.odds.work import Work

GAMES: Final = 5_000
LONGEST_GAME: Final = 2_000
"""A game is given up after this many throws."""


def survey(rules: Rules, players: int) -> Work[Survey]:
    """Play games from their beginning. The dice are the same every time."""
    moves = moves_for(rules, False)
    stories = yield from _stories(moves)
    dice = np.random.default_rng(0)
    pawns = moves.numbers([Pawn.new(rules)] * players)[:, np.newaxis].repeat(GAMES, axis=1)
    games = np.arange(GAMES)
    told = np.zeros((GAMES, rules.variant.finish + 1), np.bool)
    told[:, START] = True
    lengths: list[int] = []
    for length in range(1, LONGEST_GAME + 1):
        rolls = dice.integers(len(moves.dice), size=games.size)
        square = moves.square.take(moves.lands[pawns[0], rolls])
        taken = (moves.square.take(pawns[1:]) == square).any(axis=0)
        told[games] |= stories[pawns[0], rolls, taken.astype(np.intp)]
        pawns, _, won, drawn = throw_all(moves, pawns, rolls)
        told[games[won], -1] = True
        going_on = np.flatnonzero(~(won | drawn))
        lengths += [length] * (games.size - going_on.size)
        pawns, games = pawns.take(going_on, axis=1), games.take(going_on)
        if not games.size:
            break
        yield len(lengths) / GAMES
    return Survey(tuple(told.mean(axis=0).tolist()), tuple(lengths), games.size / GAMES)


def _stories(moves: Moves) -> Work[Mask]:
    """The squares that tell their stories: by mover, roll, and whether it lands on another pawn."""
    variant = moves.rules.variant
    squares = {at: Square(at, "", "", Effect()) for at in range(START + 1, variant.finish)}
    squares |= {each.at: each for each in variant.squares}
    rules = replace(moves.rules, variant=replace(variant, squares=tuple(squares.values())))
    stories = np.zeros((*moves.lands.shape, 2, variant.finish + 1), np.bool)
    for mover, pawn in enumerate(moves.pawns[: moves.movers]):
        count, rolls_of = rules.dice_at(pawn.square), defaultdict(list)
        for roll, dice in enumerate(moves.dice):
            rolls_of[tuple(sorted(dice[:count]))].append(roll)
        for dice, rolls in rolls_of.items():
            other = Pawn(int(moves.square[moves.lands[mover, rolls[0]]]))
            for taken, pawns in enumerate([(pawn,), (pawn, other)]):
                for step in throw(rules, State(pawns), dice):
                    if square := step.story_square:
                        stories[mover, rolls, taken, square.at] = True
        yield 0.0
    return stories
