"""A draft loses nothing, and leaves the board's own file alone."""

import shutil

import pytest

from goose_tui.storage.drafts import Draft
from goose_tui.storage.paths import drafts_folder, variants_folder
from goose_tui.storage.problems import FileError, notices_to
from tests.storage.support import written
from tests.storage.test_board_source import TOWN
from tests.support import ROOT


@pytest.fixture
def file():
    return written(variants_folder() / "town.toml", TOWN)


def tell(draft, story, field=None):
    draft.change(lambda source: source.with_square(2, story=story), field)


def stories():
    return sorted(draft.source.rules.squares[2].story for draft in Draft.all())


def test_only_a_change_makes_a_draft_and_the_boards_file_stays_as_it_is(file):
    draft = Draft.of_file(file)
    assert Draft.latest_of(file) is None
    tell(draft, "Once.")
    assert Draft.latest_of(file).source.text == draft.source.text
    assert (file.read_text(), list(variants_folder().iterdir())) == (TOWN, [file])
    draft.undo()
    assert list(drafts_folder().iterdir()) == []


def test_typing_is_undone_at_once_and_can_be_redone(file):
    draft = Draft.of_file(file)
    for story in ("O", "On", "One"):
        tell(draft, story, "story")
    draft.end_field()
    tell(draft, "Two", "story")
    assert (draft.undo(), stories()) == (True, ["One"])
    assert (draft.undo(), draft.undo(), stories()) == (True, False, [])
    assert (draft.redo(), stories()) == (True, ["One"])


def test_typing_that_ends_as_it_began_changes_nothing_even_in_an_older_format(file):
    draft = Draft.of_file(written(file, TOWN.replace("format = 2", "format = 1")))
    for story in (None, "S", "Soup."):
        draft.change(lambda source, story=story: source.with_square(25, story=story), "story")
    assert (draft.is_changed, draft.undo()) == (False, False)


def test_two_windows_on_one_draft_each_keep_their_own(file):
    tell(first := Draft.of_file(file), "Both.")
    second = Draft.latest_of(file)
    tell(first, "First.")
    tell(second, "Second.")
    assert stories() == ["First.", "Second."]
    second.discard()
    assert stories() == ["First."]


def test_a_change_outside_is_noticed_after_a_restart_too(file):
    tell(draft := Draft.of_file(file), "Once.")
    assert not draft.is_outdated
    written(file, TOWN + "# more\n")
    assert (draft.is_outdated, Draft.latest_of(file).is_outdated) == (True, True)


def test_a_failed_write_is_told_and_made_up_for(file):
    written(drafts_folder(), "a file in the way")
    tell(draft := Draft.of_file(file), "Once.")
    assert "The draft is not being saved: not a directory" in str(draft.save_error)
    drafts_folder().unlink()
    draft.change(lambda source: source.with_keys(name="City"))
    assert (draft.save_error, stories()) == (None, ["Once."])


def test_a_problem_on_a_square_opens_and_any_other_is_refused(file):
    draft = Draft.of_file(written(file, TOWN.replace('"repeat"', '"fly"')))
    assert [each.squares for each in draft.source.problems] == [(5, 9, 14)]
    with pytest.raises(FileError, match='line 5, die: The key "die" is unknown'):
        Draft.of_file(written(file, TOWN.replace("dice = 2", "die = 2")))


@pytest.mark.parametrize("content", ["", "{", "[]", '{"format": 2}', b"\xff"])
def test_a_damaged_draft_is_named_and_left(content):
    path, notices = written(drafts_folder() / "a.json", content), []
    with notices_to(notices.append):
        assert list(Draft.all()) == []
    assert (str(path) in str(notices[0]), path.exists()) == (True, True)


def test_a_draft_of_format_1_opens():
    drafts_folder().mkdir(parents=True)
    shutil.copy(ROOT / "tests/fixtures/draft-1.json", drafts_folder())
    (draft,) = Draft.all()
    assert (draft.file, draft.source.rules.squares[3].name) == (None, "Bakery")
