"""A script that plays each line of its input, which is a sound's tones as JSON.

It prints a line once the device is open. With no device it fails.
"""

import json
import sys
from collections.abc import Generator, Sequence
from queue import SimpleQueue

import miniaudio
import numpy as np
from numpy.typing import NDArray

RATE = 48_000
_BUFFER_MILLISECONDS = 20

Samples = NDArray[np.float32]


def render(tones: Sequence[Sequence[float]]) -> Samples:
    length = max(start + seconds for start, seconds, *_rest in tones)
    samples = np.zeros(round(length * RATE) + 1, np.float32)
    for start, seconds, hertz, last_hertz, level, swell in tones:
        time = np.arange(round(seconds * RATE)) / RATE
        cycles = (hertz + (last_hertz - hertz) * time / seconds / 2) * time
        volume = np.interp(time, (0, swell, seconds), (0, level, 0))
        samples[round(start * RATE) :][: len(time)] += volume * np.sin(2 * np.pi * cycles)
    return samples


def mix(arrivals: SimpleQueue[Samples]) -> Generator[bytes, int, None]:
    """Is sent a number of samples, and yields that many of all the sounds that are playing."""
    playing: list[Samples] = []
    count = yield b""
    while True:
        while not arrivals.empty():
            playing.append(arrivals.get())
        block = np.zeros(count, np.float32)
        for samples in playing:
            block[: len(samples)] += samples[:count]
        playing = [samples[count:] for samples in playing if len(samples) > count]
        count = yield block.tobytes()


def main() -> None:
    arrivals = SimpleQueue[Samples]()
    next(blocks := mix(arrivals))
    with miniaudio.PlaybackDevice(
        miniaudio.SampleFormat.FLOAT32, 1, RATE, _BUFFER_MILLISECONDS, app_name="goose-tui"
    ) as device:
        device.start(blocks)
        print(flush=True)
        for line in sys.stdin:
            arrivals.put(render(json.loads(line)))


if __name__ == "__main__":
    main()
