"""Where the traditional boards come from. It is no part of a board, so old games have it too."""

from goose_tui.engine import Variant
from goose_tui.text import fold
from goose_tui.wording import Text, _

_KINDS = {"goose", "bridge", "inn", "well", "maze", "prison", "death"}
_HISTORIES = {
    "family": _(
        "The Game of the Goose comes from Italy, where it was already a favourite in the 1500s. "
        "Printed on a single sheet, it spread across Europe and became the model for countless "
        "race games. These are modern rules, on the old 63 squares."
    ),
    "royal": _(
        "The game reached England by 1597, when the London printer John Wolfe registered it as a "
        "new and most pleasant game. Later printers called it Royal, and grown-ups played it for "
        "stakes long before it moved to the nursery."
    ),
    "dutch": _(
        "Ganzenbord has been played in the Low Countries since the early 1600s, often on cheap "
        "woodcut sheets. It became a game for winter evenings around Sinterklaas, with sweets or "
        "nuts in the pot."
    ),
    "french": _(
        "The Jeu de l'oie was printed in France by about 1600, and its sheets claimed that it was "
        "renewed from the Greeks. French printers soon put its spiral to work as a lesson, with "
        "history, geography or good manners on every square."
    ),
    "spanish": _(
        "The story goes that Francesco de' Medici of Florence sent the game to King Philip II of "
        "Spain in the late 1500s. Today it is often printed on the back of a Parchís board, and "
        "players chant a rhyme as they fly from goose to goose."
    ),
    "italian": _(
        "Italy is the home of the Gioco dell'oca, which was known there by the late 1400s and "
        "played at the Medici court in Florence a century later. Its 63 squares are often read as "
        "a human life, with good luck, mishaps and death along the way."
    ),
}


def history(variant: Variant) -> Text:
    """A few sentences for a traditional board, and none for one that only shares its short name."""
    has_its_squares = variant.finish == 63 and {each.kind for each in variant.squares} >= _KINDS
    is_traditional = has_its_squares and fold(variant.name) == variant.key
    return _HISTORIES.get(variant.key, "") if is_traditional else ""
