"""A game in progress at one keyboard: whose view is shown, their menu, and the story so far."""

from collections.abc import Callable, Sequence
from typing import Any

from core.bots.levels import DEFAULT_LEVEL, style_of
from core.engine.log import YOU
from core.engine.match import Match, Seat
from core.engine.moves import Move
from core.engine.rng import mix
from core.engine.state import State
from core.games import GAMES
from saves.errors import SaveError
from saves.game import SavedGame
from tui.session.bots import BotTurn
from tui.session.game_menu import game_rows
from tui.session.menu import Command, Menu, Row
from tui.session.navigator import Navigator
from tui.session.presenter import Page, presenter_for
from tui.session.preview import NO_PREVIEW, Preview, preview
from tui.session.scene import Scene
from tui.session.story import Passage, story
from tui.session.wording import row_detail, who, with_seats
from tui.text.spans import Text, dim

# Any seed will do: a menu must come out the same on every redeal.
MENU_SEED = 0


class GameSession:
    def __init__(self, saved: SavedGame) -> None:
        self.saved = saved
        self.info = GAMES[saved.match.state.game]
        self.presenter = presenter_for(self.info.name)
        self.navigator: Navigator | None = None
        """The open menu, while someone at this keyboard is to act and is looking."""
        self._looking: int | None = None
        self.routine_steps: set[int] = set()
        """The numbers of the steps that were played without asking."""
        self._undone_to: State | None = None
        self.edit: Callable[[Menu], Menu] = lambda menu: menu
        """A lesson's changes to the game's menus."""
        self.sync()

    @property
    def match(self) -> Match:
        return self.saved.match

    @property
    def here(self) -> list[int]:
        """The seats that are played from this keyboard."""
        return self.match.people

    @property
    def names(self) -> list[str]:
        alone = self.here if len(self.match.people) == 1 else []
        return [YOU if n in alone else seat.name for n, seat in enumerate(self.match.seats)]

    @property
    def styles(self) -> list[str]:
        """Each seat's style of play. People and the lowest bots have none."""
        match = self.match
        found = (
            style_of(self.info.name, seat.kind, mix(match.seed, number))
            for number, seat in enumerate(match.seats)
        )
        return [style.name if style else "" for style in found]

    @property
    def viewer(self) -> int | None:
        return self.here[0] if len(self.here) == 1 else self._looking

    @property
    def is_covered(self) -> bool:
        """Whether the table waits for the next person to take the keyboard."""
        return self.match.to_act in self.here and self.navigator is None

    @property
    def waits_for_bot(self) -> bool:
        """Whether a bot is to act that this session has to move."""
        return self.match.to_act is not None and self.match.to_act not in self.match.people

    def bot_turn(self, play: Callable[[list[str]], object]) -> BotTurn | None:
        return BotTurn(self.match, play) if self.waits_for_bot else None

    def sync(self) -> None:
        """Take in the match as it now stands. Call it after every change."""
        seat, state = self.match.to_act, self.match.state
        if seat not in self.here:
            self._looking = None
        elif seat is not None and seat != self._looking:
            hidden = len(self.here) > 1 and self.presenter.holds_secret(state, seat)
            self._looking = None if hidden else seat
        self._seen: dict[tuple[Move, ...], State] = {}
        self._previews: dict[int, tuple[Row, Preview]] = {}
        way_back = self.navigator.way_back if self.navigator else ()
        self.navigator = None
        if self._looking is not None:
            self.redealt = state.redeal(self._looking, MENU_SEED)
            self.navigator = Navigator(self.first_stage())
            self.navigator.follow(way_back)

    def first_stage(self) -> Menu:
        return self.edit(self.presenter.menu(self.redealt.clone(), self.names))

    def uncover(self) -> None:
        self._looking = self.match.to_act
        self.sync()

    def play(self, moves: Sequence[Move | str]) -> None:
        """Play what was chosen in the menu."""
        self.saved.play(moves)

    def play_routine(self) -> None:
        """Make the open choice if it goes without saying, unless undo has just brought it back."""
        match = self.match
        if match.to_act not in self.here or self.navigator is None:
            return
        move = self.presenter.routine_move(self.redealt)
        if move is None or match.state == self._undone_to:
            return
        number = len(match.steps)
        self.saved.play([move])
        self.routine_steps.add(number)
        self.sync()

    def note_undo(self) -> None:
        self._undone_to = self.match.state
        self.routine_steps = {n for n in self.routine_steps if n < len(self.match.steps)}

    def undo(self) -> str:
        """Take back the latest choice made at this keyboard. Returns what to tell the player."""
        seat = max(self.here, key=lambda s: self.match.last_choice(s) or 0, default=0)
        free = self.match.undo_is_free(seat)
        self.saved.undo(seat)
        self.note_undo()
        return "Undone." if free else "Taken back. Play had moved on, so the record counts it."

    def resign(self) -> None:
        seat = self.viewer
        if seat is None:
            raise SaveError("Only a person whose turn it is can resign.")
        if len(self.match.people) == 1:
            self.saved.resign(seat)
        else:
            self.saved.set_seat(seat, Seat(self.match.seats[seat].name, DEFAULT_LEVEL))

    def game_menu(self) -> Menu:
        return Menu("The game", game_rows(() if self.match.guided else [Command.NEXT_TIP]))

    # What is shown

    def preview(self, row: Row) -> Preview:
        if row.command:
            return NO_PREVIEW
        # The row is kept beside its preview so that its id cannot pass to another.
        if id(row) not in self._previews:
            self._previews[id(row)] = row, preview(self.redealt, row)
        return self._previews[id(row)][1]

    def detail(self, row: Row) -> Text:
        """What the row costs and gives, and what follows from it."""
        return with_seats(row_detail(row, self.preview(row), self.presenter.colours), self.names)

    def scene(self) -> Scene[Any]:
        match, navigator = self.match, self.navigator
        shown = self.preview(navigator.row) if navigator else NO_PREVIEW
        chosen = frozenset(navigator.menu.marks if navigator else ())
        seats = len(match.seats)
        first = self.here[0] if len(self.here) == 1 else 0
        return Scene(
            game=self._seen_after(tuple(navigator.menu.draft) if navigator else ()),
            viewer=self.viewer,
            names=self.names,
            order=[(first + offset) % seats for offset in range(seats)],
            shows_trackable=len(match.people) <= 1 or match.finished,
            preview=shown,
            touched=shown.marks | chosen,
            chosen=chosen,
        )

    def pages(self) -> Sequence[Page[Any]]:
        return self.presenter.pages(self._seen_after(()))

    def story(self, since: int = 0, whole: bool = False) -> list[Passage]:
        return story(self.match, self.viewer, self.names, since, whole=whole)

    def whose_turn(self) -> str:
        seat = self.match.to_act
        if seat is None:
            return "Game over"
        return "Your turn" if self.names[seat] == YOU else f"{self.names[seat]}'s turn"

    def waiting(self) -> list[Text]:
        """Whom the table waits for, while there is no menu."""
        seat = self.match.to_act
        if seat is None:
            return []
        name = who(seat, self.names[seat])
        if self.is_covered:
            return [[name, ", press Enter to see your turn."], dim("Everyone else, look away.")]
        style = self.styles[seat]
        return [[name, f" the {style}" if style else "", " is thinking."]]

    def choose_while_waiting(self) -> str:
        """Enter, while there is no menu and no bot to hurry. Returns what to tell the player."""
        if self.is_covered:
            self.uncover()
        return ""

    def notice(self) -> str:
        """What has changed about the table itself since this was last asked."""
        return ""

    def _seen_after(self, draft: tuple[Move, ...]) -> State:
        if draft not in self._seen:
            state = self.redealt.clone() if draft else self.match.state
            for move in draft:
                state.apply(move)
            self._seen[draft] = state.seen_by(self.viewer)
        return self._seen[draft]
