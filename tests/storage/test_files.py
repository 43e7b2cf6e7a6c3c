import os
from pathlib import Path

import pytest

from goose_tui.engine import GooseError
from goose_tui.storage import paths
from goose_tui.storage.boards import load_variant
from goose_tui.storage.files import write_atomically
from goose_tui.storage.games import open_game, read_game, summarise
from goose_tui.storage.settings import Settings, SettingsFile
from tests.storage.support import posix_only, run, written


def test_the_xdg_folders_are_honoured_and_not_created(tmp_path):
    assert paths.settings_file() == tmp_path / "config/goose-tui/settings.toml"
    assert paths.variants_folder() == tmp_path / "config/goose-tui/variants"
    for path in (paths.games_folder(), paths.tables_folder(), paths.host_key_file()):
        assert path.parent == tmp_path / "data/goose-tui"
    assert not list(tmp_path.iterdir())


def test_an_empty_xdg_variable_is_ignored(monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", "")
    assert paths.games_folder().is_absolute()


@posix_only
def test_writing_makes_folders_follows_links_and_is_private(tmp_path):
    target, link = tmp_path / "a" / "b" / "file", tmp_path / "link"
    link.symlink_to(target)
    write_atomically(link, "Zoë\n".encode())
    assert link.is_symlink()
    assert target.read_bytes() == "Zoë\n".encode()
    assert target.stat().st_mode & 0o777 == 0o600


@posix_only
def test_a_failed_write_leaves_the_old_file_and_no_other(tmp_path):
    path = written(tmp_path / "file", "old")
    script = """
        import resource
        from goose_tui.storage.files import write_atomically
        resource.setrlimit(resource.RLIMIT_FSIZE, (5, 5))
        pytest.raises(OSError, write_atomically, Path(sys.argv[1]), b"much too long")
    """
    run(script, path)
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


def made(make):
    def odd_path(path):
        make(path)
        return path

    return odd_path


ODD_PATHS = {
    "a folder": made(Path.mkdir),
    "a pipe": made(lambda path: os.mkfifo(path)),
    "a device": made(lambda path: path.symlink_to("/dev/zero")),
    "cannot be read": made(lambda path: path.symlink_to(path)),
    "no such file": made(lambda path: path.symlink_to("nowhere")),
    "larger than": lambda path: written(path, b"#" * (9 << 20)),
    "not plain text": lambda path: written(path, b"\x89PNG\x81\x8d\n"),
}


@posix_only
@pytest.mark.parametrize("reason", ODD_PATHS)
def test_every_reader_says_why_it_refuses_an_odd_path(tmp_path, reason):
    path = ODD_PATHS[reason](tmp_path / "odd")
    for read in (load_variant, read_game, open_game):
        with pytest.raises(GooseError, match=reason):
            read(path)
    assert reason in str(summarise(path).problem)
    settings, (mistake,) = SettingsFile(path).load()
    assert settings == Settings()
    assert reason in str(mistake)


@pytest.mark.parametrize(
    "name",
    ["", "\0", "a\0.toml", "\ud800.toml", "\udce9", "\x1b[2J", "~/", "x" * 9999 + ".toml"],
    ids=lambda name: ascii(name[:9]),
)
def test_an_impossible_name_gets_a_message_that_is_safe_to_print(name):
    for read in (load_variant, read_game, open_game):
        with pytest.raises(GooseError) as caught:
            read(name)
        assert str(caught.value).isprintable()
        assert len(str(caught.value)) < 600
    assert summarise(Path(name)).problem
