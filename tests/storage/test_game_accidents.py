"""Killed processes, rival processes and failing disks, all real."""

import tempfile
from pathlib import Path

import pytest

from goose_tui.storage.games import delete_game, list_games, open_game, read_game
from goose_tui.storage.paths import games_folder
from goose_tui.storage.problems import FileError
from tests.storage.support import new_table, play, posix_only, python, run, saved_game, written

PLAY_FOR_EVER = """
    for seed in range(10**6):
        table, path = new_table(seed=seed)
        table.listeners.add(lambda: print(path, len(table.game.throws), flush=True))
        play(table).close()
"""
UNDO_FOR_EVER = """
    table = open_game(sys.argv[1])
    while True:
        play(table, 1).undo()
        print(flush=True)
"""
HOLD = """
    table = open_game(sys.argv[1])
    print(flush=True)
    input()
"""


@pytest.mark.parametrize("seen", [1, 90])
def test_after_kill_9_every_throw_that_was_shown_is_there(seen):
    with python(PLAY_FOR_EVER) as process:
        shown = [process.stdout.readline() for _ in range(seen)]
        process.kill()
        shown += [line for line in process.stdout if line.endswith("\n")]
    kept = {str(path): len(read_game(path).game.throws) for path in list_games()}
    for line in shown:
        path, count = line.rsplit(" ", 1)
        assert kept[path] >= int(count)
    open_game(path).close()


@pytest.mark.parametrize("seen", [1, 50])
def test_kill_9_in_an_undo_loses_nothing_before_it(seen):
    path = saved_game(5)
    before = read_game(path).game
    with python(UNDO_FOR_EVER, path) as process:
        for _ in range(seen):
            assert process.stdout.readline()
        process.kill()
    assert read_game(path).game.rewound(5) == before


def test_a_second_process_may_watch_but_not_write_or_delete():
    path = saved_game(5)
    with python(HOLD, path) as process:
        assert process.stdout.readline()
        for act in (open_game, delete_game):
            with pytest.raises(FileError, match="already open"):
                act(path)
        assert len(read_game(path).game.throws) == 5
        assert list(games_folder().iterdir()) == [path]
        process.kill()
    delete_game(path)
    assert not list(games_folder().iterdir())


@posix_only
def test_a_new_game_is_locked_under_any_name_until_it_is_closed(tmp_path):
    table, path = new_table()
    play(table, 1)
    link = tmp_path / "link"
    link.symlink_to(path)
    with pytest.raises(FileError, match="already open"):
        open_game(link)
    table.close()
    open_game(link).close()


@posix_only
def test_a_game_goes_on_with_a_full_disk_and_catches_up():
    script = """
        import resource
        def room(size):
            resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

        table, path = new_table()
        room(100)
        assert "too large" in str(play(table, 2).save_error)
        assert not os.listdir(path.parent)
        room(resource.RLIM_INFINITY)
        assert play(table, 1).save_error is None
        room(path.stat().st_size + 20)
        assert play(table, 3).save_error
        assert read_game(path).game == table.game.rewound(3)
        table.undo()
        room(resource.RLIM_INFINITY)
        assert play(table, 2).save_error is None
        assert read_game(path).game == table.game
        assert os.listdir(path.parent) == [path.name]
    """
    run(script)


@posix_only
def test_a_rewrite_that_fails_leaves_the_editors_file_whole_and_locked(tmp_path):
    script = """
        import resource
        content = "".join(GAME.splitlines(keepends=True)[:5]).encode("utf-16")
        table = open_game(path := written(Path(sys.argv[1]), content))
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, resource.RLIM_INFINITY))
        assert play(table, 1).save_error
        assert path.read_bytes() == content
        pytest.raises(FileError, open_game, path)
        resource.setrlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert play(table, 1).save_error is None
        assert read_game(path).game == table.game
        assert os.listdir(path.parent) == [path.name]
    """
    run(script, tmp_path / "game.jsonl")


@posix_only
def test_a_read_only_game_opens_goes_on_and_catches_up():
    script = """
        folder = Path(sys.argv[1]) / "games"
        first, path = new_table(folder=folder)
        second, _ = new_table(folder=folder)
        if os.getuid() == 0:
            import chardet, filelock  # the next user may be unable to read Python's own modules
            chardet.detect(GAME.encode())  # or their data
            os.setuid(65534)  # permissions do not bind root
        play(first, 2).close()
        path.chmod(0o400)
        folder.chmod(0o500)

        assert "permission denied" in str(play(second, 1).save_error)
        pytest.raises(FileError, delete_game, path)
        table = open_game(path)
        assert "permission denied" in str(play(table, 2).save_error)
        path.chmod(0o600)
        assert play(table, 1).save_error is None
        assert read_game(path).game == table.game

        path.chmod(0)
        assert "permission denied" in str(summarise(path).problem)
    """
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o777)
        run(script, folder)


def test_a_game_goes_on_where_no_folder_can_be_made(tmp_path):
    written(tmp_path / "data", "a file where the folder should be")
    table = play(new_table()[0])
    assert table.game.state.over
    assert str(table.save_error).startswith("The game is not being saved")


@posix_only
def test_a_try_that_fails_does_not_make_an_old_game_the_latest():
    script = """
        import resource
        old, path = new_table()
        play(old, 9)
        resource.setrlimit(resource.RLIMIT_FSIZE, (path.stat().st_size, resource.RLIM_INFINITY))
        assert play(old, 1).save_error
        new = saved_game(1)
        old.save()
        assert list_games() == [new, path]
    """
    run(script)
