"""Sound at home, from the key to the device."""

import sys

import numpy as np
import psutil
import pytest

from goose_tui.sound.tones import DICE, hop
from goose_tui.sound.worker import render
from goose_tui.storage.settings import SettingsFile
from tests.support import eventually, game_in_terminal, table_of
from tests.ui.support import TWO, playing, throw_once, until

RECORDER = """
import threading, time

class SampleFormat:
    FLOAT32 = None

class PlaybackDevice:
    def __init__(self, *settings, app_name): pass
    def __enter__(self): return self
    def __exit__(self, *error): pass
    def start(self, blocks):
        threading.Thread(target=self.record, args=[blocks], daemon=True).start()
    def record(self, blocks):
        with open(__file__ + ".raw", "wb", buffering=0) as file:
            while True:
                block = blocks.send(48_000)
                file.write(block if any(block) else b"")
                time.sleep(0.001)
"""


@pytest.fixture
def library(tmp_path, monkeypatch):
    """The file of a stand-in for miniaudio, which only the worker finds."""
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    return tmp_path / "miniaudio.py"


def workers():
    children = psutil.Process().children(recursive=True)
    return [
        each
        for each in psutil.process_iter(["cmdline"])
        if each in children and "sound/worker.py" in " ".join(each.info["cmdline"] or ())
    ]


async def test_the_key_turns_it_on_and_a_throw_reaches_the_device(library):
    library.write_text(RECORDER)
    recording = library.with_suffix(".py.raw")
    async with playing(table_of(at=(10, 1), own_dice=True), speed="fast") as pilot:
        assert workers() == []
        await pilot.press("e")
        await until(pilot, lambda: pilot.app.speaker.is_open and recording.exists())
        assert SettingsFile().load()[0].sound
        await pilot.press("1", "2")
        expected = sum(np.abs(render(each)).sum() for each in (DICE, hop(1), hop(2), hop(3)))

        def is_all_heard():
            heard = np.abs(np.fromfile(recording, np.float32)).sum()
            return heard > 0.8 * expected  # two sounds in one block partly cancel

        await until(pilot, is_all_heard)
        await pilot.press("e")
        await eventually(lambda: not workers())
        assert not SettingsFile().load()[0].sound


async def test_the_settings_have_a_row_and_the_help_a_line(library):
    library.write_text(RECORDER)
    async with playing(table_of(), size=(100, 60)) as pilot:
        await pilot.press("?")
        await until(pilot, "Turn the sound on or off")
        await pilot.press("escape", "s")
        await until(pilot, "Sound")
        await pilot.press("up")
        await until(pilot, "Hear the dice")
        await pilot.press("right")
        await until(pilot, lambda: pilot.app.speaker.is_open)


async def test_a_device_that_never_opens_holds_up_neither_a_throw_nor_quitting(library):
    library.write_text("import time; time.sleep(3600)")
    async with playing(table_of(), speed="fast", sound=True) as pilot:
        await eventually(workers)
        await pilot.press("space")
        await until(pilot, "Bob, your turn")
    assert workers() == []


@pytest.mark.skipif(sys.platform != "linux", reason="only there do the tests hide the device")
def test_with_no_device_the_real_library_writes_nothing_on_the_terminal():
    with game_in_terminal(*TWO) as terminal:
        terminal.until("Ann, your turn")
        terminal.send(b"e")
        terminal.until(workers)
        terminal.until(lambda: not workers())
        throw_once(terminal)
        terminal.send(b"q")
        assert terminal.status() == 0
        assert [each for each in (b"ALSA", b"Traceback") if each in terminal.output] == []
