"""The first stage of each kind of decision."""

from collections.abc import Sequence

from msgspec.structs import replace

from core.engine.moves import Move
from core.engine.words import capitalised, listing
from core.games.troyes import marks
from core.games.troyes import moves as m
from core.games.troyes.pieces import GROUP, Card
from core.games.troyes.state import Troyes
from core.games.troyes.texts import dice_names, how_often, name
from tui.games.troyes import guide
from tui.games.troyes.menus import outlook
from tui.games.troyes.menus.buildings import settling
from tui.games.troyes.menus.citizens import which_citizen
from tui.games.troyes.menus.defence import Defence
from tui.games.troyes.menus.turn import EVENTS_NOTE, Turn, event_row
from tui.games.troyes.pieces import COUNTED, called, die_word, secret_characters, who
from tui.session.menu import Menu, Row
from tui.session.preview import tried
from tui.session.wording import coloured


def first_stage(game: Troyes, names: Sequence[str]) -> Menu:
    match decision := game.pending[-1]:
        case m.Settling():
            return replace(settling(game), note=_goal(game))
        case m.Turn():
            return replace(Turn(game, names).first(), note=_goal(game))
        case m.Attacked():
            return Defence(game).first()
        case m.Aiming():
            return _aiming(game, decision)
        case m.Defending() | m.Flipping() | m.Grouping():
            return _move_by_move(game, names, decision)
    return which_citizen(game, ())


def _goal(game: Troyes) -> str:
    if game.roy:
        return f"to win, have more victory points (VP) than le Roy after round {game.last_round}"
    goal, secrets = "most victory points (VP) wins", secret_characters(game, game.seat)
    if len(secrets) == 1:
        return f"{goal}; secret: {name(secrets[0])}, for {COUNTED[secrets[0]]}"
    return f"{goal}; secrets: {', '.join(COUNTED[c] for c in secrets)}" if secrets else goal


def _aiming(game: Troyes, aiming: m.Aiming) -> Menu:
    rows, barred = [], game.barred_moves()
    for place, threat in enumerate(game.queue):
        aim, row = m.Aim(place, threat.event), event_row(game, place)
        if refusal := barred.get(aim):
            rows.append(replace(row, refusal=refusal, reason=outlook.reason(refusal)))
            continue
        gains = tried(game, [aim]).gains
        fate = outlook.fate_of_event(game, place, [aim])
        row = replace(
            row,
            cells=[*row.cells, ["→ ", outlook.gains_in_brief(gains)]],
            detail=[row.detail, "You would get ", coloured(gains, {}), ".", fate],
            moves=[aim],
        )
        rows.append(row)
    more = "more to roll for" if aiming.card is Card.ARCHER else "more to come"
    left = f" ({aiming.left - 1} {more})" if aiming.left > 1 else ""
    title = f"Which event will your {name(aiming.card)} strike?{left}"
    return Menu(title, rows, panels=["Events"], note=EVENTS_NOTE)


def _move_by_move(
    game: Troyes, names: Sequence[str], decision: m.Defending | m.Flipping | m.Grouping
) -> Menu:
    """Only typed notation stops in the middle of a group of dice."""
    rules = guide.rules(game.components)
    rule = rules[{m.Defending: "defence", m.Flipping: "flip"}.get(type(decision), "dice")]
    rows = [replace(_row(move, names), help=rule, moves=[move]) for move in game.legal_moves()]
    picked = listing(dice_names([die]) for die in decision.dice) or "none"
    return Menu(
        game.question(),
        rows,
        panels=["Dice"],
        note=f"picked so far: {picked}" if len(decision.dice) <= GROUP else "",
        marks=marks.dice(decision.dice),
    )


def _row(move: Move, names: Sequence[str]) -> Row:
    match move:
        case m.Pick(die) | m.Flip(die):
            said = f"Pick the {dice_names([die])} of {called(names, die.owner)}"
            return Row(["Pick ", die_word(die)], cells=[who(names, die.owner)], spoken=said)
        case m.Times(times):
            return Row(capitalised(f"activate it {how_often(times)}"))
        case m.Beat(value):
            return Row(f"Also beat the black {value}")
    return Row("Done", key="p")
