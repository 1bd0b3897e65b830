"""Learn: each game's guided game, and its rules."""

from typing import NamedTuple

from core.engine.info import GameInfo
from core.games import GAMES

INTRODUCTION = (
    "A guided game is a real game with a coach. About ten minutes show you how it goes. It is "
    "saved like any other, stays out of your records, and can be left at any time."
)


class Course(NamedTuple):
    info: GameInfo
    label: str
    note: str
    about: str


def guided_games() -> list[Course]:
    about = "A real game, in which a coach explains each idea as it first matters."
    return [Course(info, info.title, info.about, about) for info in GAMES.values()]


def rulebooks() -> list[Course]:
    about = "Every action, card and ruling, with a search in English and German."
    return [Course(info, info.full_title, "", about) for info in GAMES.values()]
