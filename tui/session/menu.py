"""Menus: how a game offers its legal moves, one stage at a time."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum, auto

from msgspec import Struct

from core.engine.amounts import Amount
from core.engine.marks import Mark
from core.engine.moves import Move, Refusal
from tui.text.spans import Text
from tui.text.speech import spoken


class Command(Enum):
    """What a row can do that is not a move."""

    BACK = auto()
    UNDO = auto()
    HINT = auto()
    NEXT_TIP = auto()
    NEXT_PUZZLE = auto()
    RESIGN = auto()
    RESTART = auto()
    LEAVE = auto()
    LOOK = auto()
    STORY = auto()
    HELP = auto()
    ANALYSIS = auto()
    SCORE = auto()
    TALK = auto()
    CLOSED = auto()
    """The shared table is no longer there for this player."""


class Row(Struct, frozen=True):
    """A row plays `moves`, `opens` a stage, `becomes` a draft, or has a `refusal`: one of these."""

    label: Text
    help: str = ""
    """The rule behind it, for `?`. Every row has one."""
    cells: Sequence[Text] = ()
    """The columns after the label: what it needs and gives. The last takes the room that is left.
    An arrow stands by itself, `["→ ", gain]`, so that plain mode can say "gives" for it.
    A barred row is dimmed, and its refusal's sentence follows its cells."""
    reason: Text = ""
    """Stands in a barred row in place of that sentence, which the detail still gives."""
    detail: Text = ""
    """Up to three lines of sentences at 78 columns: what it costs and gives, and what follows.
    Without it, the detail is made from the events of `tries` or `moves`, and `remark`."""
    remark: Text = ""

    moves: Sequence[Move] = ()
    """Played as one step. None may follow a move that uncovers something."""
    opens: Callable[[], Menu] | None = None
    """The next stage; Esc comes back."""
    becomes: Callable[[], Menu] | None = None
    """This same stage with its draft changed."""
    refusal: Refusal | None = None
    command: Command | Callable[[], object] | None = None
    """For the table's own rows, which play no move."""

    tries: Sequence[Move] = ()
    """What to preview, if the row does not play `moves` yet."""
    amounts: tuple[Sequence[Amount], Sequence[Amount]] | None = None
    """Costs and gains, if the events would tell too much. Then only the row's `marks` count."""
    marks: Sequence[Mark] = ()
    """What it stands for on the board: a click there leads to this row."""
    confirm: str = ""
    """Asked before playing, for a pass that wastes something."""
    key: str = ""
    """A letter in place of its digit: `p` to pass or finish, `x` to do it by hand."""
    returns_to: Sequence[int] = ()
    """For a move made in the middle of a draft: the rows that open that draft again."""
    spoken: str = ""
    """For plain mode, if label and cells would not read well as one line."""
    id: str = ""
    """Stable, for a tip that speaks of it."""

    @property
    def name(self) -> str:
        return spoken(self.label)

    @property
    def words(self) -> str:
        cells = map(spoken, self.cells)
        return self.spoken or ", ".join(filter(None, (self.name, *cells)))


class Menu(Struct, frozen=True):
    title: str
    """A question or an instruction: "Which card will you take?"."""
    rows: Sequence[Row]
    cursor: int | None = None
    """Where the cursor starts; by default, on the first row that is not barred."""
    panels: Sequence[str] = ()
    """The panels that this stage needs in view, the most needed first. By default, those of the
    stage before."""
    chosen: str = ""
    """What was chosen to get here. It stays in the titles: "Crafts > green cube > How?"."""
    note: Text = ""
    """A few words in the bottom border, such as what a column means."""
    draft: Sequence[Move] = ()
    """The board is drawn as it would be after these moves. They must uncover nothing."""
    marks: Sequence[Mark] = ()
    """What stays picked out on the board while this stage is open, such as ticked dice."""
    remark: Text = ""
    """Stands in front of every row's detail."""
    preface: Sequence[Text] = ()
    """Paragraphs above the rows, in which a teacher speaks."""
    recap: Sequence[Text] = ()
    """What a teacher has said before. The latest paragraphs fill the room below the rows."""
    is_first: bool = False
    """Opening it closes the stages before it: the way back to a draft that they have changed."""
    id: str = ""
    """Stable, for a tip that waits for this stage."""

    @property
    def is_page(self) -> bool:
        """Whether it is there to be read, with a detail of one line for each way on."""
        return bool(self.preface) and all(row.command for row in self.rows)
