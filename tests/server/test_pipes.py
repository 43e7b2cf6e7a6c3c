"""The server needs only a pipe, so it can be played with no SSH at all."""

from tests.server.support import MemoryPipe, serving
from tests.support import eventually


async def test_a_whole_game_between_a_screen_and_the_plain_mode_over_any_pipe():
    async with serving() as server:
        ann = MemoryPipe(server, "ann", "new")
        await ann.sees("press enter to begin")
        (room,) = server.services.lobby.rooms.values()
        room.change_setup(
            rules=room.setup.rules.changed("overshoot", "win"), seed=384
        )  # a short game
        bob = MemoryPipe(server, "bob", room.code, terminal=None)
        await bob.sees("The opener will begin")
        ann.send("\r")
        await bob.sees("Game of the Goose: Family, with Ann and Bob (you).")
        while player := room.next_player:
            seen = room.table.timeline
            pipe, keys = (ann, "G ") if player.name == "Ann" else (bob, "\n")
            while room.table.timeline is seen:
                pipe.send(keys)
                await pipe.settle()
        winner = room.table.setup.names[room.table.game.state.winner]
        ann.send("G")
        for pipe in (ann, bob):
            await pipe.sees(f"{winner} wins!")
        ann.send("q")
        assert await eventually(lambda: ann.status == 0)
        assert f"To come back: {room.code} {ann.guest.word}" in ann.last_words
