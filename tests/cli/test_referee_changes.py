"""`referee` with changes at the table and stakes."""

import json

import pytest


def lines(call, line):
    status, out, error = call(f"referee --json {line}")
    assert (status, error) == (0, "")
    return [json.loads(each) for each in out.splitlines()]


def test_a_join_and_a_leave_have_lines_of_their_own(call):
    _, joined, left = lines(call, "--players A,B --at 10,0 1+1 join:C LEAVE:b")
    assert joined == {
        "event": "join",
        "player": "C",
        "dice": [],
        "squares": [12, 0, 0],
        "waits": [0, 0, 0],
        "next": "B",
        "winner": None,
    }
    assert left == joined | {"event": "leave", "player": "B", "squares": [12, None, 0], "next": "C"}


def test_places_appear_from_playing_on_and_the_winner_stays(call):
    found = lines(call, "--players A,B --at 60,61 1+2 play-on 1+1")
    assert [(each.get("places"), each["winner"], each["next"]) for each in found] == [
        (None, "A", None),
        (["A"], "A", "B"),
        (["A", "B"], "A", None),
    ]
    assert (found[1]["event"], found[1]["player"]) == ("play-on", "A")


def test_counters_and_the_pot_appear_only_with_stakes(call):
    line = "--players A,B --at 16,60 1+2 1+2"
    found = [(each["counters"], each["pot"]) for each in lines(call, f"{line} --stakes")]
    assert found == [([10, 11], 3), ([10, 14], 0)]
    assert list(lines(call, line)[0]) == ["player", "dice", "squares", "waits", "next", "winner"]


def test_each_payment_and_change_is_explained(call):
    out = call("referee --stakes --players A,B --at 16,60 1+2 join:C 1+2 play-on")[1]
    for words in (
        "Each puts in 1: pot 2",
        "Pays a fine of 1: pot 3",
        "C joins",
        "A newcomer takes a new last seat",
        "B takes the pot of 4",
        "B is home, 1st.",
    ):
        assert words in out


def test_a_draw_says_that_the_pot_stays(call):
    out = call("referee --stakes --variant dutch --at 28,49 1+2 1+2")[1]
    assert "The pot of 4 stays for the next race" in out


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("join:a", "Each player needs their own"),
        ("join:", "name"),
        ("leave:Z", "Z"),
        ("leave:A", "Only two players"),
        ("play-on", "only after a win"),
        ("playon", 'Did you mean "play-on"'),
        ("1+2 join:C", "game is over"),
    ],
)
def test_a_refused_change_is_a_wrong_call(call, line, reason):
    status, out, error = call(f"referee --players A,B --at 60,1 {line}")
    assert (status, out) == (2, "")
    assert reason in error
