"""What a game gives the session: its menus, its words and its help. None of it needs Textual."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from core.engine.marks import Mark
from core.engine.moves import Move
from core.engine.state import State
from tui.session.menu import Menu
from tui.session.scene import Scene
from tui.session.self_play import ScoreBands, score_bands
from tui.text.spans import Text

S = TypeVar("S", bound=State)


class Page(Struct, Generic[S], frozen=True):
    """A part of the table as plain mode reads it out."""

    name: str
    """One word, which the player types. It is read when a menu asks for a panel of that name."""
    words: Callable[[Scene[S]], Sequence[str]]
    """Whole sentences, without signs or columns."""


class Topic(Struct, frozen=True):
    """An entry of the rules reference."""

    chapter: str
    title: str
    text: str
    german: str = ""


class Tip(Struct, Generic[S], frozen=True, eq=False):
    """Something that the coach of the guided game says once, at the first decision it fits."""

    text: str
    """With "Coach: " before it, at most two lines of 78 columns."""
    when: Callable[[S], bool] = lambda game: True
    panel: str = ""
    """Brought into view."""
    marks: Sequence[Mark] = ()
    row: str = ""
    """The cursor goes to the row with this id."""
    stage: Callable[[Menu], bool] | None = None
    """It waits for such a stage of the menu to be opened."""


class Presenter(Generic[S]):
    """Each game's is `tui.games.<game>.presenter.PRESENTER`."""

    guided_seats: tuple[str, ...] = ("human",)
    guided_seed = 1
    colours: ClassVar[Mapping[str, str]] = {}
    """The style of an amount in a sentence, by the id of its unit."""

    def status(self, scene: Scene[S]) -> Text:
        """For the header, in at most 40 cells: `["Round 2 of 5", " · ", "Turn 3 of 6"]`."""
        raise NotImplementedError

    def standings(self, scene: Scene[S]) -> Sequence[Text]:
        """For the line under the header: each seat's score, and what the viewer has to spend."""
        raise NotImplementedError

    def pages(self, game: S) -> Sequence[Page[S]]:
        """The first is read out at a decision that asks for none of the others."""
        raise NotImplementedError

    def menu(self, game: S, names: Sequence[str]) -> Menu:
        """The first stage of the decision. `game` is a copy redealt for the seat to act."""
        raise NotImplementedError

    def reminder(self, scene: Scene[S]) -> Sequence[str]:
        """For someone who comes back to the game: their secrets, and how near the end is."""
        raise NotImplementedError

    def overview(self, game: S) -> Sequence[tuple[str, str]]:
        """Goal, turn and scoring as (heading, text), to fit 20 lines of 66 cells."""
        raise NotImplementedError

    def symbols(self, game: S) -> Sequence[tuple[Text, str]]:
        """How this game's pieces are drawn, each with its meaning."""
        raise NotImplementedError

    def reference(self, components: Any) -> Sequence[Topic]:
        """Goal, turn, every action and component, scoring and rulings, with all options."""
        raise NotImplementedError

    def tips(self) -> Sequence[Tip[S]]:
        """What the coach teaches, most basic first."""
        raise NotImplementedError

    def score_bands(self, game: S) -> ScoreBands | None:
        """The weak, fair and strong final scores of this set-up.

        None if self-play has not measured it: a scenario, or values other than the shipped ones.
        """
        return score_bands(game)

    def routine_move(self, game: S) -> Move | None:
        """A choice that goes without saying. The table makes it unasked; undo offers the others."""
        return None

    def ahead_of_turn(self, game: S, seat: int) -> S | None:
        """`game` moved on to the seat's next decision, if no other seat can alter its choices.

        At a shared table the seat may then draft that step while it waits. `game` is a copy
        redealt for the seat, and may be changed.
        """
        return None

    def holds_secret(self, game: S, seat: int) -> bool:
        """Whether the others at this keyboard must look away when the seat is to act."""
        return game.view(seat) != game.view(None)


def presenter_for(game: str) -> Presenter[Any]:
    """A game's code is imported when it is first needed."""
    found: Presenter[Any] = import_module(f"tui.games.{game}.presenter").PRESENTER
    return found
