"""The menus of the base game's actions."""

from collections.abc import Callable, Sequence
from functools import partial

from core.engine.moves import Move
from core.engine.words import count
from core.games.village import moves as m
from core.games.village.pieces import (
    COLOURS,
    COUNCIL_STAGE,
    FARM,
    NOBODY,
    Item,
    Items,
    Member,
    Place,
    Space,
)
from core.games.village.texts import amounts, place_name, price
from tui.games.village import looks
from tui.games.village.guide import ACTIONS, RULES
from tui.games.village.steps import Build, Step, grouped
from tui.session.menu import Menu, Row
from tui.session.navigator import LEAF
from tui.text.spans import Span, Text, dim


def _harvest(step: Step) -> Menu:
    return Menu("Harvest", [step.row("Harvest", m.Harvest(), ACTIONS[Space.HARVEST])])


def _family(step: Step) -> Menu:
    help = ACTIONS[Space.FAMILY]
    unborn = step.family.unborn
    child: Text = looks.member(step.seat, Member(unborn[0], FARM)) if unborn else ""
    rows = [step.row("A child is born", m.Birth(), help, child)]
    for recall in sorted(step.wishes(m.Recall), key=lambda recall: recall.member):
        who = recall.member
        label = "Recall" if who == NOBODY else ["Recall ", step.member(who, with_place=False)]
        rows.append(step.row(label, recall, help, looks.short_place(who.place)))
    return Menu("Family", rows)


# Crafts


def _crafts(step: Step) -> Menu:
    rows = []
    for good, workshop in step.game.rules.workshops.items():
        values = step.of.crafts[workshop]
        staffed = m.Make(good) in step.legal
        ways = [move for move in _productions(step) if move.good is good]
        learning = f"+{values.training}{training_doubt(step, workshop)} to train one"
        rows.append(
            step.group(
                Span(good.title(), looks.colour(good)),
                ways,
                partial(_ways_to_make, good, False),
                ACTIONS[Space.CRAFTS],
                note=[looks.pieces(values.price), dim(f"/{values.time} time" * staffed)],
                remark=f"{amounts((good,) * values.makes)}: {price(values.price)}, or "
                f"{values.time} time with a craftsman{'' if staffed else f' ({learning})'}",
                marks=[f"place:{workshop}"],
            )
        )
    if len(mills := step.moves(m.Mill)) > 1:
        about = "Grain and time → coins, or twice as many with a tool"
        rows.append(step.group("Mill…", mills, _mill, RULES["mill"], remark=about, marks=["mill"]))
    else:
        rows.append(step.row("Mill", m.Mill(), RULES["mill"], marks=["mill"]))
    return Menu("Crafts", rows, "make")


def _productions(step: Step) -> list[m.Buy | m.Make]:
    return [*step.wishes(m.Buy), *step.wishes(m.Make)]


def training_doubt(step: Step, workshop: Place) -> str:
    return looks.unsure(step.of, f"crafts.{workshop}.training")


def _mill(step: Step) -> Menu:
    rows = [
        step.row("With a tool" if move.tool else "Grind", move, RULES["mill"], marks=["mill"])
        for move in step.moves(m.Mill)
    ]
    return Menu("Mill", rows)


def _ways_to_make(good: Item, tool: bool, step: Step) -> Menu:
    workshop, help = step.game.rules.workshops[good], ACTIONS[Space.CRAFTS]
    doubt = training_doubt(step, workshop)

    every = [move for move in _productions(step) if move.good is good]
    wanted = [move for move in every if move.tool == tool or move not in step.legal]
    buys = [move for move in wanted if isinstance(move, m.Buy)]
    makes = [move for move in wanted if isinstance(move, m.Make)]
    rows = [
        step.offer("Buy", buys, f"{RULES['buy']} {help}"),
        step.offer("Craftsman", [move for move in makes if not move.trainee], RULES["make"]),
    ]
    for who, ways in grouped(makes, lambda move: move.trainee).items():
        if who:
            label = "Train" if who == NOBODY else ["Train ", step.member(who, with_place=False)]
            rows.append(step.offer(label, ways, RULES["train"], doubt=doubt))
    if trainings := [move for move in step.moves(m.Train) if move.workshop is workshop]:
        rows.append(step.offer("Train only", trainings, RULES["train-only"], doubt=doubt))
    if any(move.tool for move in every):
        rows.append(
            Row(
                ["✓ " if tool else "", "Double with a tool"],
                help=RULES["tool"],
                becomes=partial(step.menu, partial(_ways_to_make, good, not tool)),
                remark="Keep the tool after all" if tool else "1 tool → twice the yield",
                spoken="Do not use a tool" if tool else "Double with a tool",
            )
        )
    return Menu(good.title(), rows, "pay", marks=[f"place:{workshop}"])


