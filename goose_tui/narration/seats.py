"""Who is at a table and how fast they watch, in words."""

from collections.abc import Iterable

from goose_tui.lobby import Presence
from goose_tui.wording import Text, _, listed

REMARKS: dict[Presence, Text] = {
    Presence.HERE: "",
    Presence.YOU: _("you"),
    Presence.BOT: _("bot"),
    Presence.AWAY: _("away"),
    Presence.IDLE: _("idle"),
}
SPEED_NAMES = {
    "manual": _("manual"),
    "slow": _("slow"),
    "normal": _("normal"),
    "fast": _("fast"),
    "instant": _("instant"),
}


def company(names: Iterable[str], presences: Iterable[Presence]) -> Text:
    """`Ann (you), Bob and Gander (bot)`."""
    remarks = (REMARKS[presence] for presence in presences)
    return listed(
        _("{name} ({remark})", name=name, remark=remark) if remark else name
        for name, remark in zip(names, remarks, strict=True)
    )
