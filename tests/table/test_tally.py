from goose_tui.table import Score, Tally
from tests.support import go_on, member_at, table_of

THREE = "Ann,Bob,Cy"


def lines(tally):
    return [(score.name, score.places, score.counters) for score in tally.ranking]


def test_wins_places_and_counters_go_on_from_game_to_game():
    first = table_of("1+2 play-on 1+1 stop", THREE, at=[60, 61, 1], stakes=True)
    second = table_of("1+1 1+2 play-on 1+1", "Cy,bob", at=[59, 60], stakes=True, tally=first.tally)
    assert second.tally.games == 2
    assert lines(second.tally) == [("bob", (1, 1), 12), ("Ann", (1,), 14), ("Cy", (0, 1), 10)]


def test_a_line_follows_a_change_of_name():
    first = table_of("1+2", at=[60, 1])
    second = table_of("rename:Ann:Anna 1+2", at=[60, 1], tally=first.tally)
    assert lines(second.tally) == [("Anna", (2,), 12), ("Bob", (), 12)]


def test_the_pot_of_a_draw_goes_to_the_next_winner():
    draw = table_of("1+2 1+2", variant="dutch", at=[28, 49], stakes=True)
    won = table_of("1+2", at=[60, 1], stakes=True, tally=draw.tally)
    assert (lines(won.tally), won.tally.pot) == ([("Ann", (1,), 15), ("Bob", (), 9)], 0)


def test_a_player_may_go_into_debt():
    poor = Tally(1, (Score(1, "Ann", 1, (), 0), Score(2, "Bob", 1, (1,), 24)), 0)
    table = table_of("2+4", stakes=True, tally=poor)
    assert table.timeline.beats[-1].purse == ((-2, 23), 3)


def test_a_race_that_is_given_up_counts_for_nothing():
    assert table_of("2+4", stakes=True).tally == Tally()


def test_a_game_without_stakes_leaves_the_counters_alone():
    first = table_of("1+2", at=[60, 1], stakes=True)
    second = table_of("1+2", at=[60, 1], tally=first.tally)
    assert [score.counters for score in second.tally.ranking] == [13, 11]


def test_an_undo_keeps_the_changes_since_but_not_the_playing_on():
    table = table_of("1+2 play-on join:Cy", at=[60, 1], own_dice=True)
    assert table.undo()
    assert (table.setup.names, table.game.state.squares) == (("Ann", "Bob", "Cy"), (60, 1, 0))
    assert (table.game.state.winner, go_on(table, "1+1").tally.games) == (None, 0)


def test_an_undo_after_a_stop_lets_the_throw_be_typed_again():
    table = table_of("1+2 play-on 1+1 stop", at=[60, 1], own_dice=True)
    assert table.undo()
    assert (table.game.state.turn, table.game.state.squares) == (1, (63, 1))


def test_a_name_that_is_mended_to_an_earlier_players_has_their_line_and_counters():
    first = table_of("1+2", "Cy,Bob", at=[60, 1], stakes=True)
    second = table_of("join:Cyy", at=[60, 1], stakes=True, tally=first.tally)
    member = member_at(second)
    member.seating.rename(member.room.players[2], "Cy")
    go_on(second, "1+2")
    assert lines(second.tally) == [("Ann", (1,), 14), ("Cy", (1,), 12), ("Bob", (), 10)]


def test_the_tally_forgets_nobody_however_many_come_and_go():
    tally = table_of("1+2", "First,Bob", at=[60, 1]).tally
    for number in range(100):
        tally = table_of("1+2", f"Ann,{number}", at=[60, 1], tally=tally).tally
    assert len(tally.scores) == 103
    assert lines(tally)[:2] == [("Ann", (100,), 12), ("First", (1,), 12)]
    assert tally.score_named("99", ())
