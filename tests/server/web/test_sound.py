from tests.server.web.support import hosting_with_web, table_for_two
from tests.support import eventually

BUTTON = "Turn the sound on or off"


async def test_a_browser_has_sound_until_it_is_turned_off_and_ssh_is_not_offered_it():
    async with hosting_with_web() as host:
        ann, bob, _room = await table_for_two(host, host.browser())
        await ann.tap("Throw")
        await bob.sees("Bob, your turn")
        await ann.sees("Waiting for Bob")
        assert "sound" in ann.kinds
        await ann.tap(BUTTON, "Sound is off.")
        await eventually(lambda: not ann.view["profile"]["sound"])
        ann.kinds.clear()
        await bob.press(b"e ", "Waiting for Ann")
        await ann.sees("Ann, your turn")
        assert "sound" not in ann.kinds
        assert "Sound is" not in bob.text
        await bob.press(b"s", "Bell")
        assert "Sound" not in bob.text
