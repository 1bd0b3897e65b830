"""The menus of the decisions that only a scenario has, and what it adds to the others."""

from collections.abc import Sequence

from msgspec import structs

from core.engine.amounts import in_words
from core.engine.moves import Move, Refusal
from core.engine.words import capitalised, count, listing
from core.games.orleans import marks
from core.games.orleans import moves as m
from core.games.orleans.pieces import CITIZEN_SPACES, ROLE_OF, Deed, Good, Honour
from core.games.orleans.solo import goals, schedule, set_up, starting_tiles
from core.games.orleans.solo import marks as solo_marks
from core.games.orleans.solo import moves as s
from core.games.orleans.solo.texts import citizen_space, goods_amounts
from core.games.orleans.solo.values import printed, scheduled
from core.games.orleans.state import Orleans
from core.games.orleans.texts import coins, name
from tui.games.orleans import guide, pieces
from tui.games.orleans.menus import places, placing
from tui.games.orleans.solo import claims, progress
from tui.games.orleans.solo.guide import RULES
from tui.session.menu import Menu, Row
from tui.text.spans import Text, dim, warning


def first_stage(game: Orleans) -> Menu | None:
    """None for a decision of the base game."""
    match game.pending[-1]:
        case s.Appointing(left=left):
            return _citizens(game, left)
        case s.Trading():
            return trade_menu(game, game.legal_moves())
        case s.Pardoning(follower=follower):
            rows = [*placing.put_rows(game), _stop("Into the bag", RULES["amnesty"])]
            title = f"Will the new {name(follower)} go straight to a place?"
            return Menu(title, rows, chosen="Amnesty", panels=["Followers"])
        case s.Banishing(left=left):
            return _banishment(game, left)
        case s.Dismantling(left=left):
            return _dismantling(game, left)
        case s.Dining():
            return _meal(game)
        case s.Supplying(objective=objective):
            return _supplies(game, printed(game).objectives[objective].goods_worth)
        case s.Claiming():
            end = _stop("End the round", "The objective stays open, and you keep what it costs.")
            rows = [*claims.claim_rows(game), claims.warned(game, end)]
            return Menu("Will you claim an objective in this round?", rows, panels=["Goals"])
    return None


def with_goals(game: Orleans, menu: Menu) -> Menu:
    """A first stage of the base game, with the claims and warnings. The plan has its own claims."""
    if isinstance(game.pending[-1], m.Planning):
        return menu
    rows = [claims.warned(game, row) for row in menu.rows]
    at = len(rows) - (rows[-1].key == "p")
    menu = structs.replace(menu, rows=[*rows[:at], *claims.offers(game), *rows[at:]])
    if isinstance(game.pending[-1], m.Acting):
        note = "use them in any order, then pass"
        return structs.replace(menu, panels=[*menu.panels, "Goals"], note=note)
    return menu


def _stop(label: str, rule: str, detail: str = "") -> Row:
    return Row(label, help=rule, detail=detail or rule, moves=[m.DONE], amounts=((), ()), key="p")


def _citizens(game: Orleans, left: int) -> Menu:
    suggested = [space for space in set_up.SUGGESTED if not game.has_citizen(space)][:left]
    spaces = listing(citizen_space(space, game.components) for space in suggested)
    is_whole = left == printed(game).placed_citizens
    usual = Row(
        "As suggested" if is_whole else "The rest as suggested",
        cells=["a good choice for a first game"],
        help=RULES["citizens"],
        moves=[s.Appoint(space) for space in suggested],
        detail=f"Citizens go on {spaces}.",
        key="p",
    )
    rows = [usual] if suggested else []
    rows += [_citizen(game, space) for space in CITIZEN_SPACES]
    return Menu(
        f"Where will you put {count(left, 'citizen' if is_whole else 'more citizen')}?",
        rows,
        panels=["Goals"],
        note="beside each space: what it takes to win its citizen",
    )


def _citizen(game: Orleans, space: Honour | Deed) -> Row:
    takes = progress.still_takes(game, space)
    row = Row(citizen_space(space, game.components), help=RULES["citizens"])
    if game.has_citizen(space):
        refusal = game.barred_moves()[s.Appoint(space)]
        return structs.replace(row, refusal=refusal, reason=[pieces.READY, " has a citizen"])
    detail: Text = f"To win a citizen there, {takes}."
    row = structs.replace(row, cells=[takes], moves=[s.Appoint(space)], detail=detail)
    if not set_up.is_out_of_reach(game, space):
        return row
    never = "This scenario has too few followers for that: you could never win this citizen."
    cells = [[takes, warning(": out of reach")]]
    return structs.replace(row, cells=cells, detail=[detail, " ", warning(never)], confirm=never)


