import pytest
from textual import events

from goose_tui.playback.viewer import SPEEDS
from goose_tui.rooms import presses
from goose_tui.storage.preferences import Preferences
from goose_tui.terminal.capabilities import Capabilities
from goose_tui.ui.stage.scenes import stage_frame
from tests.server.support import hosting
from tests.storage.support import HILL
from tests.support import table_of
from tests.ui.support import click_on, playing, saved_game, text, until


@pytest.fixture
def quiet(monkeypatch):
    """Every press continues a burst, on any machine, until this is called."""
    now = [1000.0]
    monkeypatch.setattr(presses, "monotonic", lambda: now[0])
    return lambda: now.insert(0, now[0] + 10)


async def throw_to_count(pilot, way, *keys):
    member = pilot.app.screen.member
    member.seating.choose_counting(member.room.players[0], way)
    await pilot.press(*keys or ["space"])
    await until(pilot, lambda: pilot.app.screen.awaits)


def square(pilot):
    return pilot.app.screen.frame.state.squares[0]


@pytest.mark.parametrize("speed", SPEEDS)
async def test_each_press_is_one_hop_and_the_surplus_throws_for_nobody(speed, quiet):
    table = table_of(at=[17, 1], seed=4)
    async with playing(table, speed=speed, odds=True) as pilot:
        await until(pilot, "%")
        before = text(pilot, "Roster"), text(pilot, "MoveLog")
        await throw_to_count(pilot, "hop")
        for reached in (18, 19):
            await pilot.press("space")
            assert square(pilot) == reached
            assert (text(pilot, "Roster"), text(pilot, "MoveLog")) == before
        await pilot.press("space", "space")
        await until(pilot, lambda: pilot.app.screen.frame.at_rest)
        assert "Bob: wait a moment" in text(pilot)
        await pilot.press("space", "enter")
        assert table.game.state.squares == (20, 1)
        quiet()
        await pilot.press("space")
        assert table.game.throw_count == 2


async def test_a_click_on_the_stage_or_the_board_hops_and_end_finishes():
    table = table_of(at=[17, 1], seed=4)
    async with playing(table, speed="slow") as pilot:
        await throw_to_count(pilot, "hop")
        await pilot.click("Stage")
        await pilot.click("Board", offset=(60, 10))
        await until(pilot, lambda: square(pilot) == 19)
        await pilot.press("left")
        await pilot.click("Board", offset=(60, 10))
        await pilot.press("escape", "escape")
        assert square(pilot) == 19
        assert table.count
        await pilot.press("end")
        assert (square(pilot), pilot.app.screen.frame.at_rest) == (20, True)


@pytest.mark.parametrize(
    "keys", [["1", "1", "enter"], ["7", "1", "1", "space"], ["left", "left", "enter"], []]
)
async def test_the_total_is_typed_or_chosen_after_the_faces(keys):
    table = table_of(at=[10, 1], own_dice=True)
    async with playing(table) as pilot:
        await throw_to_count(pilot, "add", "5", "6")
        await until(pilot, "5 + 6 =  ?")
        await pilot.press("enter", "9", "enter")
        await until(pilot, "Count the pips again")
        assert "= 11" not in text(pilot)
        await pilot.press(*keys)
        if not keys:
            await pilot.click("TotalPad", offset=(14, len(pilot.app.screen.pad.lines) - 2))
        await until(pilot, "Yes, 11! Hop on!")
        assert "5+6=11" in text(pilot, "Stage")
        await pilot.press("3", "4")
        assert (table.count.throw.dice, table.count.hops, table.count.wrong_totals) == (
            (5, 6),
            0,
            1,
        )


async def test_without_pictures_the_pips_and_the_square_are_text():
    table = table_of(at=[17, 1], seed=4)
    async with playing(table, capabilities=Capabilities(ascii_only=True)) as pilot:
        await throw_to_count(pilot, "hop")
        await pilot.press("space")
        assert text(pilot, "DiceTray").split() == ["OO", ".", "18"]


