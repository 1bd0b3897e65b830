"""The whole story of a game."""

from collections.abc import Sequence
from functools import partial

from core.engine.info import GameInfo
from tui.screens.reader import LongPage, Reader, Section
from tui.session.covers import game_title
from tui.session.story import Passage
from tui.text.spans import Text, plain, wrapped


class StoryReader(Reader):
    HELP = (
        "This is everything that has happened in the game, as far as you may know it. The newest "
        "sentences are at the end. Home goes to the deal, and End comes back."
    )


def whole_story(info: GameInfo, passages: Sequence[Passage]) -> Reader:
    chapters: list[list[Passage]] = []
    for passage in passages:
        if passage.is_heading or not chapters:
            chapters.append([])
        chapters[-1].append(passage)
    sections = [
        Section(plain(part[0].text) if part[0].is_heading else "The deal", partial(_lines, part))
        for part in chapters
    ]
    page = LongPage("Story", sections, from_end=True)
    return StoryReader([game_title(info), "  The whole story"], [page])


def _lines(passages: Sequence[Passage], width: int) -> list[Text]:
    return [*(line for passage in passages for line in wrapped(passage.text, width, indent=2)), ""]
