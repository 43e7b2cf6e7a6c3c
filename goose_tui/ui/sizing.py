"""The base of all screens, Textual's default one included."""

from textual import events
from textual.screen import Screen, ScreenResultType


class LatestSizeScreen(Screen[ScreenResultType]):
    """Ignores a size that the window no longer has.

    A screen posts each new size to itself again, so two in its queue can chase each other for ever.
    """

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.Resize) or event.size == self.app.size:
            await super().on_event(event)
