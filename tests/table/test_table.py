from collections import Counter

from goose_tui.table import SaveError, Table, Timeline
from tests.support import go_on, table_of


class Journal:
    def __init__(self):
        self.throws, self.broken = None, False

    def record(self, timeline, next_players):
        if self.broken:
            raise SaveError("full")
        self.throws = timeline.game.throw_count


def test_a_throw_out_of_turn_or_repeated_is_refused():
    table = table_of(variant="royal")
    assert not table.throw(1, 0)
    assert table.throw(0, 0, (3, 4))
    assert not table.throw(0, 0, (3, 4))
    assert len(table.game.throws) == 1


def test_a_throw_is_saved_before_anyone_hears_of_it():
    journal, heard = Journal(), []
    table = Table(table_of().setup, journal=journal)
    table.listeners.add(lambda: heard.append(journal.throws))
    table.throw(0, 0)
    assert heard == [1]


def test_the_game_goes_on_while_it_cannot_be_saved():
    journal = Journal()
    table = Table(table_of().setup, journal=journal)
    journal.broken = True
    assert table.throw(0, 0, (1, 1))
    assert table.save_error == "full"
    journal.broken = False
    table.throw(1, 1, (1, 2))
    assert (table.save_error, journal.throws) == (None, 2)


def test_a_seed_gives_the_same_dice_and_another_gives_others():
    setup = table_of(seed=7).setup
    first = [setup.roll(n) for n in range(20)]
    assert first == [table_of(seed=7).setup.roll(n) for n in range(20)]
    assert first != [table_of(seed=8).setup.roll(n) for n in range(20)]


def test_seeded_dice_are_fair():
    setup = table_of().setup
    faces = Counter(die for n in range(3000) for die in setup.roll(n))
    assert set(faces) == set(range(1, 7))
    assert all(900 < count < 1100 for count in faces.values())


def test_undo_takes_back_the_typed_throw_and_the_bots_since():
    table = table_of("1+1 1+2 2+3 2+2", names="Ann,Bot*", own_dice=True)
    assert table.undo()
    assert len(table.game.throws) == 2
    assert list(table.timeline.beats) == list(Timeline.of(table.setup, table.game).beats)
    assert not table_of("1+1").undo()


def test_a_timeline_stays_as_it_was_while_its_game_goes_on_or_is_taken_back():
    table = table_of("1+2 2+2", own_dice=True)
    timelines = [table.timeline, go_on(table, "1+1").timeline]
    seen = [list(each.beats) for each in timelines]
    table.undo()
    go_on(table, "3+4 1+3")
    assert [list(each.beats) for each in timelines] == seen
    assert [(each.beats[-1], each.beats[1:99]) for each in timelines] == [
        (s[-1], s[1:]) for s in seen
    ]
    assert list(table.timeline.beats) == list(Timeline.of(table.setup, table.game).beats)
