"""How messages are written and looked up."""

import ast
import re
from string import Formatter

import pytest

from goose_tui import GooseError
from goose_tui.i18n.messages import ENGLISH, _, either, listed, ngettext, sentences
from tests.i18n.pseudo import PACKAGE, PSEUDO, untouched
from tests.support import rules_of

SOURCES = {path: ast.parse(path.read_text(encoding="utf-8")) for path in PACKAGE.rglob("*.py")}


def calls(*names):
    for path, tree in SOURCES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names:
                yield f"{path.relative_to(PACKAGE).as_posix()}:{node.lineno}", node


def test_every_message_is_a_literal_with_just_the_arguments_that_it_names():
    found = list(calls("_", "N_", "ngettext", "pgettext"))
    assert len(found) > 400
    for where, call in found:
        if where.startswith("cli/language.py"):  # Click fills these in
            continue
        plural = call.func.id == "ngettext"
        given = {keyword.arg for keyword in call.keywords}
        for form in call.args[: 1 if call.func.id in ("_", "N_") else 2]:
            assert isinstance(form, ast.Constant), where
            fields = [(f, spec) for _, f, spec, _ in Formatter().parse(form.value) if f is not None]
            assert all(name.isidentifier() and not spec for name, spec in fields), where
            if None not in given:
                assert {name for name, _ in fields} - {"count"} == given, where
            assert plural or "{count}" not in form.value, where


def test_no_error_for_a_player_is_a_bare_string():
    errors = ("GooseError", "RuleError", "PlayerNameError", "RefusedError", "SaveError", "Problem")
    for where, call in calls(*errors):
        for_the_host = re.search(r"/(process|listener|authorized|admin|access)\.py", where)
        assert for_the_host or not isinstance(call.args[0], ast.Constant | ast.JoinedStr), where


def test_plurals_lists_and_nested_messages():
    turns = [ngettext("{count} turn", "{count} turns", n) for n in (1, 2)]
    assert ENGLISH(_("Miss {turns}.", turns=either(turns))) == "Miss 1 turn or 2 turns."
    assert [str(listed(range(n))) for n in range(4)] == ["", "0", "0 and 1", "0, 1 and 2"]
    assert str(listed(range(9), most=2)) == "0, 1 and 7 more"
    assert str(listed(range(3), most=2)) == "0, 1 and 2"
    assert str(sentences("", _("Help"), sentences(), "Ann")) == "Help Ann"


@pytest.mark.parametrize("name", ["{name}", "{0}", "{", "%s", "Help"])
def test_a_name_is_never_taken_for_a_message(name):
    assert name in PSEUDO(_("{name} wins!", name=listed([name])))
    assert PSEUDO(name) == name


def test_an_error_is_english_for_programs_and_translated_for_viewers():
    with pytest.raises(GooseError) as caught:
        rules_of(inn=0)
    assert str(caught.value).startswith('The convention inn cannot be "0".')
    assert untouched(PSEUDO(caught.value.words), "inn", "or-freed", "freed", "passed", "six") == []
