"""The settings file, which people may edit and the game never clobbers."""

import os
from pathlib import Path
from typing import Any, Final, Literal, NamedTuple, get_args

import msgspec

from goose_tui.engine import RuleError, check_finishable, may_have_dead_ends
from goose_tui.i18n.languages import LANGUAGES
from goose_tui.i18n.messages import Text, _, sentences, suggestion
from goose_tui.playback.viewer import SPEEDS, Speed
from goose_tui.storage import migrate, models, values
from goose_tui.storage.boards import load_variant
from goose_tui.storage.boards.format import read_rules
from goose_tui.storage.boards.lookup import DEFAULT, BoardError, board_path, find_board, is_shipped
from goose_tui.storage.checker import Checker, ProblemList
from goose_tui.storage.decoding import decode, read_text, rewrite_text
from goose_tui.storage.files import LARGEST_TEXT, read_bytes
from goose_tui.storage.paths import settings_file
from goose_tui.storage.problems import Problem, ReadError, cause, in_file, shown_path
from goose_tui.storage.toml import parse_toml
from goose_tui.table import SaveError

AUTO: Final = "auto"
ThemeChoice = Literal["auto", "night", "day", "terminal"]
THEME_CHOICES: Final = get_args(ThemeChoice)


class Settings(msgspec.Struct, frozen=True):
    """What is remembered from one game to the next. docs/files.md says what each key means."""

    players: tuple[str | models.StoredPlayer, ...] = (
        "Player",
        models.StoredPlayer("Gander", bot=True),
    )
    variant: str = DEFAULT
    rules: dict[str, str] = {}
    own_dice: bool = False
    stakes: bool = False
    speed: Speed = "normal"
    theme: ThemeChoice = "auto"
    odds: bool = False
    language: str = AUTO
    bell: bool = True
    """Only a shared table rings, so this lasts for a guest's visit and is no key of the file."""


FORMAT = 2
KEYS = tuple(key for key in Settings.__struct_fields__ if key != "bell")
NEW_FILE = f"""\
# The settings of goose-tui. You may edit this file, and your comments will be kept.
# The keys are {", ".join(KEYS)}.
format = {FORMAT}
"""
_OF_A_GAME = {"players", "variant", "rules"}
_CHOICES = {"speed": SPEEDS, "theme": THEME_CHOICES}
_EXAMPLES = {"players": '["Ann", {name = "Gander", bot = true}]', "variant": f'"{DEFAULT}"'}


class SettingsFile:
    """Loads the settings, and saves what has changed since."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or settings_file()
        self._known = Settings()
        self.has_game = False
        """Whether the file that was loaded names any players or rules."""

    def load(self) -> tuple[Settings, list[Text]]:
        """The settings, with the default for each that is wrong, and a line on each mistake."""
        try:
            self._known, mistakes, remarks, self.has_game, _upgrade = _read(self._text())
            problems = mistakes.problems + remarks.problems
        except ReadError as error:
            self._known, problems = Settings(), list(error.problems)
        return self._known, [in_file(self.path, problem) for problem in problems]

    def language(self) -> str | None:
        """The language alone, if one is chosen. Only `load` tells of mistakes."""
        try:
            text = decode(read_bytes(self.path, LARGEST_TEXT)).text
            table = Checker(parse_toml(text), ProblemList(text))
        except ReadError:
            return None
        language = table.get("language", _converted, "language")
        return None if language == AUTO else language

    def save(self, settings: Settings, board_chosen: bool = False) -> None:
        """Write the keys that have changed, or raise `SaveError` and leave the file as it is.

        A board that has gone stays in the file, with its rules, until another is chosen.
        """
        try:
            text = self._text()
            found = _read(text)
            found.mistakes.check()
            changed = {key for key in KEYS if getattr(settings, key) != getattr(self._known, key)}
            board_gone = any(problem.key == "variant" for problem in found.remarks.problems)
            if (board_gone and board_chosen) or changed & {"variant", "rules"}:
                changed |= {"variant", "rules"}
            if changed or not self.path.exists():
                from goose_tui.storage.toml_editing import edited  # noqa: PLC0415 (slow to load)

                new = {key: _written(settings, key) for key in KEYS if key in changed}
                upgrade = {"format": FORMAT} if "variant" in changed else found.upgrade
                text = edited(text, upgrade | new)
                _read(text).mistakes.check()  # never write what could not be loaded again
                rewrite_text(self.path, text.encode())
        except (ReadError, BoardError) as error:
            what = _(
                "The settings are not saved, and {file} is left as it is.",
                file=shown_path(self.path),
            )
            raise SaveError(sentences(what, error.problems[0].words)) from error
        except OSError as error:
            what = _("The settings cannot be saved: {cause}.", cause=cause(error))
            raise SaveError(what) from error
        except UnicodeError as error:
            what = _("The settings cannot be saved: the path of the board is not in UTF-8.")
            raise SaveError(sentences(what, _("Rename its folder."))) from error
        self._known = settings

    def _text(self) -> str:
        text = read_text(self.path) if os.path.lexists(self.path) else ""
        return text if text.strip() else NEW_FILE


class _Reading(NamedTuple):
    settings: Settings
    mistakes: ProblemList
    """Wrong values, which forbid saving."""
    remarks: ProblemList
    """Unknown keys, and a board's file that has gone or is broken."""
    has_game: bool
    upgrade: dict[str, object]
    """The keys that bring a file of an old format up to date. Without its board, none can."""


