"""The question before a shared table begins a game with someone away."""

from collections.abc import Callable

from goose_tui.lobby import Member
from goose_tui.narration.seats import who_is_away
from goose_tui.ui.app import GooseApp
from goose_tui.ui.screens.choose import Choose
from goose_tui.wording import Text, _, sentences


def begin_or_ask(app: GooseApp, member: Member, begin: Callable[[], None]) -> None:
    """Begin at once if everyone is here. The first answer, which `enter` gives, changes nothing."""
    absent = member.room.absent

    def without_them() -> None:
        member.seating.drop(absent)
        begin_or_ask(app, member, begin)  # someone else may have gone meanwhile

    if not absent:
        begin()
        return
    deeds: list[tuple[Text, Callable[[], object]]] = [
        (_("Wait"), lambda: None),
        (_("Begin all the same"), begin),
    ]
    if member.seating.droppable:
        deeds.append((_("Begin without them"), without_them))
    warning = _("Their dice would throw themselves.")
    app.push_screen(Choose(sentences(who_is_away(member.room), warning), deeds))
