"""Which language a browser's guest reads."""

import re

from aiohttp import web

from goose_tui.languages import first_spoken

_COOKIE = "goose-language"  # which the page sets when its guest chooses one
_WISH = re.compile(r"([A-Za-z][\w-]*)\s*(?:;\s*[qQ]\s*=\s*(\d*\.?\d+))?")


def language_of_request(request: web.BaseRequest) -> str:
    """The one that they chose here, or else the browser's favourite among the game's."""
    wishes = _WISH.findall(request.headers.get("Accept-Language", ""))
    weights = {name: float(weight or 1) for name, weight in wishes}
    wanted = sorted(filter(weights.get, weights), key=lambda name: -weights[name])
    return first_spoken([request.cookies.get(_COOKIE, ""), *wanted])
