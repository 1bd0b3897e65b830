"""`fiefdom daily`."""

import argparse
import json
from typing import Any

from saves.daily import days
from tui.cli.commands import add_display_arguments, open_library
from tui.launch import launch
from tui.session.daily.diary import Diary
from tui.terminal import require_terminal, speaks_utf8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--date", metavar="YYYY-MM-DD", help="an earlier day, for practice (default: today, in UTC)"
    )
    parser.add_argument(
        "--json", action="store_true", help="only print its date, game and code, for scripts"
    )
    add_display_arguments(parser)


def run(args: argparse.Namespace) -> int:
    day = days.today() if args.date is None else days.read_day(args.date)
    if args.json:
        deal = days.deal_for(day)
        print(json.dumps({"date": str(day), "game": deal.game, "code": deal.code}))
        return 0
    if not args.plain:
        require_terminal()
    with open_library(args) as library:
        diary = Diary(library)
        is_played = day == diary.today and diary.day(day).score is not None
        if is_played and args.plain:
            from tui.plain.daily import print_result

            return print_result(library, day, args.ascii or not speaks_utf8())
        if is_played:
            return launch(library, None, False, args.ascii, _daily_screen)
        saved = diary.play(day)
        return launch(library, saved, args.plain, args.ascii)


def _daily_screen(_: object) -> Any:
    from tui.screens.daily import DailyScreen

    return DailyScreen()
