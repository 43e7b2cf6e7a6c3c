"""A whole evening on the real server, with real OpenSSH clients."""

import json
import re
from collections import Counter
from contextlib import ExitStack

from goose_tui.storage.games import list_games, read_game
from goose_tui.storage.paths import tables_folder
from tests.server.support import SHORT_GAMES, needs_openssh, real_server, ssh
from tests.support import Terminal, run


@needs_openssh
def test_three_games_for_stakes_through_a_killed_server_end_with_the_right_tally(tmp_path):
    guests, words = {}, {}

    def connect(name, *command):
        line = ssh(host.port, tmp_path, name.lower(), *command)
        guests[name] = stack.enter_context(Terminal(line, (200, 50), {"TERM": "dumb"}))
        guests[name].until("You can type")

    def says(name, line, answer):
        guest = guests[name]
        guest.settle(0.03)
        said = len(guest.output)
        guest.send(f"{line}\n".encode())
        guest.until(lambda: answer.encode() in guest.output[said:])

    def play(throws=10_000):
        for _throw in range(throws):
            if (turn := read_game(list_games(folder)[0]).game.state.turn) is not None:
                says(order[turn], "", f"{order[turn]} throws ")
            else:
                return

    with ExitStack() as stack:
        host = stack.enter_context(real_server(program=SHORT_GAMES))
        connect("Ann", "new")
        code = re.search(r"Table (\w{6})", guests["Ann"].display.text)[1]
        folder, order = tables_folder() / code, ["Ann", "Bob", "Cy"]
        connect("Bbo", code)
        says("Ann", "stakes", "It is for stakes.")
        says("Ann", "", "Each puts in 1: pot 2")
        guests["Bob"] = guests.pop("Bbo")
        says("Bob", "rename Bob", "Bbo is now called Bob")
        play()

        says("Bob", "new", "Each puts in 1: pot 2")
        play(2)
        connect("Cy", code)
        says("Cy", "join", "You have asked")
        says("Ann", "accept", "Cy joins")
        for name, guest in guests.items():
            guest.until(lambda guest=guest: b"Your rejoin word is" in guest.output)
            words[name] = re.search(rb"Your rejoin word is (\w+)", guest.output)[1].decode()
        host.kill()
        host.wait()
        host = stack.enter_context(real_server(host.port))
        for name, word in words.items():
            connect(name, code, word)
        play()

        says("Cy", "new", "Each puts in 1: pot 3")
        says("Bob", "leave Bob", "Bob leaves")
        play()
        says("Ann", "play-on", "Playing on for places")
        play()
        says("Cy", "tally", "The tally after 3 games.")
        guests["Cy"].settle()
        told = guests["Cy"].display.text.rpartition("The tally after 3 games.")[2]

    paths = [*reversed(list_games(folder / "earlier")), *list_games(folder)]
    ends = [json.loads(run("replay", "--json", path).stdout.splitlines()[-1]) for path in paths]
    wins = Counter(end["winner"] for end in ends)
    assert [len(end["squares"]) for end in ends] == [2, 3, 3]
    assert (sum(ends[-1]["counters"]), sorted(ends[-1]["places"])) == (36, ["Ann", "Cy"])
    for name, counters in zip(order, ends[-1]["counters"], strict=True):
        assert re.search(rf"{name}: {wins[name]} win.* {counters} counter", told)
