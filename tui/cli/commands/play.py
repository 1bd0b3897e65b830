"""`fiefdom play`."""

import argparse

from msgspec import structs

from core.bots.levels import LEVELS
from core.deals import read_code
from core.engine.match import HUMAN
from core.engine.words import SetupError, listing, look_up
from core.games import GAMES, find_game
from saves.config.settings import Setup
from tui.cli.commands import add_display_arguments, add_options_argument, comma_list, open_library
from tui.launch import launch
from tui.session.seating import quick_setup, seats_for
from tui.session.setup import SEED_DIGITS, NewGame
from tui.terminal import require_terminal

SEAT_KINDS = (HUMAN, *LEVELS)
_GAME_NAMES = listing(sorted(GAMES), "or")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", nargs="?", help=_GAME_NAMES)
    parser.add_argument(
        "--seats",
        type=comma_list,
        metavar="SEAT,...",
        help=f"each {listing(SEAT_KINDS, 'or')}; a lone seat plays the solo mode "
        "(default: as Quick start)",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same deal")
    add_options_argument(parser)
    parser.add_argument(
        "--code",
        nargs="+",
        metavar="CODE",
        help="a finished game's deal code, in place of GAME, --seats, --seed and --with",
    )
    add_display_arguments(parser)


def run(args: argparse.Namespace) -> int:
    if args.code:
        return _play_code(args)
    if args.game is None:
        raise SetupError(f"missing GAME (GAME: {_GAME_NAMES}), or --code CODE")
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


def _play_code(args: argparse.Namespace) -> int:
    if (args.seats, args.seed, args.options) != (None, None, None):
        raise SetupError("a deal code holds the whole set-up: leave out --seats, --seed and --with")
    deal = read_code(" ".join(args.code))
    if args.game is not None and find_game(args.game).name != deal.game:
        raise SetupError(f"that is a deal of {GAMES[deal.game].title}: leave out {args.game}")
    if not args.plain:
        require_terminal()
    with open_library(args) as library:
        setup = NewGame(library)
        setup.take_deal(deal)
        return launch(library, setup.start(), args.plain, args.ascii)
