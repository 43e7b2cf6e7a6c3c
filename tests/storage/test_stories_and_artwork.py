"""A board's stories, its own pictures and its jumps by a distance."""

import pytest

from goose_tui import GooseError, Rules, load_variant
from goose_tui.art.library import gallery
from goose_tui.engine import Artwork
from goose_tui.storage.models import StoredSetup, setup_fields
from goose_tui.table import Setup
from tests.storage.support import ROME, written

HEAD = 'format = 1\nname = "Mine"\nfinish = 20\ndice = 1\n'
SQUARE = '[[square]]\nat = 5\nkind = "hut"\n'


def loaded(tmp_path, text):
    return load_variant(written(tmp_path / "mine.toml", HEAD + text))


def picture(sizes, name="hut"):
    return f'[[picture]]\nname = "{name}"\nsizes = {sizes}\n'


def test_one_jump_by_a_distance_serves_several_squares_and_is_saved_as_one():
    rules = Rules.of(load_variant(ROME))
    assert [rules.squares[at].effect.move.to for at in (9, 18, 27)] == [6, 15, 24]
    stored = setup_fields(Setup(rules))
    assert [each["at"] for each in stored["board"]["square"] if "by" in each] == [[9, 18, 27]]
    assert StoredSetup(**stored).read_rules() == rules


def test_a_story_may_run_over_several_lines(tmp_path):
    board = loaded(tmp_path, SQUARE + 'effect = "none"\nstory = """\n  Once\n\tupon a time.\n"""')
    assert board.squares[0].story == "Once upon a time."


def test_a_square_takes_the_picture_of_its_kind_and_an_own_one_goes_before_the_gallerys(tmp_path):
    squares = SQUARE + 'effect = "none"\n[[square]]\nat = 6\nkind = "x"\neffect = "none"\n'
    board = loaded(tmp_path, picture('"rR"') + picture('"o"', "Fox") + squares + 'picture = "FOX"')
    assert board.squares[0].picture == Artwork("hut", "meadow", ("rR",))
    assert board.squares[1].picture == Artwork("fox", "meadow", ("o",))


@pytest.mark.parametrize("size", [(19, 17), (11, 9), (19, 1), (1, 17), (4, 4), (1, 1)])
def test_a_picture_of_any_size_has_one_for_the_smallest_square(size):
    width, height = size
    sizes = gallery(Artwork("", "mint", ("\n".join(["r" * width] * height),))).sizes
    assert sizes[0].rows[0][0] == "r"
    assert max(sizes[0].width, sizes[0].height) <= 5
    assert (sizes[-1].width, sizes[-1].height) == size


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SQUARE + 'effect = "jump"\nby = -6', "line 9, .*From square 5 this leads to -1"),
        (SQUARE + 'effect = "jump"\nby = 16', "leads to 21, off the board"),
        (SQUARE + 'effect = "jump"\nby = 0', 'write effect = "none"'),
        (SQUARE + 'effect = "jump"\nby = 2\nto = 7', "both to and by"),
        (SQUARE + 'effect = "back"\nby = -3', 'with effect = "back". .* by = -3 to go back'),
        (SQUARE + 'effect = "back 3"', "not a choice here. Choose from repeat, .* by = -3"),
        (SQUARE + 'effect = "jump"\nto = -3', "by = -3 to go back"),
        (SQUARE + 'effect = "back three"', "not a choice here. Choose from repeat"),
        (SQUARE + 'story = "He said "Well, no" to it"', "write each quotation mark"),
        (SQUARE + 'story = "x" effect = "none"', "give each key once"),
        (SQUARE + 'story = "He said "no" twice."', "write each quotation mark"),
        (SQUARE.replace("5", "20") + 'effect = "none"', "home ="),
        (SQUARE + f'effect = "none"\nstory = "{"x" * 201}"', "200 characters at most, not 201"),
        (SQUARE + 'effect = "none"\nstory = "\\u001b[2J"', "control character"),
        (picture('"r"') + SQUARE + 'effect = "none"\npicture = "hutt"', 'Did you mean "hut"'),
        (SQUARE + 'effect = "none"\npicture = "castel"', 'Did you mean "castle"'),
        (picture('"rx"'), 'line 7, .*"x" in the row "rx" is no colour'),
        (picture('"rr r"'), 'The row "r" is 1 wide, and the first row is 2'),
        (picture(f'"{"r" * 20}"'), "within 19 by 17"),
        (picture('"..."'), "grid is empty"),
        (picture("[5]"), "not a grid"),
        (picture("[]"), "from 1 to 6"),
        (picture(["r"] * 7), "from 1 to 6"),
        (picture('"r"') + 'ground = "medow"', 'Did you mean "meadow"'),
        (picture('"r"') * 2, "given twice"),
        ("".join(picture('"r"', n) for n in range(41)), "more than 40 pictures"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, message):
    with pytest.raises(GooseError, match=message) as caught:
        loaded(tmp_path, text)
    assert len(caught.value.problems) == 1
