"""Guests at shared tables, with no screens."""

from goose_tui.rooms import Guest, Member
from goose_tui.table import Table
from tests.support import table_of


def guest(name, key=None):
    return Guest(name, "127.0.0.1", key)


def waiting(lobby, *guests):
    opener = lobby.open(guests[0])
    opener.choose(rules=opener.room.setup.rules.changed("first", "listed"))
    return [opener, *(lobby.join(each, opener.room.code) for each in guests[1:])]


def racing(lobby, *guests):
    everyone = waiting(lobby, *guests)
    everyone[0].begin()
    return everyone


def throw(member, dice=None):
    return member.throw(member.room.table.timeline, dice)


def held(member):
    return [seat for seat, player in enumerate(member.room.players) if member.holds(player)]


def names(room):
    return [player.name for player in room.players]


def finish(table):
    while not table.game.state.over:
        table.throw(table.game.state.turn, table.game.throw_count)


def left_in_mid_race(lobby, who):
    (member,) = waiting(lobby, who)
    member.seating.add_bot()
    member.begin()
    throw(member)
    member.leave()
    return member.room


class NoStore:
    """All that a room asks of its store, with no file in sight."""

    def __init__(self):
        self.saved = []

    def save(self, setup):
        self.saved.append(setup)

    def new_table(self, setup):
        return Table(setup)

    def archive_game(self, table):
        pass


def setting_up(names):
    return Member.local(NoStore(), table_of(names=names).setup)
