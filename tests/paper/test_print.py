"""`goose-tui print`."""

import re
from html.parser import HTMLParser
from itertools import combinations
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings

from goose_tui import Rules, Variant
from goose_tui.art.library import gallery_names
from goose_tui.engine import Square
from goose_tui.i18n.messages import ENGLISH
from goose_tui.paper.pages import board_alone, whole_page
from goose_tui.paper.ribbon import HEIGHT, WIDTH, Ribbon
from goose_tui.storage.boards import load_variant
from tests.i18n.pseudo import BOARD, PSEUDO, untouched
from tests.storage.support import ROME, written
from tests.strategies import random_variants, rules_for
from tests.support import NOTHING, rules_of

SVG = "{http://www.w3.org/2000/svg}"


class Page(HTMLParser):
    """A page's words, its tags and its links."""

    def __init__(self, source):
        super().__init__()
        self.texts, self.tags, self.links, self.ids = [], set(), set(), set()
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links |= {value for name, value in attributes if name in ("href", "src")}
        self.ids |= {f"#{value}" for name, value in attributes if name == "id"}

    def handle_data(self, data):
        if self.lasttag != "style":
            self.texts.append(data)

    @property
    def words(self):
        return " ".join(" ".join(self.texts).split())


@pytest.mark.parametrize("finish", [12, 13, 36, 63, 77, 120])
def test_every_square_is_on_the_sheet_apart_from_the_others_with_room_for_a_coin(finish):
    ribbon = Ribbon.of(finish)
    cells = [ribbon.cell(at) for at in range(finish)]
    points = [point for cell in cells for point in cell.outline]
    assert all(-0.01 < p.real < WIDTH + 0.01 and -0.01 < p.imag < HEIGHT + 0.01 for p in points)
    assert min(abs(a.middle - b.middle) for a, b in combinations(cells, 2)) > 16.25  # a euro cent
    middle, width = ribbon.emblem_area()
    assert min(abs(point - middle) for point in points) > 0.49 * width > 10


@settings(max_examples=5)
@given(rules_for(random_variants(longest=120)))
def test_any_board_is_an_svg_file_with_every_number_and_name(rules):
    root = ElementTree.fromstring(board_alone(rules, ENGLISH))
    texts = {each.text.rstrip(".") for each in root.iter(f"{SVG}text")}
    assert texts >= {square.name for square in rules.variant.squares}
    assert texts >= set(map(str, range(1, rules.variant.finish + 1)))


def test_the_page_has_the_board_the_rules_the_stories_and_pawns_and_needs_no_other_file(
    call, tmp_path
):
    status, said, _ = call(
        "print --rule collision=share --stakes --variant", ROME, tmp_path / "a.HTML"
    )
    source = (tmp_path / "a.HTML").read_text(encoding="utf-8")
    page = Page(source)
    assert (status, "Rome in a Day is in" in said) == (0, True)
    assert re.search("<svg .*The squares.*The stories.*Pawns", source, re.S)
    assert all(square.story in page.words for square in load_variant(ROME).squares)
    assert all(
        each in page.words for each in ("Landing on a pawn (a house rule)", "Stakes", "back 3")
    )
    assert page.links <= page.ids
    assert sum("pawn-" in link for link in page.links) == 16
    assert "url(" not in source


@pytest.mark.parametrize(
    "words", ["<script>alert(1)</script>", '"><img src=x> & {{ 7*7 }}', "a\uffff"]
)
def test_a_boards_words_stay_text(tmp_path, words):
    texts = "\n".join(f"{key} = '{words}'" for key in ("name", "about", "home"))
    square = "\n".join(f"{key} = '{words}'" for key in ("kind", "name", "story"))
    source = (
        f"format = 1\nfinish = 12\ndice = 1\n{texts}\n[[picture]]\nname = '{words}'\nsizes = 'r'\n"
        f"[[square]]\nat = 5\neffect = 'wait'\nturns = 1\n{square}"
    )
    rules, shown = (
        rules_of(written(tmp_path / "odd.toml", source)),
        words.replace("\uffff", "\ufffd"),
    )
    page = Page(whole_page(rules, False, ENGLISH))
    assert not page.tags & {"script", "img"}
    assert page.words.count(shown) >= 6
    assert ElementTree.fromstring(board_alone(rules, ENGLISH)).find(f"{SVG}title").text == shown