def _read(text: str) -> _Reading:
    """Each key is converted by itself, so that a wrong one costs no other."""
    table, remarks = Checker(parse_toml(text), ProblemList(text)), ProblemList(text)
    is_old = table.check_format(FORMAT) < FORMAT
    Checker(table.given, remarks).allow(("format", *KEYS))
    found = {key: table.get(key, _converted, key) for key in KEYS if key != "rules"}
    reference = found.pop("variant") if "variant" in table.given else DEFAULT
    meant = migrate.board_reference(reference) if reference and is_old else reference
    if meant is not None:
        found |= _read_board(meant, table, remarks, is_old)
    settings = Settings(**{key: value for key, value in found.items() if value is not None})
    upgrade: dict[str, object] = {}
    if is_old and "rules" in found:
        board, keys = load_variant(settings.variant), table.table("rules").given
        if meant != reference or any(migrate.convention_key(key, board) != key for key in keys):
            upgrade = {key: _written(settings, key) for key in ("variant", "rules")}
        upgrade["format"] = FORMAT
    has_game = bool(_OF_A_GAME & table.given.keys())
    return _Reading(settings, table.findings, remarks, has_game, upgrade)


def _converted(value: object, key: str) -> Any:
    if key == "language":
        return values.choice(value, (AUTO, *LANGUAGES))
    try:
        settings = models.convert({key: value}, Settings)
    except ReadError as error:
        if not isinstance(error.__cause__, msgspec.ValidationError):
            raise
        example = f"{key} = {_EXAMPLES.get(key, 'true')}"
        fix: Text = _("Write it like {example}.", example=example)
        if key in _CHOICES:
            fix = suggestion(values.normal_form(value), _CHOICES[key])
        what = _("{value} cannot be used here.", value=values.shown(value))
        raise ReadError(Problem(what, fix)) from error
    models.players_of(settings.players)
    return getattr(settings, key)


def _read_board(
    reference: str, table: Checker, remarks: ProblemList, is_old: bool
) -> dict[str, Any]:
    """The variant and its conventions, which only make sense together."""
    try:
        entry = find_board(reference)
    except BoardError as error:
        findings = remarks if error.path.is_absolute() else table.findings
        what = _("{board} cannot be played.", board=values.shown(error.path.name))
        findings.add(("variant",), what, error.problems[0].words)
        return {}
    rules = read_rules(table.table("rules"), entry.variant, is_old)
    try:
        if may_have_dead_ends(rules):
            check_finishable(rules)
    except RuleError as error:
        table.add_problem("rules", _("These do not fit the board."), error.words)
        return {"variant": entry.reference}
    return {"variant": entry.reference, "rules": rules.changes}


def _written(settings: Settings, key: str) -> object:
    """One setting as the file has it."""
    if key == "rules":
        return {name: int(v) if v.isdecimal() else v for name, v in settings.rules.items()}
    if key == "variant":  # an own board as a path, so that a deleted one is no misspelling
        path = board_path(settings.variant)
        return path.stem if is_shipped(path) else str(path.absolute())
    if key == "players":
        return msgspec.to_builtins(settings.players)
    return getattr(settings, key)
