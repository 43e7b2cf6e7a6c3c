import pytest

from goose_tui.table import (
    Player,
    PlayerNameError,
    checked_name,
    checked_players,
    entered_name,
    free_name,
    with_bots,
)


@pytest.mark.parametrize(
    "name", ["[/", "[/bold]", "Bob\\", "$x", "{0}", "Zoë", "李雷", "می\u200cنا"]
)
def test_any_printable_name_is_kept_as_typed(name):
    assert checked_name(f" {name} ") == name


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("\x1b[31mAnn", "control character"),
        ("Ann\n", "control character"),
        ("\u202eAnn", "control character"),
        ("\x9bAnn", "control character"),
        ("", "empty"),
        ("\u3164", "empty"),
        ("  \u200d", "empty"),
        ("x" * 25, "too long"),
        ("ZOE\u0308", "twice"),
    ],
)
def test_a_bad_name_is_refused_with_the_reason(name, reason):
    with pytest.raises(PlayerNameError, match=reason) as refusal:
        checked_players([Player("Zoë"), Player(name)])
    assert str(refusal.value).isprintable()


def test_bots_avoid_the_names_of_people():
    assert with_bots([Player("gander")], 1)[1] == Player("Puddle", bot=True)


@pytest.mark.parametrize("twin", ["Ann B\u200d", "A\u200cnn B", "ann\u00a0B", "Ann  B\ufe0f"])
def test_a_name_that_looks_like_another_is_refused_when_entered_and_opens_when_stored(twin):
    with pytest.raises(PlayerNameError, match="twice"):
        entered_name(twin, ["Ann B"])
    assert free_name(["Ann B"], [twin]) == "Player 2"
    assert checked_players([Player("Ann B"), Player(twin)])[1].name == twin


def test_any_space_in_an_entered_name_is_a_space():
    assert entered_name("\u3000a\u00a0b\u3000c\u200cd") == "a b c\u200cd"