def trade_menu(game: Orleans, ways: Sequence[Move]) -> Menu:
    rule = guide.place_rule(starting_tiles.STAND, game.components)
    rows = [_trade(game, trade, rule) for trade in starting_tiles.TRADES]
    title = "What will you buy or sell?"
    if m.DONE in ways:
        title = "Will you make another trade?"
        rows.append(_stop("No more", rule, "You make no other trade with this action."))
    note = f"up to {count(printed(game).trades, 'trade')} in one action"
    return Menu(title, rows, chosen="Market Stand", panels=["Goals"], note=note, id="trade")


def _trade(game: Orleans, trade: s.Trade, rule: str) -> Row:
    good, price = trade.good, coins(starting_tiles.price(game, trade.good))
    label = ["Buy " if trade.buys else "Sell ", pieces.good_word(good)]
    row = Row(label, cells=[f"pay {price}" if trade.buys else f"get {price}"], help=rule)
    refusal: Refusal | None = starting_tiles.trade_refusal(game, game.player, trade)
    if refusal:
        return structs.replace(row, refusal=refusal)
    held, wanted = game.player.goods[good], _wanted(game, good)
    stock = f"you have {held or 'none'}" + (f"; the towns want {wanted}" if wanted else "")
    deal = f"{'Buy' if trade.buys else 'Sell'} 1 {good} for {price}."
    detail = f"{deal} The supply has {game.goods[good] or 'none'}."
    row = structs.replace(row, cells=[*row.cells, dim(stock)], moves=[trade], detail=detail)
    return claims.warned(game, row)


def _wanted(game: Orleans, good: Good) -> int:
    orders = printed(game).objectives
    return sum(orders[objective].goods.count(good) for objective in goals.open_objectives(game))


def _banishment(game: Orleans, left: int) -> Menu:
    rows = [
        Row(
            places.follower_label(move.follower),
            help=RULES["banishment"],
            moves=[move],
            detail=f"The {places.who(move.follower)} returns to your bag, unused.",
            marks=[marks.follower(0, ROLE_OF[move.follower])],
        )
        for move in game.legal_moves()
        if isinstance(move, s.Banish)
    ]
    title = f"Banishment: send {count(left, 'drawn follower')} back to the bag"
    return Menu(title, rows, panels=["Followers"])


def _dismantling(game: Orleans, left: int) -> Menu:
    rows = [
        structs.replace(
            places.place_row(game, move.place),
            cells=[places.spaces_of(game, move.place)],
            help=RULES["technology tax"],
            moves=[move],
            detail=f"The technology on the {name(move.place)} leaves the game, and its space "
            "needs a follower again.",
        )
        for move in game.legal_moves()
        if isinstance(move, s.Dismantle)
    ]
    title = f"Technology Tax: give up {count(left, 'tile')} that you cannot pay for"
    return Menu(title, rows, panels=["Followers"])


def _payment(game: Orleans, goods: tuple[Good, ...], rule: str, cell: str) -> Row:
    paid = in_words(goods_amounts(goods))
    detail = f"{capitalised(paid)} {'goes' if len(goods) == 1 else 'go'} back to the supply."
    row = Row(f"Pay {paid}", cells=[dim(cell)], help=rule, moves=[s.Pay(goods)], detail=detail)
    return structs.replace(row, marks=[solo_marks.stock(good) for good in goods])


def _meal(game: Orleans) -> Menu:
    rows, held = [], game.player.goods
    for move in game.legal_moves():
        assert isinstance(move, s.Pay)
        if move.goods:
            stock = (
                f"you have {held[good]} {good}"
                + (f", the towns want {wanted}" if (wanted := _wanted(game, good)) else "")
                for good in dict.fromkeys(move.goods)
            )
            rows.append(_payment(game, move.goods, RULES["meal"], "; ".join(stock)))
        else:
            price = coins(schedule.meal_price(game, scheduled(game)))
            cells = [dim(f"you have {coins(game.player.coins)}")]
            detail = f"You pay {price}, and keep your food."
            rows.append(
                Row(f"Pay {price}", cells=cells, help=RULES["meal"], moves=[move], detail=detail)
            )
    return Menu(f"How will you pay for the {name(game.event)}?", rows, panels=["Goals"])


def _supplies(game: Orleans, wanted: int) -> Menu:
    rows = []
    for move in game.legal_moves():
        assert isinstance(move, s.Pay)
        worth = sum(starting_tiles.price(game, good) for good in move.goods)
        rows.append(_payment(game, move.goods, RULES["claim"], f"worth {worth}"))
    note = f"they must be worth {wanted} or more, and you get no change"
    return Menu("Which goods will you deliver?", rows, panels=["Goals"], note=note)
