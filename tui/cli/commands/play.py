"""`fiefdom play`."""

import argparse

from msgspec import structs

from core.bots.levels import LEVELS
from core.engine.match import HUMAN
from core.engine.words import SetupError, listing, look_up
from core.games import GAMES, find_game
from saves.config.settings import Setup
from tui.cli.commands import add_display_arguments, add_options_argument, comma_list, open_library
from tui.launch import launch
from tui.session.seating import quick_setup, seats_for
from tui.terminal import require_terminal

SEAT_KINDS = (HUMAN, *LEVELS)
SEED_DIGITS = 40


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=listing(sorted(GAMES), "or"))
    parser.add_argument(
        "--seats",
        type=comma_list,
        metavar="SEAT,...",
        help=f"each {listing(SEAT_KINDS, 'or')}; a lone seat plays the solo mode "
        "(default: as Quick start)",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same deal")
    add_options_argument(parser)
    add_display_arguments(parser)


def run(args: argparse.Namespace) -> int:
    info = find_game(args.game)
    if abs(args.seed or 0) >= 10**SEED_DIGITS:
        raise SetupError(f"--seed takes a whole number of at most {SEED_DIGITS} digits")
    kinds = tuple(look_up("seat", kind, SEAT_KINDS) for kind in args.seats or ())
    options = info.check_options(args.options or ())
    is_scenario = info.scenario_in(options) and options != tuple(info.options)
    if args.seats is None and is_scenario:
        kinds = (HUMAN,)
    if args.seats is not None or is_scenario:
        options = info.check_setup(len(kinds), options)
    with open_library(args) as library:
        settings = library.settings
        if not kinds:
            quick = quick_setup(info.name, settings)
            kinds, options = quick.seats, quick.options if args.options is None else options
        library.components(info.name)
        if not args.plain:
            require_terminal()
        saved = library.start(info.name, seats_for(kinds, settings.name), args.seed, options)
        setup = Setup(kinds, options)
        if args.seats and kinds.count(HUMAN) == 1 and settings.setups.get(info.name) != setup:
            setups = {**settings.setups, info.name: setup}
            library.save_settings(structs.replace(settings, setups=setups))
        return launch(library, saved, args.plain, args.ascii)
