"""A driver that hands an app's output to a function. The tests use it too."""

from collections.abc import Callable

from textual.drivers.headless_driver import HeadlessDriver


def recording_driver(record: Callable[[str], object]) -> type[HeadlessDriver]:
    class Recorder(HeadlessDriver):
        is_headless = False  # or Textual would write no frames

        def write(self, data: str) -> None:
            record(data)

    return Recorder
