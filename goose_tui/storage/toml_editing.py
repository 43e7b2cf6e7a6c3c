"""Changes a TOML file that a person may have written."""

from collections.abc import Iterable, Mapping, MutableMapping
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from goose_tui.i18n.messages import _
from goose_tui.i18n.text import fold
from goose_tui.storage.problems import Problem, ReadError
from goose_tui.storage.toml import tidied


def edited(text: str, changes: Mapping[str, Any]) -> str:
    """The text with these top-level keys set, and with its comments, order and spelling kept."""
    try:
        document = tomlkit.parse(tidied(text).removesuffix("\n") + "\n")
        for key, value in changes.items():
            _set(document, key, _on_one_line(value) if isinstance(value, list | tuple) else value)
        return tomlkit.dumps(document)
    except TOMLKitError as error:
        problem = Problem(_("Its layout cannot be kept."), _("Give each key a line of its own."))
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


def _on_one_line(items: Iterable[Any]) -> object:
    """A list that stays on its line. One of only tables would otherwise get `[[headings]]`."""
    array = tomlkit.array()
    for item in items:
        if isinstance(item, dict):
            table = tomlkit.inline_table()
            table.update(item)
            item = table
        array.append(item)
    return array
