"""Every sound, as a few sine tones. `worker.py` plays them at home, and `sound.js` in a browser."""

from typing import Final, NamedTuple


class Tone(NamedTuple):
    """It swells evenly to its level, and then fades evenly to nothing."""

    start: float
    """Seconds into the sound."""
    seconds: float
    hertz: float
    last_hertz: float
    level: float
    """As a part of full scale."""
    swell: float = 0.005
    """Seconds until it has its level."""


Sound = tuple[Tone, ...]

_KEYNOTE = 392  # the G above middle C
_MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)


def _note(degree: int, start: float, seconds: float) -> Sound:
    """A note of the scale, counted from 1, with a short ring an octave above it."""
    octave, place = divmod(degree - 1, len(_MAJOR_SCALE))
    hertz = round(_KEYNOTE * 2 ** (octave + _MAJOR_SCALE[place] / 12))
    return Tone(start, seconds, hertz, hertz, 0.14), Tone(start, 0.06, 2 * hertz, 2 * hertz, 0.04)


def hop(count: int) -> Sound:
    return _note(count, 0, 0.16)


_KNOCKS = ((0, 1250), (0.05, 930), (0.12, 1400), (0.17, 1050), (0.24, 1180), (0.28, 840))
DICE: Final = tuple(
    Tone(start, 0.02, round(hertz * ratio), round(hertz * ratio * 0.8), level, swell=0.001)
    for start, hertz in _KNOCKS
    for ratio, level in ((1, 0.14), (1.7, 0.07))
)

_HONKS = ((0, 0.13, 330, 370), (0.17, 0.2, 370, 330))
GOOSE: Final = tuple(
    Tone(start, seconds, hertz * harmonic, last_hertz * harmonic, level, swell=0.03)
    for start, seconds, hertz, last_hertz in _HONKS
    for harmonic, level in enumerate((0.04, 0.06, 0.08, 0.04, 0.02), 1)
)

_DROPS = (900, 1700, 1150, 2100, 780, 1450, 1900, 1020, 1600, 1280)
SPLASH: Final = (
    Tone(0, 0.14, 520, 180, 0.17),
    *(
        Tone((60 + 35 * n) / 1000, 0.07, hertz, hertz * 1.5, (80 - 6 * n) / 1000)
        for n, hertz in enumerate(_DROPS)
    ),
)

_TUNE = ((3, 0), (5, 0.15), (6, 0.3), (5, 0.45), (8, 0.75), (6, 0.9), (9, 1.05))
WIN: Final = (
    *(tone for degree, start in _TUNE for tone in _note(degree, start, 0.22)),
    *_note(8, 1.35, 0.6),
    *_note(3, 1.4, 0.55),
)
