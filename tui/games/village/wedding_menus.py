"""Marriage's menus: the ceremony, the wedding, the smuggler and bread."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from core.games.village import pending
from core.games.village.marriage import moves as m
from core.games.village.marriage.ceremony import bonus
from core.games.village.marriage.texts import bonus_text, favour_text
from core.games.village.pieces import RANKS, Item, Space
from core.games.village.texts import amount, price
from tui.games.village import actions, decisions, looks, wedding
from tui.games.village.guide import ACTIONS, RULES
from tui.games.village.steps import Build, Step, grouped
from tui.session.menu import Menu, Row
from tui.text.spans import Span


def ceremony(step: Step) -> Menu:
    rows = []
    for number, rank in enumerate(RANKS, 1):
        row = step.row(
            f"Rank {number}",
            m.ChooseRank(rank),
            ACTIONS[Space.MARRIAGE],
            wedding.bonus_signs(step.game, rank),
            title=f"Rank {number}",
            marks=[f"place:{rank}"],
        )
        if row.trade == ([], []):
            about = f"This rank gives {bonus_text(bonus(step.game, rank))}; the highest ones marry"
            row = structs.replace(row, remark=about)
        rows.append(row)
    return Menu("Ceremony", rows, page="Wedding")


def _betrothing(step: Step) -> Menu:
    help, rows = f"{ACTIONS[Space.MARRIAGE]} {RULES['coins']}", []
    groups = grouped(step.moves(m.Betroth), lambda move: move.member)
    for who, ways in groups.items():
        label = ["Send ", step.member(who, with_place=False)]
        if len(groups) == 1:
            rows += [step.row(label, way, help) for way in ways]
        else:
            rows.append(step.offer(label, ways, help))
    return Menu("Who, and with what?", rows, page="Wedding")


def _swapping(step: Step) -> Menu:
    help = "The rank's bonus: give one of your cubes back, and take others from the supply."

    def gains(trades: Sequence[m.Trade], step: Step) -> Menu:
        return Menu(
            f"{trades[0].pay[0]} for",
            actions.gifts(step, trades, help, lambda trade: trade.gain),
            "take",
        )

    rows = [
        step.group(
            ["Give ", Span(pay[0], pay[0])],
            trades,
            partial(gains, trades),
            help,
            remark=f"{price(pay)} → {len(trades[0].gain)} of your choice",
        )
        for pay, trades in grouped(step.moves(m.Trade), lambda trade: trade.pay).items()
    ]
    return Menu("Swap", [*rows, *step.decline("Pass", "Swap nothing")], page="Wedding")


def _settling(step: Step) -> Menu:
    rows = []
    for move in step.moves(m.Settle):
        row = step.row(move.home.title(), move, RULES["wedding"], "")
        about = f"Each spouse gets {favour_text(move.home, step.of)}"
        marks = [f"place:{move.home}"]
        rows.append(structs.replace(row, trade=((), ()), remark=about, marks=marks))
    return Menu("The couple's home", rows, page="Wedding")


def _consoled(step: Step) -> Menu:
    rows = [
        step.offer(["Buy ", looks.pieces(gain)], ways, RULES["consolation"])
        for gain, ways in grouped(step.moves(m.Trade), lambda trade: trade.gain).items()
    ]
    return Menu("Left unmarried", [*rows, *step.decline("Pass", "Buy nothing")], "buy", "Wedding")


def smuggler(step: Step) -> Menu:
    help, values = ACTIONS[Space.SMUGGLER], step.of.smuggler
    procurements = step.moves(m.Procure)
    rows = [
        step.group(
            "Get cubes",
            procurements,
            lambda step: Menu("Cubes", actions.gifts(step, procurements, help, lambda p: p.cubes)),
            help,
            note=f"{values.cubes_time} time",
            remark=f"{values.cubes_time} time → {values.cubes} cubes of different colours",
        )
    ]
    sales = grouped(step.wishes(m.Smuggle), lambda sale: sale.item)
    rows += [_contraband(step, item, sales[item]) for item in sorted(sales)]
    jumps = grouped(step.wishes(m.JumpQueue), lambda jump: jump.spot)
    rows += [
        decisions.customer(step, name, jumps[spot], help, f"queue:{spot}")
        for spot, name in enumerate(step.game.queue, 1)
        if name
    ]
    return Menu("Smuggler", rows)


def _contraband(step: Step, item: Item, sales: Sequence[m.Smuggle]) -> Row:
    help = ACTIONS[Space.SMUGGLER]
    lots = grouped((sale for sale in sales if sale in step.legal), lambda sale: sale.number)
    if len(lots) < 2:
        return step.offer(f"Sell {item}", sales, help)

    def how_many(step: Step) -> Menu:
        rows = [step.offer(amount(item, n), lots[n], help) for n in sorted(lots, reverse=True)]
        return Menu("How many?", rows, "sell")

    about = f"{step.of.smuggler.points} VP each, as many as you like"
    return step.group(f"Sell {item}…", sales, how_many, help, remark=about)


def bread(step: Step) -> list[Row]:
    feeds = step.moves(m.Feed)
    return (
        [step.offer("Bread under", feeds, RULES["bread"], "…" * (len(feeds) > 1))] if feeds else []
    )


STAGES: dict[type[pending.Decision], Build] = {
    m.Ranking: ceremony,
    m.Betrothing: _betrothing,
    m.Swapping: _swapping,
    m.Settling: _settling,
    m.Consoled: _consoled,
}
