"""Writing the page to a new file, and opening it."""

import json
import os
import resource
import signal
import subprocess
import sys
import time

import pytest

from goose_tui import Rules, Variant
from goose_tui.engine import GooseError
from goose_tui.i18n.messages import ENGLISH
from goose_tui.paper.pages import whole_page
from goose_tui.paper.printing import open_in_browser, write_page
from goose_tui.storage.boards import short_name_for
from goose_tui.storage.paths import drafts_folder
from tests.i18n.pseudo import PSEUDO
from tests.support import PATIENCE, ROOT, rules_of

BROWSER = """
import json, os, sys, time
from pathlib import Path

def tell(name, facts):
    Path("telling").write_text(json.dumps(facts))
    Path("telling").rename(name)

os.chdir(Path.home())
print("noise", flush=True)
print("noise", file=sys.stderr, flush=True)
tell("opened", [sys.argv[1:], sys.stdin.read(), os.environ.get("TERM"), os.getsid(0)])
deadline = time.monotonic() + 60
while not Path("close").exists() and time.monotonic() < deadline:
    time.sleep(0.02)
tell("closed", Path("close").exists())
"""
GAME = """
import sys, time
from pathlib import Path
from goose_tui.paper.printing import open_in_browser

open_in_browser(Path(sys.argv[1]))
print("opened", flush=True)
try:
    time.sleep(60)
except KeyboardInterrupt:
    print(sys.stdin.read())
"""


def board(name="Town"):
    return Rules.of(Variant("own", name, 12, 1))


def printed(name="Town", stakes=False):
    return write_page(board(name), stakes, ENGLISH)


def told(path):
    deadline = time.monotonic() + PATIENCE
    while not path.exists() and time.monotonic() < deadline:
        time.sleep(0.02)
    return json.loads(path.read_text())


@pytest.fixture
def browser(tmp_path, monkeypatch):
    """A $BROWSER that tells how it was started, and stays open until there is a file `close`."""
    script = tmp_path / "browser"
    script.write_text(f"#!{sys.executable}{BROWSER}")
    script.chmod(0o700)
    monkeypatch.setenv("BROWSER", str(script))
    yield
    (tmp_path / "close").touch()


def test_the_page_goes_to_the_documents_or_else_home(tmp_path):
    assert printed() == tmp_path / "town.html"
    (tmp_path / "Documents").mkdir()
    assert printed() == tmp_path / "Documents" / "town.html"
    assert printed().read_bytes() == whole_page(board(), False, ENGLISH).encode()


def test_drafts_are_with_the_other_data(tmp_path):
    assert drafts_folder() == tmp_path / "data/goose-tui/drafts"


@pytest.mark.parametrize(
    ("name", "stem"),
    [("Zoë's Town", "zoës-town"), ("../a/b\\c", "a-b-c"), ("?!", "board"), ("NUL", "nul-2")],
)
def test_the_file_is_named_after_the_board(tmp_path, name, stem):
    assert [printed(name)] == list(tmp_path.iterdir()) == [tmp_path / f"{stem}.html"]


def test_a_shipped_board_is_named_in_its_readers_language():
    rules = rules_of("fair")
    stem = write_page(rules, False, PSEUDO).stem
    assert stem == short_name_for(PSEUDO(rules.variant.name)) != "off-to-the-fair"


def test_only_the_same_page_is_used_again():
    names = [printed(stakes=stakes).name for stakes in (False, True, False, True)]
    assert names == ["town.html", "town-2.html"] * 2


def test_nothing_is_replaced(tmp_path):
    (tmp_path / "town.html").write_text("mine")
    (tmp_path / "town-2.html").symlink_to(tmp_path / "nowhere")
    (tmp_path / "town-3.html").mkdir()
    os.mkfifo(tmp_path / "town-4.html")
    assert printed().name == "town-5.html"
    assert (tmp_path / "town.html").read_text() == "mine"
    assert not (tmp_path / "nowhere").exists()


def test_a_file_that_appears_at_the_last_moment_is_not_replaced(tmp_path, monkeypatch):
    (tmp_path / "town.html").write_text("mine")
    monkeypatch.setattr(os.path, "lexists", lambda path: False)
    assert printed().name == "town-2.html"
    assert (tmp_path / "town.html").read_text() == "mine"


def test_a_file_that_cannot_be_made_is_named_with_the_cause(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "gone"))
    with pytest.raises(GooseError, match=r"gone/town\.html cannot be written: no such file"):
        printed()


def test_a_failed_write_leaves_no_file(tmp_path):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        with pytest.raises(GooseError, match=r"town\.html cannot be written: file too large"):
            printed()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert not list(tmp_path.iterdir())


@pytest.mark.usefixtures("browser")
@pytest.mark.parametrize("display", ["DISPLAY", "WAYLAND_DISPLAY"])
def test_the_browser_keeps_off_the_terminal_and_outlives_the_game(tmp_path, monkeypatch, display):
    monkeypatch.setenv(display, "none")
    monkeypatch.setenv("PATH", str(tmp_path))  # no real browser to fall back on
    page, pipe = tmp_path / "zoë #1.html", subprocess.PIPE
    with subprocess.Popen(
        [sys.executable, "-c", GAME, page],
        cwd=ROOT,
        stdin=pipe,
        stdout=pipe,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    ) as game:
        game.stdin.write("keys")
        game.stdin.close()
        assert game.stdout.readline() == "opened\n"
        *facts, session = told(tmp_path / "opened")
        os.killpg(game.pid, signal.SIGINT)
        assert game.stdout.read() == "keys\n"
    assert facts == [[page.as_uri()], "", None]
    assert session != game.pid
    (tmp_path / "close").touch()
    assert told(tmp_path / "closed")


def test_nothing_is_started_without_a_display(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    started = []
    monkeypatch.setattr(subprocess, "Popen", lambda *command, **_: started.append(command))
    open_in_browser(tmp_path / "town.html")
    assert started == []


def test_an_opener_that_cannot_start_is_no_error(tmp_path, monkeypatch):
    monkeypatch.setenv("DISPLAY", "none")
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    assert open_in_browser(tmp_path / "town.html") is None
