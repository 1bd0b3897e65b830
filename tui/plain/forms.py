"""Set-up and settings in plain mode, as one question after another."""

from core.bots.levels import DEFAULT_LEVEL
from core.engine.match import HUMAN
from core.engine.words import capitalised, listing
from saves.library import Library
from tui.plain.console import Console
from tui.plain.menus import choose, numbered
from tui.plain.my_box import check_a_box
from tui.session import my_box
from tui.session.settings import NAME_LABEL, SETTINGS, Setting, rename
from tui.session.setup import Seating


def fill_in(console: Console, setup: Seating) -> None:
    """The player has the first seat."""
    games = numbered((f"{game.label}. {game.about}", game.value) for game in setup.games())
    setup.choose_game(choose(console, "Which game", games))
    counts = [int(choice.value) for choice in setup.player_counts()]
    rows = {n: (f"{n} players" if n > 1 else "Solo", n) for n in counts}
    players = choose(console, "How many players, with you and the bots", rows)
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
    while setup.info.switches and (option := _next_option(console, setup)):
        setup.toggle(option)


def _next_option(console: Console, setup: Seating) -> str:
    options = setup.info.switches
    chosen = listing(options[name].title for name in setup.options if name in options)
    done = f"Done, with {chosen or 'none'}"
    others = [
        (f"{'Drop' if name in setup.options else 'Add'} {option.title}. {option.about}", name)
        for name, option in options.items()
    ]
    return choose(console, "Options", numbered([(done, ""), *others]))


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
