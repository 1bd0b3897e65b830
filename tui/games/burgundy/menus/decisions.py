"""The first stage of each kind of decision."""

from functools import partial

from msgspec import structs

from core.games.burgundy import marks
from core.games.burgundy import moves as m
from core.games.burgundy.effects import OPTIONAL
from core.games.burgundy.pieces import GOODS, Face
from core.games.burgundy.scoring import animal_points
from core.games.burgundy.state import Burgundy
from core.games.burgundy.texts import bonus_name, effect_in_full, name
from core.games.burgundy.units import SILVER, WARES
from tui.games.burgundy.menus.actions import AT_HAND, TARGETED, Actions
from tui.games.burgundy.menus.payments import converting, giving_up
from tui.games.burgundy.pieces import about_ware, sells_with, ware_chip
from tui.games.burgundy.reference import RULES
from tui.session.menu import Menu, Row
from tui.session.preview import tried
from tui.text.spans import Text, dim, good

_GOAL = "the most victory points (VP) after five rounds win"
_SOLO_GOAL = "to win, end every round with at least Egon's victory points (VP)"
_PURCHASE = (
    "Pay {price} to turn up three cards. Keep one as a project, or use the die of one for an "
    "extra action. It takes no die of yours, and works once a turn."
)
_BONUS_USES = (
    ("points", "VP decide the game."),
    ("goods", "You choose goods from the tops of the piles, and can sell them for VP and silver."),
    ("animals", "You choose animals from the tops of the piles. Different species score VP."),
    ("workers", "A worker turns a die up or down by one."),
    ("silver", "Silver buys extra actions."),
)


def first_stage(game: Burgundy) -> Menu:
    menu = _question(Actions(game))
    return structs.replace(menu, panels=menu.panels or AT_HAND)


def _question(actions: Actions) -> Menu:
    game = actions.game
    match game.pending[-1]:
        case m.Turn(played=False):
            return Menu(
                "Spend one die this turn. On what?",
                [*actions.verbs(), _buy(actions)],
                note=_SOLO_GOAL if game.egon else _GOAL,
            )
        case m.Turn():
            standing = actions.outlook.standing(tried(game, [m.Done()]))
            detail = ["Keep your silver for a later turn.", standing]
            end = Row("End your turn", help=RULES["end"], detail=detail, moves=[m.Done()], key="p")
            return Menu(
                "Buy an extra action before your turn ends?", [_buy(actions), end], cursor=1
            )
        case m.Bought():
            keeping = [_keep(actions, move) for move in actions.offered(m.Keep)]
            return Menu("Use a bought card's die, or keep the card", [*actions.verbs(), *keeping])
        case m.Placed(effect, bonus=False) if effect:
            return _effect(actions, effect)
        case m.Placed(effect):
            return _bonuses(actions, effect)
        case m.Crowded():
            return giving_up(game)
        case m.Drawing(stock, left):
            title = f"Your bonus: which of these {stock}?"
            note = f"{left} to take"
            return Menu(title, _draws(actions), panels=["Goods and animals", *AT_HAND], note=note)
    return converting(game)


def _buy(actions: Actions) -> Row:
    price = SILVER(actions.game.components.silver.purchase)
    row = Row("Buy cards", help=RULES["buy"], detail=_PURCHASE.format(price=price), id="Buy")
    if refusal := actions.barred.get(m.Buy()):
        return structs.replace(row, refusal=refusal)
    cells: list[Text] = [[dim("costs "), str(price)], ["→ ", "an extra action or a project"]]
    return structs.replace(row, cells=cells, moves=[m.Buy()])


def _buy_if_possible(actions: Actions) -> list[Row]:
    return [_buy(actions)] if m.Buy() in actions.legal else []


def _keep(actions: Actions, move: m.Keep) -> Row:
    row = actions.card_row(move.card, marks.bought(move.card))
    return actions.finished(structs.replace(row, label=["Keep ", row.label]), move)


def _draws(actions: Actions) -> list[Row]:
    game, rows = actions.game, []
    for move in actions.offered(m.Draw):
        ware, held = move.ware, game.player.storage[move.ware]
        worth: Text
        if ware in GOODS:
            worth = sells_with(ware, game.components)
        else:
            richer = game.player.copy()
            richer.storage[ware] += 1
            gain = animal_points(richer, game.components) - animal_points(
                game.player, game.components
            )
            worth = ["→ ", good(f"{gain} VP") if gain else "no VP yet"]
        rows.append(
            Row(
                ware_chip(ware),
                cells=[f"you have {WARES[ware](held) if held else 'none'}", worth],
                detail=about_ware(ware, game.components),
                help=RULES["wares"],
                moves=[move],
                marks=[marks.pile(move.pile)],
            )
        )
    return rows


def _effect(actions: Actions, face: Face) -> Menu:
    if face is Face.CASTLE:
        return Menu("Your Castle gives another action, for free", [*actions.verbs(), _buy(actions)])
    targets = [actions.target([move]) for move in actions.legal if isinstance(move, TARGETED)]
    draws = _draws(actions)
    rows = [*targets, *draws, *_buy_if_possible(actions)]
    if face in OPTIONAL and m.Skip() in actions.legal:
        rule = effect_in_full(face, actions.game.components)
        standing = actions.outlook.standing(tried(actions.game, [m.Skip()]))
        detail = [f"Leave the {name(face)}'s effect unused. It cannot be saved.", standing]
        rows.append(Row("Skip it", help=rule, detail=detail, moves=[m.Skip()], key="p"))
    verb = {Face.WAREHOUSE: "sell", Face.CITY_HALL: "place"}.get(face, "take")
    panels = ["Goods and animals", *AT_HAND] if draws else AT_HAND
    return Menu(f"Your {name(face)}: what will you {verb} for free?", rows, panels=panels)


def _bonuses(actions: Actions, effect: Face | None) -> Menu:
    rows = [
        Row(
            f"Take {bonus_name(move.bonus)}",
            detail=[
                " ".join(use for field, use in _BONUS_USES if getattr(move.bonus, field)),
                actions.outlook.standing(tried(actions.game, [move])),
            ],
            help=RULES["bonus"],
            moves=[move],
        )
        for move in actions.offered(m.TakeBonus)
    ]
    if effect and any(isinstance(move, m.Action | m.Draw) for move in actions.legal):
        first = partial(_effect, actions, effect)
        rows.append(Row(f"Use the {name(effect)} first", help=RULES["order"], opens=first))
    return Menu("Three of a type! Which bonus will you take?", rows + _buy_if_possible(actions))
