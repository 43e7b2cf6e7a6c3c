"""The text on a terminal. A full emulator would take more time than the program that it reads."""

import codecs
import re
from collections import defaultdict

_STYLE = re.compile(r"\x1b\[[\d;]*m")
_TOKEN = re.compile(
    r"\x1b\[(?P<row>\d+);(?P<column>\d+)H|\x1b\[(?P<right>\d+)C|(?P<text>[^\x00-\x1f]+)"
    r"|\x1b\[[ -?]*[@-~]|\x1b\][^\x07]*\x07"
)
_UNFINISHED = re.compile(r"\x1b(?:\[[ -?]*|\][^\x07]*)?")


class ScreenText:
    """Follows the cursor's moves, and takes every character to be one column wide."""

    def __init__(self) -> None:
        self._lines: defaultdict[int, str] = defaultdict(str)
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._held = ""
        self._x = self._y = 0

    def __str__(self) -> str:
        return "\n".join(line for _, line in sorted(self._lines.items()))

    def shows(self, pattern: str) -> bool:
        return re.search(pattern, str(self)) is not None

    def feed(self, data: bytes) -> None:
        output, self._held = self._held + self._decoder.decode(data), ""
        if (last := output.rfind("\x1b")) >= 0 and _UNFINISHED.fullmatch(output, last):
            output, self._held = output[:last], output[last:]
        for row, column, right, text in _TOKEN.findall(_STYLE.sub("", output)):
            if row:
                self._x, self._y = int(column) - 1, int(row) - 1
            elif right:
                self._x += int(right)
            elif text:
                line, end = self._lines[self._y], self._x + len(text)
                self._lines[self._y] = line[: self._x].ljust(self._x) + text + line[end:]
                self._x = end
