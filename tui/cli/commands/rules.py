"""`fiefdom rules`."""

import argparse
import shutil
import sys
import textwrap

from core.engine.words import listing
from core.games import GAMES, find_game
from saves.config.corrections import read_corrections
from saves.names import printable
from tui.session.reference import credits, heading, search, topics_for
from tui.terminal import speaks_utf8
from tui.text.glyphs import to_ascii

NO_MATCH = 1
_LONGEST_LINE = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=listing(sorted(GAMES), "or"))
    parser.add_argument(
        "words",
        metavar="WORD",
        nargs="*",
        default=[],
        help="print only the entries with all these words, in English or German",
    )


def run(args: argparse.Namespace) -> int:
    info, query = find_game(args.game), " ".join(args.words).strip()
    topics = search(topics_for(info, read_corrections(info) or None), query)
    if not topics:
        print(
            f"fiefdom: nothing in the rules of {info.title} matches {printable(query)[:60]!r}; "
            f"`fiefdom rules {info.name}` prints them all",
            file=sys.stderr,
        )
        return NO_MATCH
    # In a pipe an entry stays on one line, for grep and for screen readers.
    columns = shutil.get_terminal_size().columns
    width = min(columns - 1, _LONGEST_LINE) if sys.stdout.isatty() else sys.maxsize
    blocks = [] if query else [textwrap.fill(" ".join(credits(info)), width)]
    chapter = ""
    for topic in topics:
        if not query and topic.chapter != chapter:
            chapter = topic.chapter
            blocks.append(f"{chapter}\n{'=' * len(chapter)}")
        text = textwrap.fill(topic.text, width, initial_indent="  ", subsequent_indent="  ")
        blocks.append(f"{heading(topic)}\n{text}")
    text = "\n\n".join(blocks)
    print(text if speaks_utf8() else "\n".join(map(to_ascii, text.split("\n"))))
    return 0
