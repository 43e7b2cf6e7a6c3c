"""A shared table between the throws: seats, wishes, phrases, the tally and earlier games."""

import pytest

from goose_tui import GooseError
from goose_tui.rooms import PHRASES, News, Presence, SeatTiming
from goose_tui.storage.games import summarise
from tests.rooms.support import finish, guest, held, names, racing, throw, waiting
from tests.server.support import new_lobby
from tests.support import eventually, member_at, table_of


def three(lobby):
    return racing(lobby, guest("ann", "SHA256:a"), guest("bob"), guest("cy"))


def restarted(lobby, room):
    """The room as another server finds it."""
    room.table.close()
    (again := new_lobby()).restore()
    lobby.rooms.clear()
    return again, again.rooms[room.code]


async def test_seats_change_in_mid_race_and_the_race_goes_on():
    ann, bob, cy = three(new_lobby())
    room, table = ann.room, ann.room.table
    throw(ann)
    squares = table.game.state.squares
    bob.seating.rename(room.players[1], "Rob")
    bob.seating.choose_pawn(room.players[1], "moon")
    bob.seating.add_player("Tot")
    cy.seating.remove(room.players[2])
    assert room.table is table
    assert (table.setup.names, table.game.state.squares) == (
        ("Ann", "Rob", "Cy", "Tot"),
        (*squares, 0),
    )
    assert (table.setup.looks[1].shape, names(room)) == ("moon", ["Ann", "Rob", "Tot"])
    assert room.watchers == {cy.guest: "Cy"}
    assert bob.my_turn


async def test_a_seat_is_lent_to_a_bot_and_taken_back_by_its_owner_alone():
    ann, bob, cy = three(new_lobby())
    room = ann.room
    ann.seating.switch_bot(room.players[0])
    assert (bob.presences[0], bob.bot_is_next, ann.my_turn) == (Presence.BOT, True, False)
    with pytest.raises(GooseError, match="not yours"):
        cy.seating.switch_bot(room.players[0])
    ann.seating.switch_bot(room.players[0])
    assert ann.my_turn


@pytest.mark.parametrize(
    ("deed", "reason"),
    [
        (lambda bob, players: bob.seating.rename(players[1], " ANN "), "Ann|ANN"),
        (lambda bob, players: bob.seating.add_player("cy"), "Cy|cy"),
        (lambda bob, players: bob.seating.rename(players[0], "Zed"), "not yours"),
        (lambda bob, players: bob.seating.remove(players[2]), "not yours"),
        (lambda bob, players: bob.seating.choose_pawn(players[1], "heart"), "Ann has that pawn"),
        (lambda bob, players: bob.seating.add_bot(), "Only the opener"),
        (lambda bob, players: bob.choose(stakes=True), "never change in mid-race"),
        (lambda bob, players: bob.play_on(), "only after a win"),
    ],
)
async def test_a_refused_change_changes_nothing(deed, reason):
    _ann, bob, _cy = three(new_lobby())
    before = bob.room.setup, bob.room.table.game
    with pytest.raises(GooseError, match=reason):
        deed(bob, bob.room.players)
    assert (bob.room.setup, bob.room.table.game) == before


async def test_a_thirteenth_seat_is_refused_and_a_leavers_is_free_for_the_rematch():
    lobby = new_lobby()
    ann, _bob, _cy = three(lobby)
    for _seat in range(9):
        ann.seating.add_bot()
    with pytest.raises(GooseError, match="room for 12"):
        ann.seating.add_bot()
    ann.seating.remove(ann.room.players[-1])
    with pytest.raises(GooseError, match="counting those of players who left"):
        ann.seating.add_player("Tot")
    di = lobby.join(guest("di"), ann.room.code)
    di.seating.ask_for_seat(SeatTiming.NOW)
    assert News(ann).seat_requests() == [("Di", SeatTiming.REMATCH)]


@pytest.mark.parametrize(
    ("asked", "given", "now", "next_game"),
    [
        (SeatTiming.NOW, SeatTiming.NOW, True, True),
        (SeatTiming.NOW, SeatTiming.REMATCH, False, True),
        (SeatTiming.REMATCH, SeatTiming.NOW, False, True),
        (SeatTiming.NOW, None, False, False),
    ],
)
async def test_a_watcher_asks_for_a_seat_and_the_opener_decides(asked, given, now, next_game):
    lobby = new_lobby()
    ann, bob, _cy = three(lobby)
    di, room = lobby.join(guest("di"), ann.room.code), ann.room
    news = News(di)
    di.seating.ask_for_seat(asked)
    assert (news.has_answer(), News(bob).seat_requests()) == (False, [])
    with pytest.raises(GooseError, match="Only the opener"):
        bob.seating.answer(di.guest, SeatTiming.NOW)
    ann.seating.answer(di.guest, given)
    assert news.has_answer()
    assert ("Di" in room.table.setup.names) == now
    finish(room.table)
    bob.rematch()
    assert ("Di" in room.table.setup.names, held(di) == [3]) == (next_game, next_game)


