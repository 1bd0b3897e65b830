"""Set-up and settings in plain mode, as one question after another."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from core.bots.levels import DEFAULT_LEVEL
from core.deals import read_code
from core.engine.match import HUMAN
from core.engine.words import SetupError, capitalised, fold
from saves.library import Library
from tui.plain.console import Console
from tui.plain.menus import Action, Back, choose, numbered
from tui.plain.my_box import check_a_box
from tui.plain.table import Left
from tui.session import my_box
from tui.session.settings import NAME_LABEL, SETTINGS, Setting, rename
from tui.session.setup import SEED_OR_CODE, NewGame, Seating

T = TypeVar("T")
Steps = list[tuple[str, Action]]


def fill_in(console: Console, setup: Seating) -> None:
    """The player has the first seat, unless a deal code says otherwise."""
    games: Steps = [
        (f"{game.label}. {game.about}", partial(_seat_game, console, setup, game.value))
        for game in setup.games()
    ]
    if isinstance(setup, NewGame):
        about = "From a deal code, which every finished game shows"
        games.append((about, partial(_ask_for_code, console, setup)))
    choose(console, "Which game", numbered(games))()
    while (changes := _changes(console, setup)) and (change := _next(console, setup, changes)):
        change()


def _seat_game(console: Console, setup: Seating, game: str) -> None:
    setup.choose_game(game)
    counts = [int(choice.value) for choice in setup.player_counts()]
    rows = {n: (f"{n} players" if n > 1 else "Solo", n) for n in counts}
    players = choose(console, "How many players, with you and the bots", rows)
    if players > 1 and (suggestion := setup.suggestion()):
        console.say(suggestion)
    in_order = sorted(setup.seat_kinds(), key=lambda kind: kind.value not in (HUMAN, DEFAULT_LEVEL))
    kinds = [
        (k.about if k.value == HUMAN else f"Bot, {k.label}. {k.about}", (k.value, ""))
        for k in in_order
    ]
    kinds += [(f"Kept for {name}", (HUMAN, name)) for name in setup.friends()]
    seats = [choose(console, f"Seat {n}", numbered(kinds)) for n in range(2, players + 1)]
    setup.kinds = [HUMAN, *(kind for kind, _ in seats)]
    setup.keep_for(name for _, name in seats)
    setup.options = ()
    setup.set_players(players)
    for question, choices in (("Which scenario", setup.scenarios), ("Which level", setup.levels)):
        if named := [(f"{capitalised(c.label)}. {c.about}", c.value) for c in choices()]:
            setup.choose_scenario(choose(console, question, numbered(named)))


def _ask_for_code(console: Console, setup: NewGame) -> None:
    question = "Type the deal code, or back."
    ask_until_taken(console, question, lambda typed: setup.take_deal(read_code(typed)))


def _changes(console: Console, setup: Seating) -> Steps:
    """The options; in a private game also the seed and the names."""
    changes: Steps = [
        (
            f"{'Drop' if name in setup.options else 'Add'} {option.title}. {option.about}",
            partial(setup.toggle, name),
        )
        for name, option in setup.info.switches.items()
    ]
    if isinstance(setup, NewGame):
        seed = partial(ask_until_taken, console, SEED_OR_CODE, setup.set_seed)
        changes.append((f"Seed or code: {setup.seed_or_code or 'random'}", seed))
        for number, seat in enumerate(setup.seats()):
            question = f"Type a name for seat {number + 1}, or nothing for the usual one."
            name = partial(ask_until_taken, console, question, partial(setup.set_name, number))
            kind = "a person" if seat.is_person else f"{seat.kind} bot"
            changes.append((f"Name of seat {number + 1}, {kind}: {seat.name}", name))
    return changes


def _next(console: Console, setup: Seating, changes: Steps) -> Action | None:
    rows: list[tuple[str, Action | None]] = [(f"Done: {setup.summary()}", None), *changes]
    return choose(console, "Options", numbered(rows))


def ask_until_taken(console: Console, question: str, accept: Callable[[str], T]) -> T:
    console.say(question)
    while True:
        typed = console.ask_as_typed() or ""
        if fold(typed) == "quit":
            raise Left
        if fold(typed) == "back":
            raise Back
        try:
            return accept(typed)
        except SetupError as error:
            console.say(str(error))


def change_settings(console: Console, library: Library) -> None:
    while True:
        rows: list[tuple[str, Setting | str]] = [("Done", "")]
        rows += [(f"{s.label}: {s.current(library).label}", s) for s in SETTINGS]
        rows.append((f"{NAME_LABEL}: {library.settings.name}", NAME_LABEL))
        if my_box.is_offered(library):
            rows.append((f"{my_box.TITLE}. {my_box.ABOUT}", my_box.TITLE))
        chosen = choose(console, "Settings", numbered(rows))
        if isinstance(chosen, Setting):
            values = numbered((f"{c.label}. {c.about}", c.value) for c in chosen.choices)
            chosen.change(library, choose(console, chosen.label, values))
        elif chosen == my_box.TITLE:
            check_a_box(console, library)
        elif chosen:
            console.say("Type your name, or nothing to keep it.")
            rename(library, console.ask_as_typed() or "")
        else:
            return
        console.tell_notices()
