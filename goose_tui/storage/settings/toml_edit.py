"""Changes keys in TOML text, and keeps its comments, order and spelling."""

from collections.abc import Mapping, MutableMapping
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from goose_tui.storage.problems import Problem, ReadError
from goose_tui.text import fold


def edited(text: str, changes: Mapping[str, Any]) -> str:
    """The text with these top-level keys set."""
    try:
        document = tomlkit.parse(text if text.endswith("\n") else f"{text}\n")
        for key, value in changes.items():
            _set(document, key, value)
        return tomlkit.dumps(document)
    except TOMLKitError as error:
        problem = Problem("Its layout cannot be kept.", "Give each key a line of its own.")
        raise ReadError(problem) from error


def _set(table: MutableMapping[str, Any], key: str, value: Any) -> None:
    written = next((each for each in table if fold(each) == key), key)
    if isinstance(value, dict) and written in table:
        for gone in [each for each in table[written] if fold(each) not in value]:
            del table[written][gone]
        for inner, each in value.items():
            _set(table[written], inner, each)
    elif value != {} and table.get(written) != value:
        table[written] = value
