"""Guests at one table each read their own language."""

import pytest

from goose_tui.i18n.languages import translator_for
from goose_tui.i18n.messages import _
from tests.i18n.catalogues import english_in
from tests.server.web.support import hosting_with_web
from tests.support import eventually


@pytest.mark.parametrize(
    ("wishes", "language"),
    [
        ("es-MX,es;q=0.9,en;q=0.8", "es"),
        ("pt-BR, en;q=0.3, FR ; q=0.7", "fr"),
        ("fr;Q=0.1,de;q=0.9", "de"),
        ("nl;q=0, *;q=0.1", "en"),
        ("it;q=x,,;", "it"),
        ("", "en"),
    ],
)
async def test_the_page_and_its_refusals_are_in_the_browsers_language(wishes, language):
    async with hosting_with_web() as host:
        for path in ("", "nowhere"):
            response = await host.browser().get(path, headers={"Accept-Language": wishes})
            assert f'<html lang="{language}">' in await response.text()
            assert "Accept-Language" in response.headers["Vary"]


async def test_a_browser_is_refused_in_its_language():
    async with hosting_with_web() as host:
        page = await host.browser().open(" ", headers={"Accept-Language": "de"})
        words = (await page.end())["words"]
        assert (len(words) > 20, english_in(words, "de")) == (True, [])


async def test_each_guest_has_their_own_and_may_change_it():
    async with hosting_with_web() as host:
        ann = await host.join("ann", "new", env={"LANG": "nl_BE.UTF-8"})
        await ann.sees("NAAM@")
        (room,) = host.lobby.rooms.values()
        room.change_setup(rules=room.setup.rules.changed("first", "listed"), seed=1)
        bob = await host.browser().open("Bob", table=room.code, language="es")
        cy = await host.join("naam", room.code, term=None, env={"LC_ALL": "fr_FR.UTF-8"})
        await cy.sees(translator_for("fr")(_("What is your name?")))
        await cy.press(b"Cy\n", "Cy (")
        await bob.sees("Cy")
        ann.channel.write(b"\r ")
        await eventually(lambda: room.table and room.table.game.throws)
        dice = "+".join(map(str, room.table.game.throws[0].dice))
        thrown = _("{name} throws {dice}", name="Ann", dice=dice)
        for guest, language in ((ann, "nl"), (bob, "es"), (cy, "fr")):
            await guest.sees(translator_for(language)(thrown))

        await ann.press(b"z6", translator_for("de")(thrown))
        await cy.press(b"language it\nl\n", translator_for("it")(thrown))
        assert (bob.view["language"], translator_for("es")(thrown) in bob.text) == ("es", True)
        for guest, key, language in ((ann, b"q", "de"), (cy, b"q\n", "it")):
            guest.channel.write(key)
            assert await guest.status() == 0
            assert (
                translator_for(language)(_("To come back: {line}", line="ssh"))
                in guest.output.decode()
            )
