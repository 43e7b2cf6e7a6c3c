"""The commands' flags and JSON, and the games that seeds give."""

import json
from pathlib import Path

import pytest

KNOWN = json.loads(Path(__file__).with_name("known.json").read_text(encoding="utf-8"))
VIEWING = "--speed --ascii --plain"
FLAGS = {
    "": f"--variant --rule --players --bots --own-dice --seed --version {VIEWING}",
    "resume": VIEWING,
    "replay": f"--json {VIEWING}",
    "referee": "--variant --rule --players --at --json",
    "odds": "--variant --rule --players --at --json --margin --compare",
    "rules": "--variant --rule",
    "variants": "[NAME]",
    "check": "FILE",
    "serve": "--host --port --authorized-keys --limit",
}
LIMITS = (
    "connections connections_per_address tables tables_per_address wrong_guesses guess_seconds "
    "login_seconds idle_seconds input_bytes columns rows unsent_bytes waiting_seconds "
    "abandoned_seconds"
)


def json_lines(call, line):
    status, out, _ = call(f"{line} --json")
    assert status == 0
    return [json.loads(each) for each in out.splitlines()]


@pytest.mark.parametrize("command", FLAGS)
def test_a_command_keeps_its_flags(call, command):
    status, out, _ = call(f"{command} --help")
    assert status == 0
    assert set(FLAGS[command].split()) <= set(out.split())


def test_the_server_keeps_the_names_of_its_limits(call):
    _, _, error = call("serve --limit unknown=1")
    assert set(LIMITS.split()) <= set(error.replace(",", "").replace(".", "").split())


@pytest.mark.parametrize("line", KNOWN["json"])
def test_the_json_keeps_its_fields_and_values(call, line):
    for found, promised in zip(json_lines(call, line), KNOWN["json"][line], strict=True):
        for field, value in promised.items():
            assert found[field] == pytest.approx(value, abs=1e-8)


@pytest.mark.parametrize("flags", KNOWN["seeded"])
def test_a_seed_gives_the_same_game(call, flags):
    assert call(flags, typed="\n" * 500)[0] == 0
    throws = json_lines(call, "replay")
    played = " ".join(each["player"][0] + "".join(map(str, each["dice"])) for each in throws)
    assert [played, throws[-1]["squares"], throws[-1]["winner"]] == KNOWN["seeded"][flags]
