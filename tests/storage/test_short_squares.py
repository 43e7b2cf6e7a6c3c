"""A square needs neither an effect nor a kind."""

import pytest

from goose_tui import Game, Rules, load_variant, steps
from goose_tui.art.library import picture_of
from goose_tui.engine import CHOICES, Effect
from goose_tui.i18n.messages import ENGLISH
from goose_tui.narration.sheet import sheet_lines
from goose_tui.storage.games import open_game
from goose_tui.storage.problems import FileError
from tests.storage.support import new_table, play, written

HEAD = 'format = 2\nname = "Town"\nfinish = 20\ndice = 1\n'
SQUARES = """
square = [
    {at = 2, name = "The old church", story = "Bells."},
    {at = 3, story = "Who knows?"},
    {at = 4, name = "Inn", effect = "wait", turns = 2},
    {at = 6, name = "Bus", effect = "jump", to = 9},
    {at = 18, name = "Goose", effect = "repeat"},
]
"""


@pytest.fixture
def town(tmp_path):
    return written(tmp_path / "town.toml", HEAD + SQUARES)


def test_it_tells_its_story_and_makes_no_convention(town):
    rules = Rules.of(load_variant(town))
    assert (rules.squares[2].effect, rules.squares[3].name) == (Effect(), "Surprise")
    assert rules.choices.keys() == CHOICES.keys()
    assert [picture_of(rules.squares[at]) for at in (2, 3, 6)] == ["church", "book", "bus"]


def test_it_is_never_a_goose(town):
    game = Game.new(Rules.of(load_variant(town), {"collision": "share"}), 2)
    for face in (5, 1, 5, 1, 6, 1, 6):  # from 16, and back from home
        game = game.play([face])
    assert isinstance(game.throws[-1].steps[-1], steps.Ignored)
    assert game.state.squares[0] == 18


def test_it_is_listed_under_its_name_however_many_there_are(tmp_path):
    squares = "".join(f'[[square]]\nat = {at}\nname = "Shop {at}"\n' for at in range(1, 16))
    board = load_variant(written(tmp_path / "shops.toml", HEAD + squares))
    sheet = "\n".join(sheet_lines(Rules.of(board), ENGLISH))
    assert all(f"Shop {at} ({at}):" in sheet for at in range(1, 16))


def test_a_saved_game_keeps_it(town):
    table, path = new_table(town)
    play(table).close()
    assert open_game(path).game == table.game


@pytest.mark.parametrize("name", ["bakery.png", "photos/Bakery.JPEG"])
def test_a_picture_in_another_file_points_to_the_workshop(tmp_path, name):
    path = written(tmp_path / "town.toml", f'{HEAD}[[square]]\nat = 2\npicture = "{name}"')
    with pytest.raises(FileError, match=r"never reads another file.*goose-tui edit"):
        load_variant(path)
