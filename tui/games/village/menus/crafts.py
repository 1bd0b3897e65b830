"""The Crafts action: which good, and how it is had."""

from functools import partial

from core.engine.moves import Move
from core.games.village import marks
from core.games.village import moves as m
from core.games.village.market import waiting
from core.games.village.pieces import NOBODY, Item, Space
from core.games.village.texts import amounts, member_name
from tui.games.village.descriptions import village
from tui.games.village.descriptions.family import use_of
from tui.games.village.guide import ACTIONS, RULES
from tui.games.village.menus.forecast import best_new_sale
from tui.games.village.menus.offers import WHICH_AGE, offer
from tui.games.village.menus.step import Option, Step, grouped
from tui.games.village.pieces import things
from tui.session.menu import Menu, Row
from tui.text.spans import Text, dim, good, joined


def crafts(step: Step) -> Menu:
    rows = [_good(step, made) for made in step.game.rules.workshops]
    option = Option("Mill", RULES["mill"], about=village.mill(step.of), marks=[marks.MILL])
    if len(mills := step.moves(m.Mill)) > 1:
        choice = Option(
            "Mill", RULES["mill"], cells=["grain into coins"], lead=option.about, chosen="Mill"
        )
        rows.append(step.group(choice, mills, _mill))
    else:
        rows.append(step.row(option, m.Mill()))
    return Menu("What will you make?", rows, id="crafts")


def _productions(step: Step, made: Item) -> list[m.Buy | m.Make]:
    ways: list[m.Buy | m.Make] = [*step.wishes(m.Buy), *step.wishes(m.Make)]
    return [move for move in ways if move.good is made]


def _good(step: Step, made: Item) -> Row:
    game, workshop = step.game, step.game.rules.workshops[made]
    values = step.of.crafts[workshop]
    goods = (made,) * values.makes
    option = Option(
        made.title(),
        ACTIONS[Space.CRAFTS],
        cells=[[dim("costs "), _prices(step, made)], _demand(step, goods)],
        lead=village.workshop(game, workshop),
        about=use_of(game, made),
        marks=[marks.place(workshop)],
    )
    return step.group(option, _productions(step, made), partial(_ways, made, False))


def _prices(step: Step, made: Item) -> Text:
    """Only those that the family could pay."""
    values = step.of.crafts[step.game.rules.workshops[made]]
    kinds = {type(move) for move in _productions(step, made) if move in step.legal}
    time = values.time if m.Make(made) in step.legal else values.time + values.training
    prices: dict[type[Move], Text] = {m.Buy: things(values.price), m.Make: f"{time} time"}
    return joined((price for kind, price in prices.items() if kind in kinds), ", or ")


def _demand(step: Step, goods: tuple[Item, ...]) -> Text:
    if points := best_new_sale(step.game, step.seat, goods):
        return good(f"serves a {points} VP customer")
    tiles = [step.of.customers[name] for _, name in waiting(step.game, queue=False)]
    points = max((tile.points for tile in tiles if goods[0] in tile.wants), default=0)
    return dim(f"part of a {points} VP order") if points else ""


def _mill(step: Step) -> Menu:
    rows = [
        step.row(
            Option("With a tool" if move.tool else "Grind", RULES["mill"], marks=[marks.MILL]), move
        )
        for move in step.moves(m.Mill)
    ]
    return Menu("Will you use a tool?", rows)


def _ways(made: Item, tool: bool, step: Step) -> Menu:
    workshop, every = step.game.rules.workshops[made], _productions(step, made)
    goods = amounts([made] * step.of.crafts[workshop].makes * (2 if tool else 1))
    wanted = [move for move in every if move.tool == tool or move not in step.legal]
    makes = grouped(
        (move for move in wanted if isinstance(move, m.Make)), lambda move: move.trainee
    )
    buys = [move for move in wanted if isinstance(move, m.Buy)]
    rows = [
        offer(step, Option("Buy it", f"{RULES['buy']} {ACTIONS[Space.CRAFTS]}"), buys),
        offer(step, Option("Your craftsman makes it", RULES["make"]), makes.get(None, [])),
    ]
    values = step.of.crafts[workshop]
    learning = f"Once trained, it makes the next for {values.time} time."
    for who in sorted(filter(None, makes)):
        label = "Train a member" if who == NOBODY else f"Train {member_name(who)}"
        rows.append(
            offer(step, Option(label, RULES["train"], gives=goods, about=learning), makes[who])
        )
    if trainings := [move for move in step.moves(m.Train) if move.workshop is workshop]:
        only = Option("Only train, for later", RULES["train-only"], gives="a craftsman")
        rows.append(offer(step, only, trainings))
    if any(move.tool for move in every):
        rows.append(
            Row(
                "✓ Doubled with a tool" if tool else "Double it with a tool",
                help=RULES["tool"],
                detail="Keep the tool after all." if tool else RULES["tool"],
                becomes=partial(step.menu, partial(_ways, made, not tool)),
            )
        )
    note = WHICH_AGE if len([who for who in makes if who]) > 1 else ""
    return Menu(f"How will you get {goods}?", rows, marks=[marks.place(workshop)], note=note)
