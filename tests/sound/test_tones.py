"""The samples that the device is given, measured. With `-s`, the figures are printed."""

from queue import SimpleQueue

import numpy as np
import pytest

from goose_tui.playback.viewer import PACES
from goose_tui.sound.tones import DICE, GOOSE, SPLASH, WIN, hop
from goose_tui.sound.worker import RATE, mix, render

MOST_PIPS = 18


def pitch(samples):
    """The strongest frequency, to a hertz."""
    return np.abs(np.fft.rfft(samples, RATE)).argmax()


def decibels(level):
    return 20 * np.log10(level)


@pytest.mark.parametrize(
    ("name", "sound", "longest"),
    [
        ("dice", DICE, 0.35),
        ("hop", hop(1), PACES["normal"].square),
        ("goose", GOOSE, 0.5),
        ("splash", SPLASH, 0.5),
        ("win", WIN, 2),
    ],
)
def test_a_sound_is_short_and_gentle(name, sound, longest):
    samples = render(sound)
    seconds, peak = len(samples) / RATE, decibels(np.abs(samples).max())
    mean = decibels(np.sqrt(np.mean(samples**2)))
    power = np.abs(np.fft.rfft(samples, 2 * RATE)) ** 2
    low, high = np.searchsorted(power.cumsum() / power.sum(), (0.005, 0.995)) / 2
    print(f"{name}: {seconds:.2f} s, {peak:.0f} and {mean:.0f} dBFS, {low:.0f} to {high:.0f} Hz")
    assert seconds <= longest
    assert -18 < peak < -10
    assert -32 < mean < -20
    assert 150 < low < high < 3000
    assert np.abs(samples[[0, -2, -1]]).max() < 0.001  # or it would click


def test_the_hops_go_up_a_major_scale():
    pitches = np.array([pitch(render(hop(count + 1))) for count in range(MOST_PIPS)])
    print(f"hops: {pitches} Hz")
    semitones = np.cumsum([0, *[2, 2, 1, 2, 2, 2, 1] * 3])[:MOST_PIPS]
    assert 12 * np.log2(pitches / 392) == pytest.approx(semitones, abs=0.05)


def test_sounds_that_overlap_are_added_and_do_not_clip():
    arrivals, apart = SimpleQueue(), round(PACES["fast"].square * RATE)
    next(blocks := mix(arrivals))
    heard, expected = b"", np.zeros(40 * apart)
    for n in range(40):
        if n < MOST_PIPS:
            arrivals.put(samples := render(hop(n + 1) + (GOOSE if n == 0 else ())))
            expected[n * apart :][: len(samples)] += samples
        heard += blocks.send(apart)
    assert np.frombuffer(heard, np.float32) == pytest.approx(expected, abs=1e-6)
    assert np.abs(expected).max() < 0.5