def test_a_crowd_of_stories_has_a_picture_on_the_sheet_that_no_square_has():
    squares = tuple(Square(n, "year", str(n), NOTHING, gallery_names()[-n]) for n in range(1, 15))
    page = Page(whole_page(Rules.of(Variant("own", "Own", 20, 1, squares=squares)), False, ENGLISH))
    assert "Year (1, 2," in page.words
    assert page.links <= page.ids


@pytest.mark.parametrize("finish", [12, 24, 63, 120])
def test_a_board_with_no_special_squares_has_only_small_numbers_in_their_corners(finish):
    rules, ribbon = Rules.of(Variant("own", "Own", finish, 1)), Ribbon.of(finish)
    squares = ElementTree.fromstring(board_alone(rules, ENGLISH)).findall("*[@class='square']")
    for at, square in zip(range(1, finish), squares, strict=True):
        (number,) = square
        x, y, _ = map(float, re.findall(r"-?[\d.]+", square.get("transform")))
        assert number.text.rstrip(".") == str(at)
        assert float(number.get("font-size")) < ribbon.coin / 5
        assert abs(complex(x, y) - ribbon.cell(at).outline[0]) < 0.01


def test_a_board_to_draw_on_still_marks_the_squares_of_one_die():
    rules = Rules.of(Variant("own", "Own", 24, 2), {"one-die": 21})
    root = ElementTree.fromstring(board_alone(rules, ENGLISH))
    assert [each[0].text for each in root.findall("*/*[@href='#die-1']/..")] == ["21", "22", "23"]


def test_only_a_board_with_no_special_squares_has_lines_to_write_on():
    blank = Variant("own", "Own", 24, 1)
    other = Variant("own", "Own", 24, 1, squares=(Square(5, "tree", "Tree", NOTHING),))
    assert "Your own squares" in Page(whole_page(Rules.of(blank), False, ENGLISH)).words
    assert "Your own squares" not in Page(whole_page(Rules.of(other), False, ENGLISH)).words


def test_the_page_is_all_in_its_readers_language(tmp_path):
    rules = rules_of(written(tmp_path / "холм.toml", BOARD))
    assert untouched(Page(whole_page(rules, True, PSEUDO)).words) == []


def test_a_file_is_replaced_only_when_that_is_asked_for(call, tmp_path):
    path = written(tmp_path / "board.svg", "mine")
    status, _, error = call("print", path)
    assert (status, "--force" in error, path.read_text()) == (2, True, "mine")
    assert call("print --force", path)[0] == 0
    assert ElementTree.parse(path).getroot().get("width") == "190mm"


@pytest.mark.parametrize(
    ("name", "flags", "message"),
    [
        ("rome.toml", "--force", "print board.html --variant rome.toml"),
        ("board.pdf", "", "must end in .html or .svg"),
        ("nowhere/board.html", "", "There is no folder nowhere"),
        ("folder.html", "--force", "is a folder"),
        ("x" * 300 + ".html", "", "file name too long"),
        ("board.html", "--rule overshoot=stay", "could never finish"),
    ],
)
def test_a_wrong_call_says_why_and_writes_nothing(
    call, tmp_path, monkeypatch, name, flags, message
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "folder.html").mkdir()
    status, _, error = call(f"print {flags}", name)
    assert (status, message in error) == (2, True)
    assert [path.name for path in tmp_path.rglob("*")] == ["folder.html"]
