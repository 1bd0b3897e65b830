"""The rows that claim objectives, and the warning on a row that would lose the game."""

from functools import partial

from msgspec import structs

from core.engine.moves import Refusal
from core.engine.words import capitalised
from core.games.orleans import moves as m
from core.games.orleans.solo import goals, outlook, turns
from core.games.orleans.solo import marks as solo_marks
from core.games.orleans.solo import moves as s
from core.games.orleans.solo.pieces import DELIVERIES, Ending
from core.games.orleans.solo.texts import demands, objective_name
from core.games.orleans.solo.values import printed
from core.games.orleans.state import Orleans
from core.games.orleans.texts import name
from tui.games.orleans.solo import progress
from tui.games.orleans.solo.guide import RULES
from tui.session.menu import Menu, Row
from tui.text.spans import Span, warning

_KEY = "g"
_MID_PLAN = Refusal("mid-plan", "Claim it once your plan is done")


def claim_rows(game: Orleans) -> list[Row]:
    return [_claim(game, move) for move in goals.claims(game) if isinstance(move, s.Claim)]


def _claim(game: Orleans, move: s.Claim) -> Row:
    objective = move.objective
    demand = demands(printed(game).objectives[objective])
    wins = goals.achieved(game) + 1 >= goals.needed(game)
    verb = "Deliver to" if objective in DELIVERIES else "Claim"
    then = "That wins the game." if wins else "It takes no action."
    row = Row(
        Span(f"{verb} {name(objective)}", "accent"),
        cells=[demand],
        help=RULES["claim"],
        moves=[move],
        marks=[solo_marks.objective(objective)],
        detail=f"{capitalised(demand)}. {then} You have {progress.tally(game)}.",
        id="claim",
    )
    return warned(game, row)


def offers(game: Orleans, is_mid_plan: bool = False) -> list[Row]:
    """One row, or none, for a decision that is about something else."""
    if not (game.solo and turns.allows_claims(game) and (rows := claim_rows(game))):
        return []
    row = rows[0]
    if len(rows) > 1:
        row = Row(
            Span("Claim", "accent"),
            cells=[f"{len(rows)} objectives are ready"],
            help=RULES["claim"],
            opens=partial(Menu, "Which objective will you claim?", rows, panels=["Goals"]),
            id="claim",
        )
    if is_mid_plan:
        row = Row(row.label, help=row.help, refusal=_MID_PLAN)
    return [structs.replace(row, key=_KEY)]


def warned(game: Orleans, row: Row) -> Row:
    """The row, which now asks again if it loses the game or leaves the meal unpaid."""
    if not row.moves or not (danger := _danger(game, row)):
        return row
    cells = [warning("you would lose the game")] if row.moves[-1] in (m.PASS, m.DONE) else row.cells
    return structs.replace(row, cells=cells, detail=warning(danger), confirm=danger)


def _danger(game: Orleans, row: Row) -> str:
    if not isinstance(row.moves[-1], m.Pass | m.Done | s.Claim | s.Trade | s.Pay):
        return ""
    match outlook.loss_after(game, row.moves):
        case Ending.STARVED:
            return f"You cannot pay for the {name(game.event)}, so you would lose the game."
        case Ending.DEADLINE:
            late = objective_name(goals.overdue(game)[0])
            return f"This is the last round for the {late}, so you would lose the game."
        case Ending.OUT_OF_TIME:
            return f"This is the last round. With {progress.tally(game)}, you would lose the game."
    after = game.clone()
    for move in row.moves:
        after.play(move)
    if outlook.would_starve(after) and after.round == game.round and not outlook.would_starve(game):
        return (
            f"You could then not pay for this round's {name(game.event)}. Unless you get food or "
            "coins before you pass, you lose the game."
        )
    return ""
