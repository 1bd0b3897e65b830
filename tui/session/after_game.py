"""What can be done once a game is over."""

from enum import Enum, auto
from typing import NamedTuple

from saves.game import SavedGame
from saves.hosting.shared_game import SharedGame
from saves.hosting.watched_game import WatchedGame


class Next(Enum):
    PLAY_AGAIN = auto()
    DAILY = auto()
    SAME_DEAL = auto()
    ANALYSIS = auto()
    FINAL_BOARD = auto()
    HOME = auto()


class Choice(NamedTuple):
    key: str
    label: str
    about: str


_CHOICES = {
    Next.PLAY_AGAIN: Choice("1", "Play again", "A new deal with the same seats and options."),
    Next.SAME_DEAL: Choice("2", "Same deal", "This game again from its first move."),
    Next.ANALYSIS: Choice(
        "3", "Analyse", "Step through the game, with your mistakes and the best moves."
    ),
    Next.FINAL_BOARD: Choice("4", "Final board", "Look over the table as the game left it."),
    Next.HOME: Choice("5", "Home", "This game stays among your saved games."),
}


_DAILY = Choice("1", "Daily deal", "Your result against par, and three lines for a friend.")


def choices_after(saved: SavedGame, is_daily: bool = False) -> dict[Next, Choice]:
    choices = dict(_CHOICES)
    if is_daily:
        del choices[Next.PLAY_AGAIN]
        return {Next.DAILY: _DAILY} | choices
    if isinstance(saved, WatchedGame):
        home = choices[Next.HOME]._replace(about="Stop watching.")
        return {Next.FINAL_BOARD: choices[Next.FINAL_BOARD], Next.HOME: home}
    if isinstance(saved, SharedGame):
        about = "A rematch: one table with the same set-up, and a seat kept for each of you."
        choices[Next.PLAY_AGAIN] = choices[Next.PLAY_AGAIN]._replace(about=about)
        # Everyone has seen that deal, and a shared table takes no seed.
        del choices[Next.SAME_DEAL]
    return choices