async def test_a_wish_goes_with_the_watcher_and_cannot_be_repeated_for_ever():
    lobby = new_lobby()
    ann, _bob, _cy = three(lobby)
    for _visit in range(3):
        di = lobby.join(guest("di"), ann.room.code)
        di.seating.ask_for_seat(SeatTiming.NOW)
        di.leave()
    with pytest.raises(GooseError, match="no longer asking"):
        ann.seating.answer(di.guest, SeatTiming.NOW)
    with pytest.raises(GooseError, match="Wait a few seconds"):
        lobby.join(guest("di"), ann.room.code).seating.ask_for_seat(SeatTiming.NOW)


async def test_phrases_are_limited_and_muting_silences_only_the_others():
    ann, bob, cy = three(new_lobby())
    cy.guest.is_muting = True
    bobs, cys = News(bob), News(cy)
    for phrase in PHRASES[:3]:
        ann.call(phrase)
    with pytest.raises(GooseError, match="Wait a few seconds"):
        ann.call(PHRASES[3])
    cy.call(PHRASES[4])
    assert [call.name for call in bobs.calls()] == ["Ann", "Ann", "Ann", "Cy"]
    assert [call.phrase for call in cys.calls()] == [PHRASES[4]]
    assert bobs.calls() == []


async def test_a_turn_counts_down_and_the_record_says_that_it_threw_itself(monkeypatch):
    monkeypatch.setattr("goose_tui.rooms.clock.COUNTDOWN", 0.2)
    ann, _bob = waiting(new_lobby(), guest("ann"), guest("bob"))
    room, seen = ann.room, []
    room.change_setup(patience=0.3)
    room.listeners.add(lambda: room.table and seen.append(room.clock.countdown))
    ann.begin()
    await eventually(lambda: room.table.game.throws)
    room.close()
    assert seen[0] is None
    assert 0 <= seen[1] <= 0.2
    assert room.table.game.throws[0].unattended


async def test_the_tally_the_seats_and_the_earlier_games_outlast_the_server():
    lobby = new_lobby()
    ann, bob, cy = waiting(lobby, guest("ann", "SHA256:a"), guest("bob"), guest("cy"))
    ann.choose(stakes=True, seed=1)
    ann.begin()
    room = ann.room
    finish(room.table)
    bob.play_on()
    finish(room.table)
    bob.rematch()
    bob.seating.rename(room.players[1], "Rob")
    bob.seating.switch_bot(room.players[1])
    ann.seating.add_bot()
    cy.seating.remove(room.players[2])
    tally, players, game = room.tally, room.players, room.table.game
    lobby, room = restarted(lobby, room)
    assert (room.tally, room.players, room.table.game) == (tally, players, game)
    assert sorted(score.places for score in tally.scores) == [(), (0, 0, 1), (0, 1), (1,)]
    assert [summarise(path).names for path in room.earlier_games] == [("Ann", "Bob", "Cy")]
    assert held(lobby.join(guest("robert"), room.code, bob.word)) == [1]


async def test_the_tally_outlasts_a_restart_in_the_waiting_room():
    lobby = new_lobby()
    ann, _bob, _cy = three(lobby)
    finish(ann.room.table)
    ann.reopen()
    (again := new_lobby()).restore()
    assert again.rooms[ann.room.code].tally == ann.room.tally
    assert ann.room.tally.games == 1


async def test_a_table_keeps_every_game_and_refuses_more_once_it_is_full(monkeypatch):
    monkeypatch.setattr("goose_tui.rooms.member.MOST_GAMES", 25)
    ann, _bob, _cy = three(new_lobby())
    for _game in range(24):
        finish(ann.room.table)
        ann.rematch()
    assert [summarise(path).number for path in ann.room.earlier_games] == [*range(24, 0, -1)]
    finish(ann.room.table)
    assert summarise(ann.room.earlier_games[0]).number == 25
    with pytest.raises(GooseError, match="tally is full"):
        ann.rematch()


async def test_a_player_is_replaced_for_the_rematch_and_the_finished_game_stays_as_it_was():
    lobby = new_lobby()
    ann, bob = racing(lobby, guest("ann", "SHA256:a"), guest("bob"))
    finish(ann.room.table)
    game = ann.room.table.game
    bob.seating.remove(ann.room.players[1])
    for deed, reason in ((ann.play_on, "Too few"), (ann.rematch, "needs 2 players")):
        with pytest.raises(GooseError, match=reason):
            deed()
    ann.seating.add_bot()
    lobby, room = restarted(lobby, ann.room)
    assert (room.table.game, names(room)) == (game, ["Ann", "Gander"])


