"""Choosing the citizen who goes to a building or a card."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from core.engine.moves import IllegalMove, Move, Refusal
from core.games.troyes import buildings, influence, marks
from core.games.troyes import moves as m
from core.games.troyes.activities import space_points
from core.games.troyes.pieces import COLOUR_OF, PALACE, Building
from core.games.troyes.state import Troyes
from core.games.troyes.texts import name, place_in_row, row_dice
from core.games.troyes.units import INFLUENCE
from tui.games.troyes import guide
from tui.games.troyes.pieces import building_word, card_word
from tui.session.menu import Menu, Row
from tui.text.spans import dim

STAGE = "citizen"


def space_label(game: Troyes, building: Building, space: int) -> str:
    """ "space 3", or "row 1 or 6, first"."""
    if building is PALACE:
        return f"space {space + 1}"
    of = game.components
    return f"row {row_dice(of, building, space)}, {place_in_row(of, building, space)}"


def whence(game: Troyes) -> str:
    """Where the citizen for a building will come from."""
    if game.player.spare:
        return "you send a spare citizen"
    price = INFLUENCE(game.components.influence.recruit)
    return f"no spare citizen: you will recruit one for {price}, or move one"


def likely_moves(game: Troyes, before: Sequence[Move]) -> list[Move]:
    """`before`, with a spare citizen, a recruit, or else the first who could go."""
    if not game.player.spare and not _recruit_refusal(game, before):
        return _recruiting(before)
    return [*before, _lifts(game, before)[0]]


def with_citizen(game: Troyes, row: Row, moves: Sequence[Move], by_hand: bool = False) -> Row:
    """The row plays the moves with a spare citizen; failing that, it asks who goes."""
    likely = likely_moves(game, moves)
    if game.player.spare and not by_hand and likely[-1] == m.FromSupply():
        return replace(row, moves=likely)
    return replace(row, opens=partial(which_citizen, game, moves), tries=likely)


def which_citizen(game: Troyes, before: Sequence[Move]) -> Menu:
    """Who goes, once the moves `before` have paid for the action."""
    rule = guide.rules(game.components)["citizen"]
    rows = [
        replace(_source(game, lift), help=rule, moves=[*before, lift])
        for lift in _lifts(game, before)
    ]
    if before and not game.player.spare:
        price = INFLUENCE(game.components.influence.recruit)
        recruit = Row(
            "Recruit a new one",
            cells=[[dim("costs "), str(price)]],
            detail=f"Pay {price} for a new citizen. All your others stay where they are.",
            help=rule,
            moves=_recruiting(before),
            refusal=_recruit_refusal(game, before),
        )
        rows.insert(0, recruit)
    note = "" if game.player.spare else "you have no spare citizen"
    return Menu("Which citizen goes?", rows, panels=["Buildings", "Cards"], note=note, id=STAGE)


def _recruiting(before: Sequence[Move]) -> list[Move]:
    return [m.Recruit(), *before, m.FromSupply()]


def _lifts(game: Troyes, before: Sequence[Move]) -> list[Move]:
    copy = game.clone()
    for move in before:
        copy.play(move)
    return copy.legal_moves()


def _recruit_refusal(game: Troyes, before: Sequence[Move]) -> Refusal | None:
    if refusal := influence.recruit_refusal(game):
        return refusal
    copy = game.clone()
    try:
        for move in _recruiting(before):
            copy.apply(move)
    except IllegalMove:
        if isinstance(before[0], m.Enter):
            return buildings.protection_refusal(before[0].building)
        return Refusal("influence-needed", "The card needs that influence; activate it less often")
    return None


def _source(game: Troyes, lift: Move) -> Row:
    of = game.components
    match lift:
        case m.FromSpace(building, space):
            loss = f"a {COLOUR_OF[building]} die"
            return Row(
                [building_word(building), f", {space_label(game, building, space)}"],
                cells=[[dim("you lose "), f"{loss} each round"]],
                detail=f"Move this citizen out of {name(building, article=True)}. It no longer "
                f"rolls you {loss} in the rounds to come.",
                marks=[marks.space(building, space)],
            )
        case m.FromExpelled(building):
            return Row(
                ["Expelled from ", building_word(building)],
                cells=[[dim("you lose "), "your safety there"]],
                detail="Take up the citizen who lies idle until the round ends. You can then be "
                f"expelled from {name(building, article=True)} again.",
                marks=[marks.expelled(building, game.seat)],
            )
        case m.FromCard(card):
            points = space_points(of, card, game.activity(card).tradesmen.index(game.seat))
            return Row(
                ["Citizen on the ", card_word(of, card)],
                cells=[[dim("you lose "), f"the card, and {points} VP at the end"]],
                detail=f"Move this citizen, who is worth {points} VP at the end. To activate "
                f"the {name(card)} again, you would have to hire anew.",
                marks=[marks.card(card)],
            )
    return Row(
        "A spare citizen",
        cells=[dim(f"you have {game.player.spare}")],
        detail="Send a spare citizen. All your others stay where they are.",
    )