async def test_a_burst_throws_for_nobody_else_and_shows_whose_turn_it_is(quiet):
    table = table_of(names="Ann,Gander*,Bob", at=[17, 1, 2], seed=4)
    async with playing(table, speed="fast") as pilot:
        await pilot.press(*["space"] * 8)
        await until(pilot, lambda: table.game.throw_count == 2 and pilot.app.screen.frame.at_rest)
        await pilot.press("space")
        stage = pilot.app.screen.query_one("Stage")
        assert stage_frame(stage.moment, calls=stage.calls).pawn == table.setup.looks[2]
        assert (table.game.throw_count, "Bob: wait a moment" in text(pilot)) == (2, True)
        quiet()
        await until(pilot, "Bob, your turn")
        await pilot.press("space")
        assert (table.game.throw_count, stage.calls) == (3, False)


async def test_the_way_is_chosen_beside_the_pawn_and_remembered():
    async with playing() as pilot:
        await pilot.press("f", "c")
        await until(pilot, "Player hops the pawn")
        await click_on(pilot, "add")
        await until(pilot, "Player adds the dice")
        await pilot.press("enter")
        await until(pilot, "Player (add)")
        await pilot.press("enter")
        await until(pilot, lambda: pilot.app.table)
    assert Preferences().countings == {"player": "add"}
    async with playing() as pilot:
        await until(pilot, "Player (add)")
        await pilot.press("right", "f")
        await until(pilot, "Which pawn for Gander")
        assert "Counting" not in text(pilot)


async def test_a_friend_sees_each_hop_and_hears_the_bell_after_the_last():
    async with hosting() as host:
        ann, bob, room = await host.table_for_two()
        room.table.throw(0, 0, (1, 2), "hop")
        await ann.sees("Hop on!")
        await bob.sees("Ann is counting")
        bob.channel.write(b"  \x1b[F")
        ann.channel.write(b"  ")
        await bob.sees("►  1  ►")
        await bob.press(b"r", "The squares")
        assert b"\x07" not in bob.output.replace(b"default\x07", b"")
        await bob.press(b"\x1b", "Ann is counting")
        ann.channel.write(b" ")
        await bob.sees("Bob, your turn")
        await bob.press(b"r", "The squares")
        assert b"\x07" in bob.output.replace(b"default\x07", b"")


async def test_a_new_game_asks_first_during_the_first_count():
    async with playing(table_of(seed=4)) as pilot:
        await throw_to_count(pilot, "hop")
        await pilot.press("n")
        await until(pilot, "Begin a new game?")


async def test_a_way_chosen_on_the_title_holds_for_the_game_that_is_carried_on():
    saved_game("Player,Gander*", 2)
    async with playing() as pilot:
        await until(pilot, "carry on")
        await pilot.press("f", "c", "enter", "c")
        await until(pilot, lambda: pilot.app.table)
        assert pilot.app.room.setup.countings == {"player": "hop"}
    assert Preferences().countings == {"player": "hop"}


async def test_a_total_may_be_typed_while_the_dice_tumble():
    async with playing(table_of(at=[17, 1], seed=4), speed="slow") as pilot:
        member = pilot.app.screen.member
        member.seating.choose_counting(member.room.players[0], "add")
        for key in ("space", "3", "enter"):
            pilot.app.post_message(events.Key(key, None))
        await until(pilot, "Yes, 3!")


async def test_with_own_dice_too_the_next_pawn_is_called():
    async with playing(table_of(own_dice=True), speed="fast") as pilot:
        await pilot.press("1", "2")
        await until(pilot, lambda: pilot.app.screen.calls)
        assert "Bob, your turn" in text(pilot)


async def test_near_home_one_real_die_is_typed_and_named():
    table = table_of(at=[60, 1], rules={"one-die": 60}, own_dice=True)
    async with playing(table) as pilot:
        await throw_to_count(pilot, "add", "2")
        assert pilot.app.screen.query_one("TotalPad").totals == range(1, 7)
        await pilot.press("2", "enter", "end")
        await until(pilot, "Bob, your turn")
        await pilot.press("1", "2")
        assert [each.dice for each in table.game.throws] == [(2,), (1, 2)]


async def test_a_retreat_is_hopped_backwards():
    async with playing(table_of(at=[10, 0], variant=HILL, own_dice=True)) as pilot:
        await throw_to_count(pilot, "hop", "2")
        await pilot.press("space", "space")
        await until(pilot, "Hop back!")
        await pilot.press("space")
        assert square(pilot) == 11
