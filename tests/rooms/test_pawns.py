"""Choosing a pawn, and keeping it."""

import json

import pytest

from goose_tui import GooseError
from goose_tui.storage.paths import tables_folder
from goose_tui.table import SHAPES
from tests.rooms.support import finish, guest, held, setting_up, waiting
from tests.server.support import MemoryPipe, new_lobby, serving


def pawns(member):
    return {player.name: player.pawn for player in member.room.players}


def test_no_change_to_the_seats_changes_a_pawn():
    member = setting_up("Ann,Bob,Cy,Di")
    room = member.room
    member.seating.choose_pawn(room.players[1], "moon")
    member.seating.remove(room.players[0])
    member.seating.move(room.players[2], -1)
    member.seating.rename(room.players[0], "Rob")
    member.seating.switch_bot(room.players[2])
    member.seating.add_bot()
    member.seating.add_player("Eve")
    kept = {"Rob": "moon", "Di": "tree", "Cy": "star", "Gander": "heart", "Eve": "ball"}
    assert pawns(member) == kept
    member.begin()
    member.rematch()
    assert [look.shape for look in room.table.setup.looks] == list(kept.values())


async def test_a_pawn_is_refused_with_the_reason():
    ann, bob = waiting(new_lobby(), guest("ann"), guest("bob"))
    ann.seating.add_bot()
    _anns, bobs, bots = ann.room.players
    for member, player, shape, why in (
        (bob, bobs, "heart", "Ann has that pawn"),
        (bob, bobs, "mon", 'Did you mean "moon"'),
        (bob, bobs, "", "no pawn called"),
        (ann, bobs, "moon", "not yours"),
        (bob, bots, "moon", "not yours"),
    ):
        with pytest.raises(GooseError, match=why):
            member.seating.choose_pawn(player, shape)
    bob.seating.choose_pawn(bobs, "ball")
    ann.seating.choose_pawn(bots, "moon")
    assert pawns(ann) == {"Ann": "heart", "Bob": "ball", "Gander": "moon"}


def test_two_seats_at_one_keyboard_exchange_pawns():
    member = setting_up(",".join("ABCDEFGHIJKL"))
    member.seating.choose_pawn(member.room.players[0], "tower")
    assert list(pawns(member).values()) == ["tower", *SHAPES[1:11], "heart"]


async def test_a_guests_own_choice_goes_with_them_wherever_it_is_free():
    lobby = new_lobby()
    ann = lobby.open(guest("ann"))
    ann.seating.add_player("Tot")
    ann.seating.add_bot()
    for seat, shape in enumerate(("gem", "moon", "cone")):
        ann.seating.choose_pawn(ann.room.players[seat], shape)
    bob = lobby.open(guest("bob"))
    bob.seating.choose_pawn(bob.room.players[0], "gem")
    assert pawns(lobby.join(ann.guest, bob.room.code)) == {"Bob": "gem", "Ann": "heart"}
    assert pawns(lobby.quick_game(ann.guest))["Ann"] == "gem"


@pytest.mark.parametrize("stage", ["waiting", "racing", "rematch", "written without its pawns"])
async def test_pawns_outlast_a_restart(stage):
    lobby = new_lobby()
    ann, bob = waiting(lobby, guest("ann"), guest("bob"))
    file = tables_folder() / ann.room.code / "table.json"
    before = file.read_bytes()
    bob.seating.choose_pawn(bob.room.players[1], "moon")
    if stage != "waiting":
        ann.begin()
    if stage == "rematch":
        finish(ann.room.table)
        ann.rematch()
    lobby.close()
    if stage == "written without its pawns":
        file.write_bytes(before)
    (lobby := new_lobby()).restore()
    back = lobby.join(bob.guest, ann.room.code)
    assert (pawns(back), held(back)) == ({"Ann": "heart", "Bob": "moon"}, [1])


async def test_a_stored_pawn_that_is_taken_falls_to_a_free_one_and_a_wrong_one_is_told(caplog):
    def restored_with(shape):
        stored["players"][1]["pawn"] = shape
        file.write_text(json.dumps(stored))
        (lobby := new_lobby()).restore()
        return lobby.rooms.get(ann.room.code)

    ann, _bob = waiting(new_lobby(), guest("ann"), guest("bob"))
    file = tables_folder() / ann.room.code / "table.json"
    stored = json.loads(file.read_text())
    assert [player.pawn for player in restored_with("heart").players] == ["heart", "ball"]
    assert restored_with("haert") is None
    assert 'Did you mean "heart"' in caplog.text


async def test_the_plain_waiting_room_tells_and_chooses_pawns():
    async with serving() as server:
        ann = MemoryPipe(server, "ann", "new", terminal=None)
        await ann.sees("rules, pawn, add")
        for line, answer in (
            ("bot", "Gander"),
            ("pawn", "Ann has the red heart. Gander has the blue ball. For a free one, type pawn"),
            ("PAWN Star", "Ann has the yellow star."),
            ("pawn white moon", "Ann has the white moon."),
            ("pawn ball", "Gander has the white moon."),
            ("p", '"p" is no command.'),
        ):
            ann.send(f"{line}\n")
            await ann.sees(answer)
