"""The base of a guest's forms."""

from typing import TYPE_CHECKING, cast

from goose_tui.ui.screens.form import FormScreen

if TYPE_CHECKING:
    from goose_tui.ssh.app import GuestApp


class GuestScreen(FormScreen[None]):
    """A form that knows whose visit it is part of."""

    @property
    def visit(self) -> "GuestApp":
        return cast("GuestApp", self.app)
