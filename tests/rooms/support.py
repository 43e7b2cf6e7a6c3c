"""Guests at shared tables, with no screens."""

from goose_tui.rooms import Guest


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
        table.throw(table.game.state.turn, len(table.game.throws))