# The council


def _council(step: Step) -> Menu:
    help, promotions = ACTIONS[Space.COUNCIL], step.wishes(m.Promote)
    rows = [step.offer("Enter", [p for p in promotions if p.member.place is FARM], help)]
    session = grouped((p for p in promotions if p.member.place is not FARM), lambda p: p.member)
    for who in sorted(session):
        stage = COUNCIL_STAGE[who.place] + 1
        label = [step.member(who, with_place=False), f" to stage {stage}" if stage <= 4 else ""]
        doubt = looks.unsure(step.of, f"council.time.{stage}") if stage <= 4 else ""
        rows.append(step.offer(label, session[who], help, doubt=doubt))
    return Menu("Council", [*rows, *privileges(step)])


def privileges(step: Step) -> list[Row]:
    help, gains = RULES["privileges"], step.wishes(m.Gain)
    cubes = [gain for gain in gains if gain.items[0] in COLOURS]
    goods = [gain for gain in gains if gain not in cubes]
    return [
        step.row("Go first", m.TakeMarker(), help, remark="You start the next round"),
        step.group(
            "Take cubes",
            cubes,
            lambda step: Menu("Cubes", gifts(step, cubes, help)),
            help,
            remark=f"Take {count(step.of.council.cubes, 'cube')} of your choice from the supply",
        ),
        step.group(
            "A good",
            goods,
            lambda step: Menu("A good", gifts(step, goods, help)),
            help,
            remark="Take any one good from the supply",
        ),
        step.offer(f"Buy {step.of.council.prestige} VP", step.wishes(m.BuyPrestige), help),
    ]


def gifts(
    step: Step,
    moves: Sequence[Move],
    help: str,
    items_of: Callable[..., Items] = lambda gain: gain.items,
) -> list[Row]:
    """A row for each gift. Pairs of cubes, too many for a leaf, are picked one by one."""
    moves = [move for move in moves if move in step.legal]

    def rows(step: Step, some: Sequence[Move]) -> list[Row]:
        return [step.row(_gift(items_of(move)), move, help, "") for move in some]

    def second(first: Item, step: Step) -> Menu:
        def other(move: Move) -> int:
            return sum(COLOURS.index(i) for i in items_of(move) if i in COLOURS)

        pairs = sorted((move for move in moves if first in items_of(move)), key=other)
        return Menu(f"{first} and", rows(step, pairs), "take")

    if len(moves) <= LEAF or not all(set(items_of(move)) <= set(COLOURS) for move in moves):
        return rows(step, moves)
    return [
        step.group(
            [_gift((colour,)), " and…"],
            [move for move in moves if colour in items_of(move)],
            partial(second, colour),
            help,
            remark=f"1 {colour}, and one more cube of your choice",
        )
        for colour in COLOURS
    ]


def _gift(items: Items) -> Text:
    if items and set(items) <= set(COLOURS):
        words = " + ".join(items).capitalize() if len(items) < 3 else amounts(items)
        return Span(words, looks.colour(items[0]) if len(set(items)) == 1 else "")
    return looks.pieces(items, 21) if items else "Nothing"


# Travel and the church


def castle_label(castle: Place) -> str:
    return place_name(castle).title()


def trips(step: Step) -> Menu:
    rows = []
    for castle, ways in sorted(grouped(step.wishes(m.Travel), lambda trip: trip.castle).items()):
        been = castle in step.family.castles
        label = dim(castle_label(castle)) if been else castle_label(castle)
        more = {"remark": "Visited before: no reward" * been, "marks": [f"place:{castle}"]}
        rows.append(step.offer(label, ways, ACTIONS[Space.TRAVEL], **more))
    return Menu("Travel", rows, "travel", page="Map")


def _church(step: Step) -> Menu:
    rows = []
    for who, ways in grouped(step.wishes(m.JoinChurch), lambda join: join.member).items():
        label = "Send" if who == NOBODY else ["Send ", step.member(who, with_place=False)]
        for paid in (True, False)[: 1 if who == NOBODY else 2]:
            alike = [way for way in ways if bool(way.pay) == paid]
            rows.append(step.offer(label, alike, ACTIONS[Space.CHURCH]))
    return Menu("Church", rows, "send")


STAGES: dict[Space, Build] = {
    Space.HARVEST: _harvest,
    Space.FAMILY: _family,
    Space.CRAFTS: _crafts,
    Space.TRAVEL: trips,
    Space.COUNCIL: _council,
    Space.CHURCH: _church,
}
