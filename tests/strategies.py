"""Hypothesis strategies for boards, conventions and games."""

from contextlib import suppress
from functools import cache

from hypothesis import strategies as st

from goose_tui.engine import (
    EFFECTS,
    WAITS,
    Alter,
    Artwork,
    Effect,
    Game,
    Join,
    Jump,
    Leave,
    Opening,
    Player,
    PlayOn,
    RuleError,
    Rules,
    Square,
    Stop,
    Variant,
)
from goose_tui.storage.boards import load_variant
from goose_tui.table import SHAPES, Setup, Table

KINDS = ["goose", "bridge", "inn", "well", "bog", "bonus", "dice", ""]
SHIPPED = ["family", "dutch", "fair", "french", "italian", "pond", "royal", "spanish"]
WAIT_WORDS = [
    "1",
    "2",
    "9",
    "freed",
    "freed",
    "1-or-freed",
    "3-or-freed",
    "passed",
    "passed",
    "six",
]
ARTWORK = Artwork("hut", "mint", ("..r..\n.rrr.\nrrrrr\nnnynn\nnnynn\nnnynn",))


def dice(count):
    return st.tuples(*[st.integers(1, 6)] * count)


@st.composite
def squares(draw, at, finish):
    kind = draw(st.sampled_from(KINDS))
    targets = st.integers(0, finish)
    jumps = st.builds(Effect, targets.map(Jump), again=st.booleans())
    jumps |= targets.map(lambda to: Effect(Jump(to, by=to - at)))
    jumps |= st.builds(Effect, targets.map(Jump), st.sampled_from("13").map(WAITS.get))
    terms = st.sampled_from(WAIT_WORDS)
    waits = terms.map(lambda word: Effect(wait=WAITS[word]))
    others = st.sampled_from(["again", "back", "retreat", "none"]).map(EFFECTS.get)
    effect = draw(st.one_of(st.just(EFFECTS["repeat"]), others, jumps, waits))
    picture, story = draw(st.sampled_from([("", ""), ("", ""), (ARTWORK, f"{at}, 1492!")]))
    return Square(at, kind, kind.title() or "Spot", effect, picture, draw(st.integers(0, 3)), story)


@st.composite
def random_variants(draw, longest=30):
    """Well-formed boards of every shape. Not all of them can be finished."""
    finish = draw(st.integers(12, longest))
    count = draw(st.integers(1, 3))
    places = draw(st.sets(st.integers(1, finish - 1), max_size=finish // 2))
    faces = draw(st.sets(dice(count).map(lambda each: tuple(sorted(each))), max_size=2))
    return Variant(
        key="random",
        name="Random",
        finish=finish,
        dice=count,
        squares=tuple(draw(squares(at, finish)) for at in sorted(places)),
        openings=tuple(Opening(each, draw(st.integers(1, finish))) for each in sorted(faces)),
    )


@st.composite
def rules_for(draw, variants):
    """A board under any mix of conventions."""
    rules = Rules.of(draw(variants))
    for key, values in rules.choices.items():
        if draw(st.booleans()):
            rules = rules.changed(
                key, draw(st.sampled_from(WAIT_WORDS if "freed" in values else values))
            )
    return rules


@st.composite
def games(draw, variants, most_players=12, most_throws=60):
    """A game played from the start for a while, or to its end."""
    rules = draw(rules_for(variants))
    players = draw(st.integers(2, most_players))
    game = Game.new(rules, players, draw(st.integers(0, players - 1)))
    source = draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.integers(0, most_throws))):
        if not game.state.over:
            game = game.play([source.randint(1, 6) for _ in range(game.dice_due)])
    return game


@st.composite
def tables(draw, variants, most_events=120):
    """A table for stakes after a random mix of throws and changes, some of which it refused."""
    rules, source = draw(rules_for(variants)), draw(st.randoms(use_true_random=True))
    seats = tuple(Player(str(n)) for n in range(draw(st.integers(2, 12))))
    table = Table(Setup(rules, seats, seed=source.randrange(1000), stakes=True))
    unrest = draw(st.sampled_from([0.03, 0.1, 0.4]))
    for number in range(source.randint(0, most_events)):
        state, seat = table.game.state, source.randrange(len(table.setup.players))
        player = Player(str(100 + number), source.random() < 0.3, source.choice(SHAPES))
        if state.over or source.random() < unrest:
            requests = [Join(player), Leave(seat), Alter(seat, player), PlayOn(), Stop()]
            with suppress(RuleError):
                table.change(*source.choices(requests, [4, 4, 3, 6, 1]))
        elif source.random() < 0.1:
            table.throw_unattended()
        else:
            table.throw(state.turn, table.game.throw_count)
    return table


shipped_variants = st.sampled_from(SHIPPED).map(cache(load_variant))
all_variants = shipped_variants | random_variants()
