"""What a game tells My box about its unconfirmed cards and tiles."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from core.engine.components import Components
from tui.session.dials import Label
from tui.text.spans import Text

C = TypeVar("C", bound=Components)


class Face(NamedTuple):
    """How a piece looks at the table."""

    title: str
    colour: str
    body: Sequence[Text]
    corner: str = ""


class Box(Generic[C]):
    """A piece is the table of `components.toml` that holds its values: `cards.artisan`."""

    LABELS: ClassVar[Mapping[str, Label]]
    """By the last part of a value's key."""

    def name(self, piece: str) -> tuple[str, str]:
        """The heading that it is listed under, and what it is called there."""
        raise NotImplementedError

    def face(self, of: C, piece: str) -> Face:
        raise NotImplementedError

    def word(self, of: C, key: str, value: Any) -> str:
        """For one number or word of a value."""
        return str(value)

    def along_with(self, key: str, value: Any) -> Mapping[str, Any]:
        """Other values of the piece that must change with this one."""
        return {}


def box_for(game: str) -> Box[Any]:
    """Only a game with reconstructed values needs one."""
    found: Box[Any] = import_module(f"tui.games.{game}.box").BOX
    return found
