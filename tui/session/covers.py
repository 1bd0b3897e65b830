"""What stands on a game's box: its picture, its tagline and its length."""

from importlib import import_module

from msgspec import Struct

from core.engine.info import GameInfo
from core.games import GAMES
from tui.text.spans import Span

PAINTS = {
    "s": "#3d5a80",
    "S": "#5b7fa6",
    "w": "#d9cdb4",
    "W": "#b3a68c",
    "r": "#b5483c",
    "g": "#5c8a4a",
    "G": "#41693a",
    "b": "#4f8fc0",
    "k": "#2b2620",
    "y": "#e8b856",
    "o": "#8a6238",
    "v": "#6b3f73",
    "n": "#e08a5a",
}


class Cover(Struct, frozen=True, kw_only=True):
    """Each game's is `tui.games.<game>.cover.COVER`."""

    tagline: str
    """At most 24 cells."""
    minutes: int
    weight: str
    """light, medium or heavy."""
    colour: str
    pixels: str
    """12 rows of 24 letters of `PAINTS`. The top row is sky, and narrow cards lose three a side."""
    sketch: str
    """Five lines of at most 16 ASCII characters, for where pixels cannot be shown."""
    suits_newcomers: bool = False
    lessons: int = 0
    """How many it has. Home says so without importing them."""


def cover_for(game: str) -> Cover:
    found: Cover = import_module(f"tui.games.{game}.cover").COVER
    return found


def first_game() -> str:
    """Where a newcomer's cursor starts."""
    return max(GAMES, key=lambda game: cover_for(game).suits_newcomers)


def player_range(info: GameInfo) -> str:
    """ "solo or 2-4", "2-4 players"."""
    company = [str(players) for players in info.player_counts if players > 1]
    span = "-".join(dict.fromkeys(company[:1] + company[-1:]))
    if 1 not in info.player_counts:
        return f"{span} players"
    return f"solo or {span}" if span else "solo"


def blurb(info: GameInfo) -> str:
    cover = cover_for(info.name)
    return f"{info.about} A {cover.weight} game of about {cover.minutes} minutes."


def game_title(info: GameInfo) -> Span:
    """In the game's own colour, for a header."""
    return Span(info.title, f"{cover_for(info.name).colour} bold")