def test_whoever_went_after_the_win_is_out_of_the_race_for_places():
    member = member_at(table := table_of("1+2", "Ann,Bob,Cy", at=[60, 1, 2]))
    member.seating.remove(member.room.players[1])
    member.play_on()
    assert (table.game.state.seated, table.game.state.turn) == ((0, 2), 2)


def test_whoever_came_for_the_rematch_may_join_the_playing_on():
    member = member_at(table := table_of("1+2", at=[60, 1]))
    member.seating.add_player("Cy")
    member.play_on()
    member.seating.add_player("cy")
    assert table.setup.names == tuple(names(member.room)) == ("Ann", "Bob", "Cy")


async def test_a_leaver_who_shares_a_key_watches_and_comes_back_to_their_own_line():
    lobby = new_lobby()
    ann, bob, _cy = racing(lobby, guest("ann", "k"), guest("bbo", "k"), guest("cy"))
    room = ann.room
    bob.seating.rename(room.players[1], "Bob")
    bob.seating.remove(room.players[1])
    assert bob.owner is None
    bob.leave()
    bob = lobby.join(guest("bbo", "k"), room.code)
    assert (bob.owner, bob.seating.may_join_now) == (None, False)
    with pytest.raises(GooseError, match="Bob has left this race"):
        ann.seating.add_player("Bob")
    bob.seating.ask_for_seat(SeatTiming.NOW)
    ann.seating.answer(bob.guest, SeatTiming.NOW)
    with pytest.raises(GooseError, match="seat in the rematch"):
        bob.seating.add_player("Tot")
    bob.seating.rename(room.players[2], "Rob")
    finish(room.table)
    ann.rematch()
    assert [score.name for score in room.tally.scores] == ["Ann", "Rob", "Cy"]
    assert held(bob) == [2]


async def test_a_wish_for_the_rematch_is_one_for_this_game_once_that_has_begun():
    lobby = new_lobby()
    ann, bob, _cy = three(lobby)
    finish(ann.room.table)
    di = lobby.join(guest("di"), ann.room.code)
    di.seating.ask_for_seat(SeatTiming.REMATCH)
    bob.rematch()
    ann.seating.answer(di.guest, SeatTiming.NOW)
    assert "Di" in ann.room.table.setup.names


async def test_the_founder_cannot_leave_the_table_to_nobody():
    ann, bob, cy = three(new_lobby())
    for each in (bob, cy):
        each.leave()
    with pytest.raises(GooseError, match="only player here"):
        ann.seating.remove(ann.room.players[0])


async def test_an_evening_with_friends_does_not_give_way_to_a_new_table():
    lobby = new_lobby(tables=1)
    everyone = three(lobby)
    finish(everyone[0].room.table)
    everyone[0].rematch()
    finish(everyone[0].room.table)
    for each in everyone:
        each.leave()
    with pytest.raises(GooseError, match="no room for another table"):
        lobby.open(guest("di"))


async def test_a_throw_that_a_friend_hurries_for_an_idle_player_is_marked_too():
    ann, bob, _cy = three(new_lobby())
    ann.room.clock.idle.add(ann.owner)
    assert throw(bob)
    assert ann.room.table.game.throws[0].unattended


async def test_players_who_come_and_go_after_a_game_are_the_same_after_a_restart():
    lobby = new_lobby()
    ann, bob, _cy = three(lobby)
    room = ann.room
    ann.seating.add_bot()
    bob.seating.rename(room.players[1], "Dee")
    finish(room.table)
    bob.seating.remove(room.players[1])
    ann.seating.remove(room.players[-1])
    for name in ("Bob", "Gander"):
        ann.seating.add_player(name)
    players = room.players
    assert restarted(lobby, room)[1].players == players
    assert [(each.name, each.bot) for each in players[2:]] == [("Bob", False), ("Gander", False)]


async def test_a_player_who_waits_for_the_rematch_is_renamed_and_keeps_their_line():
    ann, _bob, _cy = three(new_lobby())
    room = ann.room
    finish(room.table)
    ann.seating.remove(room.players[2])
    ann.rematch()
    finish(room.table)
    ann.seating.add_player("Cy")
    ann.seating.rename(*room.newcomers, "Cyril")
    ann.rematch()
    finish(room.table)
    games = {score.name: score.games for score in room.tally.scores}
    assert games == {"Ann": 3, "Bob": 3, "Cyril": 2}


async def test_ids_outlast_a_restart_and_a_leavers_is_given_to_nobody_else():
    lobby = new_lobby()
    ann, bob, cy = three(lobby)
    room = ann.room
    bob.seating.rename(room.players[1], "Rob")
    cy.seating.remove(room.players[2])
    owners = room.setup.owners
    lobby, room = restarted(lobby, room)
    assert room.setup.owners == owners
    lobby.join(ann.guest, room.code).seating.add_player("Bob")
    assert {each.name: each.id for each in room.players} == {"Ann": 1, "Rob": 2, "Bob": 4}
    assert room.table.seated == room.players
