"""The keys at the foot of a screen."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Footer


class KeyBar(Footer):
    def __init__(self) -> None:
        super().__init__(compact=True, show_command_palette=False)
        self._offered: list[tuple[Binding, bool]] = []

    def compose(self) -> ComposeResult:
        for key in super().compose():
            # Textual would add it after the key is mounted, and work out its styles again.
            yield key.add_class("-compact", update=False)

    async def recompose(self) -> None:
        """Textual would build it anew whenever the focus moves, though the keys stay the same."""
        active = self.screen.active_bindings.values() if self.is_attached else ()
        offered = [(each.binding, each.enabled) for each in active if each.binding.show]
        if offered != self._offered:
            self._offered = offered
            await super().recompose()
