"""Placing a citizen, and choosing which citizen goes to a building or a card."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from core.engine.moves import IllegalMove, Move, Refusal
from core.games.troyes import actions, buildings, influence, reasons
from core.games.troyes import moves as m
from core.games.troyes.activities import space_points
from core.games.troyes.events import die_marks
from core.games.troyes.pieces import BUILDINGS, COLOUR_OF, Building, Die
from core.games.troyes.state import Troyes
from core.games.troyes.texts import name, short_name, space_name
from tui.games.troyes import guide, looks
from tui.games.troyes.influence_menu import Spending
from tui.games.troyes.words import die_of
from tui.session.menu import Menu, Row
from tui.text.spans import Span, Text, dim


def _lifts(game: Troyes, before: Sequence[Move]) -> list[Move]:
    copy = game.clone()
    for move in before:
        copy.play(move)
    return copy.legal_moves()


def sources(game: Troyes, before: Sequence[Move]) -> Menu:
    """Who goes, once the moves `before` have paid for the action."""
    rule = guide.rules(game.components)["citizen"]
    rows = [Row(*_source(game, lift), rule, moves=[*before, lift]) for lift in _lifts(game, before)]
    if before and not game.player.spare:
        recruited, bar = [m.Recruit(), *before, m.FromSupply()], influence.recruit_bar(game)
        price = dim(f"{game.components.influence.recruit} inf")
        if not bar and not _can_play(game, recruited):
            bar = _recruit_bar(before[0])
        rows.insert(0, Row("Recruit", price, rule, moves=recruited, refusal=bar))
    return Menu("Who goes?", rows, page="City")


def _recruit_bar(action: Move) -> Refusal:
    """Why the action cannot follow a recruiting that is itself allowed."""
    if isinstance(action, m.Enter):
        return buildings.protection_bar(action.building)
    return Refusal(
        "no inf left", "The activations need that influence; go back, and choose fewer with x"
    )


def _can_play(game: Troyes, moves: Sequence[Move]) -> bool:
    copy = game.clone()
    try:
        for move in moves:
            copy.apply(move)
    except IllegalMove:
        return False
    return True


def _source(game: Troyes, lift: Move) -> tuple[Text, Text]:
    of = game.components
    match lift:
        case m.FromSpace(building, space):
            return Span(space_name(of, building, space), COLOUR_OF[building]), ""
        case m.FromExpelled(building):
            return "Expelled", dim(name(building))
        case m.FromCard(card):
            points = space_points(of, card, game.activity(card).tradesmen.index(game.seat))
            return looks.card_name(of, card), dim(f"-{points} VP" * bool(points))
    return "From your supply", dim(f"of {game.player.spare}")


def with_citizen(game: Troyes, row: Row, moves: Sequence[Move], by_hand: bool = False) -> Row:
    """The row plays the moves with a spare citizen; failing that, it asks who goes."""
    if game.player.spare and not by_hand and m.FromSupply() in _lifts(game, moves):
        return structs.replace(row, moves=[*moves, m.FromSupply()])
    menu = sources(game, moves)
    likely = next(option.moves for option in menu.rows if not option.refusal)
    return structs.replace(row, opens=lambda: menu, tries=likely)


class Placing:
    """Building, then die. `place` is that of the verb in the first menu."""

    def __init__(self, game: Troyes, names: Sequence[str], place: int) -> None:
        self.game, self.names, self.place = game, names, place
        self.rules = guide.rules(game.components)

    def _actions(self, building: Building) -> list[m.Enter]:
        ways = [m.Enter(cube, building) for cube in (None, *actions.stored_cubes(self.game))]
        return [action for action in ways if actions.terms_of(self.game, action)]

    def buildings(self) -> Menu:
        rows = []
        for building in BUILDINGS:
            bars = [reasons.action_bar(self.game, action) for action in self._actions(building)]
            held = self.game.buildings[building].count(self.game.seat)
            rows.append(
                Row(
                    Span(name(building), COLOUR_OF[building]),
                    dim(f"you have {held}"),
                    self.rules["enter"],
                    opens=partial(self._dice, building),
                    refusal=bars[0] if all(bars) else None,
                    tries=[
                        a for a, bar in zip(self._actions(building), bars, strict=True) if not bar
                    ][:1],
                    remark=guide.building_in_brief(self.game.components, building),
                    marks=[f"building:{building}"],
                )
            )
        return Menu("Citizen", rows)

    def _dice(self, building: Building, by_hand: bool = False) -> Menu:
        game, rows = self.game, []
        for action in self._actions(building):
            terms = actions.terms_of(game, action)
            assert terms
            pool = sorted(dict.fromkeys(terms.pool(game)), key=lambda die: die.owner != game.seat)
            rows += [self._die(action, die, terms.price((die,)), by_hand) for die in pool]
        if not by_hand:
            way_back = (self.place, BUILDINGS.index(building))
            rows.append(Spending(game, way_back, COLOUR_OF[building]).in_a_draft())
        if game.player.spare and not by_hand:
            opens, rule = partial(self._dice, building, True), self.rules["citizen"]
            rows.append(Row("Other citizen…", help=rule, opens=opens, key="x", pinned=True))
        return Menu("Move" if by_hand else name(building), rows, "place")

    def _die(self, action: m.Enter, die: Die, price: int, by_hand: bool) -> Row:
        game, building = self.game, action.building
        victim = buildings.victim(game, building, buildings.entrance(game, building, die.value))
        cube = short_name(action.cube) if action.cube else ""
        out = dim("free space") if victim is None else [dim("expels "), looks.sign(victim)]
        row = Row(
            [
                looks.die_chip(die),
                " ",
                looks.sign(die.owner),
                f" {price}d" * bool(price),
                f" {cube[:5]}" * bool(cube),
            ],
            out if not cube or victim is not None else "",
            self.rules["enter"],
            refusal=reasons.group_bar(game, action, (die,)),
            marks=die_marks((die,)),
            spoken=f"With {die_of(self.names, die, game.seat)}"
            + f", with the {cube} cube" * bool(cube),
        )
        moves = [action, m.Pick(die, die.owner != game.seat), m.Done()]
        return row if row.refusal else with_citizen(game, row, moves, by_hand)
