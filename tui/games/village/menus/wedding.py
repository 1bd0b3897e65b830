"""Marriage's menus: the ceremony, the wedding, the smuggler and bread."""

from collections.abc import Sequence
from functools import partial

from core.engine.words import capitalised, count
from core.games.village import marks, pending
from core.games.village.marriage import moves as m
from core.games.village.marriage.ceremony import bonus
from core.games.village.marriage.texts import bonus_text, favour_text
from core.games.village.pieces import RANKS, Item, Space
from core.games.village.texts import amounts, member_name
from tui.games.village.descriptions import expansions
from tui.games.village.descriptions.family import use_of
from tui.games.village.guide import ACTIONS, RULES
from tui.games.village.menus import decisions
from tui.games.village.menus.offers import gifts, located, offer
from tui.games.village.menus.step import Build, Option, Step, grouped
from tui.games.village.pieces import cube_chip
from tui.session.menu import Menu, Row
from tui.text.spans import Text, dim

_AT_THE_CEREMONY = ("Wedding", "Farm")


def ceremony(step: Step) -> Menu:
    values, rows = step.of.marriage, []
    price: Text = [dim("costs "), f"{amounts(values.price)}, {values.time} time"]
    if isinstance(step.game.decision, m.Ranking):
        price = ""
    for number, rank in enumerate(RANKS, 1):
        option = Option(
            f"Rank {number}",
            ACTIONS[Space.MARRIAGE],
            price=price,
            gives=bonus_text(bonus(step.game, rank)),
            about=expansions.rank(step.game, rank),
            chosen=f"Rank {number}",
            marks=[marks.place(rank)],
        )
        rows.append(step.row(option, m.ChooseRank(rank)))
    return Menu("Which rank will you take?", rows, panels=_AT_THE_CEREMONY)


def _betrothing(step: Step) -> Menu:
    help, rows = f"{ACTIONS[Space.MARRIAGE]} {RULES['coins']}", []
    groups = grouped(step.moves(m.Betroth), lambda move: move.member)
    for who, ways in groups.items():
        option = Option(f"Send {member_name(who)}", help, gives="")
        if len(groups) == 1:
            rows += [step.row(option, way) for way in ways]
        else:
            rows.append(offer(step, option, ways))
    return Menu("Who goes, and how will you pay?", rows, panels=["Farm", "Wedding"])


def _swapping(step: Step) -> Menu:
    help = "The rank's bonus: give one of your cubes back, and take others from the supply."

    def gains(trades: Sequence[m.Trade], step: Step) -> Menu:
        return Menu(
            f"What will you take for the {trades[0].pay[0]} cube?",
            gifts(step, trades, help, lambda trade: trade.gain),
        )

    rows = []
    for pay, trades in grouped(step.moves(m.Trade), lambda trade: trade.pay).items():
        cells = [["→ ", f"{count(len(trades[0].gain), 'cube')} of your choice"]]
        option = Option(cube_chip(pay[0]), help, cells=cells, lead=help)
        rows.append(step.group(option, trades, partial(gains, trades)))
    rows += step.decline("Pass", "Swap nothing.")
    return Menu("Which cube will you swap?", rows, panels=["Farm"])


def _settling(step: Step) -> Menu:
    rows = []
    for move in step.moves(m.Settle):
        favour = favour_text(move.home, step.of)
        lead = f"Each spouse gets {favour} now, and a child at each later wedding."
        option = Option(
            move.home.title(),
            RULES["wedding"],
            cells=[["→ ", f"{favour}"]],
            lead=lead,
            marks=[marks.place(move.home)],
        )
        rows.append(step.row(option, move))
    return Menu("A wedding! Where will the couple live?", rows, panels=_AT_THE_CEREMONY)


def _consoled(step: Step) -> Menu:
    rows = [
        offer(
            step,
            Option(f"Buy {amounts(gain)}", RULES["consolation"], about=use_of(step.game, gain[0])),
            ways,
        )
        for gain, ways in grouped(step.moves(m.Trade), lambda trade: trade.gain).items()
    ]
    rows += step.decline("Pass", "Buy nothing.")
    return Menu("Your member comes home unmarried. Buy something?", rows, panels=["Farm"])


def smuggler(step: Step) -> Menu:
    help, values = ACTIONS[Space.SMUGGLER], step.of.smuggler
    procurements = step.moves(m.Procure)

    def cubes(step: Step) -> Menu:
        return Menu("Which cubes?", gifts(step, procurements, help, lambda move: move.cubes))

    got = f"{count(values.cubes, 'cube')} of different colours"
    cells: list[Text] = [[dim("costs "), f"{values.cubes_time} time"], ["→ ", got]]
    lead = f"You pay {values.cubes_time} time, and get {got}."
    rows = [step.group(Option("Get cubes", help, cells=cells, lead=lead), procurements, cubes)]
    sales = grouped(step.wishes(m.Smuggle), lambda sale: sale.item)
    rows += [_contraband(step, item, sales[item]) for item in sorted(sales)]
    jumps = grouped(step.wishes(m.JumpQueue), lambda jump: jump.spot)
    rows += [
        decisions.customer(step, name, jumps[spot], help, marks.customer(spot, in_queue=True))
        for spot, name in enumerate(step.game.queue, 1)
        if name
    ]
    note = f"the customers are those in the queue, for {amounts(values.queue_fee)} more"
    return Menu("Which deal will you make?", rows, note=note)


def _contraband(step: Step, item: Item, sales: Sequence[m.Smuggle]) -> Row:
    help, label = ACTIONS[Space.SMUGGLER], "Sell tools" if item is Item.TOOL else "Sell bread"
    lots = grouped((sale for sale in sales if sale in step.legal), lambda sale: sale.number)
    if len(lots) < 2:
        return offer(step, Option(label, help), sales)

    def how_many(step: Step) -> Menu:
        rows = [
            offer(step, Option(capitalised(amounts([item] * number)), help), lots[number])
            for number in sorted(lots, reverse=True)
        ]
        return Menu("How many will you sell?", rows)

    each = f"{step.of.smuggler.points} VP each"
    lead = f"The smuggler pays {each}, for as many as you like."
    return step.group(Option(label, help, cells=[["→ ", f"{each}"]], lead=lead), sales, how_many)


def bread(step: Step) -> list[Row]:
    feeds = step.moves(m.Feed)

    def row(step: Step, label: str, feed: m.Feed) -> Row:
        return step.row(Option(label, RULES["bread"], cells=(), about=RULES["bread"]), feed)

    def whom(step: Step) -> Menu:
        rows = [row(step, capitalised(located(feed.member)), feed) for feed in feeds]
        return Menu("Who gets the bread?", rows)

    if len(feeds) < 2:
        return [row(step, f"Give bread to {located(feed.member)}", feed) for feed in feeds]
    option = Option(
        "Give a member bread", RULES["bread"], cells=["it dies later"], lead=RULES["bread"]
    )
    return [step.group(option, feeds, whom)]


STAGES: dict[type[pending.Decision], Build] = {
    m.Ranking: ceremony,
    m.Betrothing: _betrothing,
    m.Swapping: _swapping,
    m.Settling: _settling,
    m.Consoled: _consoled,
}
