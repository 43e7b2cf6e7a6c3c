"""`kind.KEY`, wherever a convention can be given."""

import pytest
from msgspec.structs import replace

from goose_tui import GooseError, Rules, load_variant
from goose_tui.storage.games import list_games, read_game
from goose_tui.storage.paths import settings_file, variants_folder
from goose_tui.storage.settings import SettingsFile
from tests.storage.support import written
from tests.support import rules_of

SPELLINGS = ["kind.{} = 2", '"kind.{}" = 2', "Kind = {{{} = 2}}"]


def board(kind, rules=""):
    """An own board with a wait of one turn on 6."""
    text = f'format = 2\nname = "Own"\nfinish = 20\ndice = 1\n[rules]\n{rules}\n'
    square = f'[[square]]\nat = 6\nkind = "{kind}"\neffect = "wait"\nturns = 1'
    return written(variants_folder() / "own.toml", text + square)


def test_it_is_one_setting_with_the_bare_key(call):
    rules = rules_of().changed("Kind.Inn", 2)
    assert (rules, rules.changes, rules.value("kind.inn")) == (rules_of(inn=2), {"inn": "2"}, "2")
    assert rules.changed("inn", 1) == rules_of()
    assert "inn=3, a house rule" in call("rules --rule inn=2 --rule kind.inn=3")[1]
    with pytest.raises(GooseError, match=r'no convention called "kind\.first"'):
        rules.changed("kind.first", "listed")


@pytest.mark.parametrize(("kind", "value"), [("first", "listed"), ("bonus", "six")])
def test_a_wait_may_have_the_name_of_a_general_convention(call, kind, value):
    path, key = board(kind), f"kind.{kind}"
    rules = rules_of(path, **{kind: value, key: "six"})
    assert (rules.changes, rules.needs_six(6)) == ({kind: value, key: "six"}, True)
    call(f"--bots 2 --variant own --rule {kind}={value} --rule {key}=six")
    assert read_game(*list_games()).setup.rules == rules
    assert SettingsFile().load()[0].rules == rules.changes


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("kind", ["inn", "bonus"])
def test_in_a_board_and_the_tables_value_goes_first(kind, spelling):
    rules = Rules.of(load_variant(board(kind, spelling.format(kind))))
    assert (rules.wait_at(6).turns, rules.changes) == (2, {})
    assert rules.changed(f"kind.{kind}", 1).wait_at(6).turns == 1


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize(("kind", "key"), [("inn", "inn"), ("bonus", "kind.bonus")])
def test_in_the_settings_which_can_be_saved_over(kind, key, spelling):
    board(kind)
    written(settings_file(), f'format = 2\nvariant = "own"\n[rules]\n{spelling.format(kind)}\n')
    settings, mistakes = (file := SettingsFile()).load()
    assert (settings.rules, mistakes) == ({key: "2"}, [])
    for change in ({"speed": "fast"}, {"rules": {key: "3"}}, {"rules": {}}):
        file.save(settings := replace(settings, **change))
        assert SettingsFile().load() == (settings, [])


@pytest.mark.parametrize(
    "both", ["inn = 3\nkind.inn = 2", 'inn = 3\n"kind.inn" = 2', 'kind.inn = 3\n"kind.inn" = 2']
)
def test_a_file_may_not_give_it_twice(both):
    with pytest.raises(GooseError, match="given twice"):
        load_variant(board("inn", both))
    written(settings_file(), f"format = 2\n[rules]\n{both}\n")
    (mistake,) = SettingsFile().load()[1]
    assert "given twice" in str(mistake)


@pytest.mark.parametrize(
    "rules",
    [
        "[rules]\nBonus = 3 # long\nfirst = 'listed'",
        "rules.bonus = '3' # long\nrules.first = 'listed'",
        "rules = {bonus = 3, first = 'listed'} # long",
    ],
)
def test_a_key_of_old_settings_that_gets_the_prefix_keeps_its_comment(rules):
    board("bonus")
    written(settings_file(), f'format = 1\nvariant = "own"\n{rules}\n')
    file = SettingsFile()
    file.save(replace(file.load()[0], speed="fast"))
    assert SettingsFile().load()[0].rules == {"first": "listed", "kind.bonus": "3"}
    assert "# long" in settings_file().read_text(encoding="utf-8")


def test_a_wait_that_is_given_to_the_general_convention_is_pointed_to_its_kind():
    with pytest.raises(GooseError, match=r'Did you mean "kind\.bonus=2"'):
        rules_of(board("bonus"), bonus=2)
