"""The menus of the Actions phase: your activated places, each under its own key."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec import structs

from core.engine.moves import Move, Refusal
from core.engine.words import listing
from core.games.orleans import actions, planning, tracks, travel
from core.games.orleans import moves as m
from core.games.orleans.pieces import (
    VILLAGERS,
    Phase,
    Place,
    Role,
)
from core.games.orleans.state import Orleans
from core.games.orleans.texts import (
    capital,
    coins,
    effect,
    name,
    short_name,
)
from tui.games.orleans import guide, looks, places
from tui.games.orleans.looks import NUMERALS
from tui.session.menu import Menu, Row
from tui.text.spans import (
    Text,
    dim,
)


def action_menu(game: Orleans) -> Menu:
    player, legal = game.player, game.legal_moves()
    rows = []
    for place, key in looks.keys(player).items():
        if planning.is_activated(place, player.places[place]):
            ways = [move for move in legal if isinstance(move, m.Action) and move.place is place]
            row = structs.replace(
                places.place_row(game, place), label=name(place), key=key, pinned=True
            )
            rows.append(_action(game, row, place, ways))
    unused = listing(row.words for row in rows if not row.refusal)
    warning = "Unused until next round" if game.hourglass else "This is the last round. Unused"
    passing = Row(
        "Pass",
        help=guide.RULES["pass"],
        moves=[m.PASS],
        remark="No more actions in this round",
        confirm=f"{warning}: {unused}." * bool(unused),
        key="p",
        pinned=True,
    )
    return Menu("Take an action", [*rows, passing], "act")


def _action(game: Orleans, row: Row, place: Place, ways: list[Any]) -> Row:
    if bar := actions.action_refusal(game, game.player, place):
        return structs.replace(row, label=short_name(place), refusal=bar)
    gain, marks = places.outlook(game, place)
    if isinstance(ways[0], m.Use):
        bag = f"{capital(gain)}. Your bag holds {len(game.player.bag)}"
        return structs.replace(row, moves=ways, remark=bag * (place is Place.BATHHOUSE))
    return structs.replace(
        row,
        label=f"{name(place)}…",
        opens=partial(_STAGES[type(ways[0])], game, ways),
        remark=capital(gain),
        marks=[*row.marks, *marks],
    )


def _hiring(game: Orleans, ways: Sequence[m.Hire]) -> Menu:
    rows = []
    for role in VILLAGERS:
        move = m.Hire(Place.VILLAGE, role)
        row = Row(looks.role_name(role), help=guide.follower_rule(role, game.components))
        if move not in ways:
            row = structs.replace(row, refusal=tracks.recruit_refusal(game, game.player, role))
        elif role is Role.TRADER:
            after = game.clone()
            after.apply(move)
            opens = partial(tile_menu, after, [move])
            row = structs.replace(
                row,
                note=dim("place tile…"),
                opens=opens,
                tries=[move],
                remark="Then choose a place tile",
            )
        else:
            gains = [
                ", ".join(map(str, event.tell(game.components).gains))
                for event in actions.rehearse(game, move)[1:]
            ]
            note = "technology" if role is Role.CRAFTSMAN else ", ".join(gains)
            row = structs.replace(row, note=dim(note), moves=[move])
        rows.append(row)
    return Menu("Village", rows, "recruit")


def tile_menu(game: Orleans, before: Sequence[Move] = ()) -> Menu:
    """For a new Trader, and for banning."""
    rows = []
    for move in game.legal_moves():
        assert isinstance(move, m.TakeTile | m.Ban)
        does = effect(move.tile, game.components)
        numeral = NUMERALS[game.components.places[move.tile].stack]
        rows.append(
            Row(
                short_name(move.tile),
                help=guide.place_rule(move.tile, game.components),
                moves=[*before, move],
                remark=f"{name(move.tile)}: {does}" * isinstance(move, m.Ban),
                spoken=f"{name(move.tile)}, stack {numeral}",
            )
        )
    banning = game.phase is Phase.BANNING
    title, verb = ("Remove a tile", "remove") if banning else ("Place tile", "take")
    return Menu(title, rows, verb, "Tiles", remark="Remove a tile from the game." * banning)


def _journeys(game: Orleans, ways: Sequence[m.Travel], empty_handed: bool = False) -> Menu:
    """Leaving a good behind is seldom wanted, so it is a row of its own."""
    place = ways[0].place
    laden = {way.town for way in ways if way.good}
    rows = []
    for way in ways:
        if not way.good if empty_handed else way.good or way.town not in laden:
            free = game.player.unbuilt and travel.has_room(game, game.player, way.town)
            rows.append(
                Row(
                    name(way.town),
                    looks.good_name(way.good) if way.good else "",
                    guide.place_rule(place, game.components),
                    moves=[way],
                    remark="You could build there" if free else "You could not build there",
                    spoken=name(way.town),
                )
            )
    if laden and not empty_handed:
        rows.append(
            Row(
                "Take nothing…",
                help=guide.RULES["leave"],
                opens=partial(_journeys, game, ways, empty_handed=True),
                remark="Travel, and leave the goods where they are",
                key="x",
                pinned=True,
                spoken="Take nothing",
            )
        )
    return Menu("Take nothing" if empty_handed else name(place), rows, "go", "Map")


def _purchases(game: Orleans, ways: Sequence[m.BuyDevelopment]) -> Menu:
    rule = guide.place_rule(Place.PHARMACY, game.components)
    rows = [Row(f"{way.coins} DP", dim(coins(way.coins)), rule, moves=[way]) for way in ways]
    return Menu("Pharmacy", rows, "buy")


def send_menu(game: Orleans, ways: Sequence[Move]) -> Menu:
    rows = []
    sends = [way for way in ways if isinstance(way, m.Send)]
    for send in sends:
        values = game.components.deeds[send.deed]
        pays = f"{values.development} DP" if send.for_development else f"{values.coins}$"
        left = len(game.deeds[send.deed]) - 1
        rows.append(
            Row(
                [looks.token(send.follower), " ", short_name(send.deed)],
                [pays, "" if left else [" ", looks.CITIZEN]],
                guide.RULES["send"],
                moves=[send],
                remark=f"{name(send.deed)} then wants {left} more" * bool(left),
                spoken=f"{name(send.follower)} to {name(send.deed)}",
            )
        )
    if m.DONE in ways:
        keep = "The follower stays, and can go with a later action"
        rows.append(
            Row("Keep it here", help=f"{keep}.", moves=[m.DONE], remark=keep, key="p", pinned=True)
        )
    return Menu(short_name(sends[0].place), rows, "send", "Deeds")


_STAGES: dict[type[Move], Callable[[Orleans, Any], Menu]] = {
    m.Hire: _hiring,
    m.Travel: _journeys,
    m.BuyDevelopment: _purchases,
    m.Send: send_menu,
}


def _by_place(game: Orleans, place: Place, choices: list[Row], note: Text, bar: Refusal) -> Row:
    """A place with one choice plays it at once."""
    row = places.place_row(game, place)
    if not choices:
        return structs.replace(row, refusal=bar)
    if len(choices) > 1:
        menu = Menu(name(place), choices, "place")
        return structs.replace(row, note=note, opens=lambda: menu, remark="Then choose the space")
    (only,) = choices
    return structs.replace(
        row,
        note=note,
        moves=only.moves,
        marks=only.marks,
        remark=only.remark,
        spoken=f"{name(place)}: {only.words}",
    )


def bathing_menu(game: Orleans, bathing: m.Bathing) -> Menu:
    legal, rows = game.legal_moves(), []
    for place in places.with_spaces(game.player):
        puts = [put for put in places.in_order(legal) if put.place is place]
        choices = [
            structs.replace(
                places.put_row(game, put), moves=[put], remark=places.destiny(game, put)
            )
            for put in puts
        ]
        if place is not Place.BATHHOUSE:
            note = places.who_fits(game, place, puts)
            rows.append(_by_place(game, place, choices, note, places.no_fit(game, place)))
    if m.DONE in legal:
        back = "The followers go back into your bag"
        rows.append(
            Row("Place nobody", help=f"{back}.", moves=[m.DONE], remark=back, key="p", pinned=True)
        )
    return Menu(f"Place {bathing.left} drawn", rows, "place")


def technology_menu(game: Orleans) -> Menu:
    legal, barred, rows = game.legal_moves(), game.barred_moves(), []
    for place in places.with_spaces(game.player):
        spots = [move for move in legal if isinstance(move, m.Install) and move.place is place]
        choices = [
            Row(looks.role_name(s.space), help=guide.RULES["technology"], moves=[s]) for s in spots
        ]
        bars = [
            bar
            for move, bar in barred.items()
            if isinstance(move, m.Install) and move.place is place
        ]
        note = [looks.space(spot.space) for spot in spots]
        row = _by_place(game, place, choices, note, (bars or [places.no_fit(game, place)])[0])
        rows.append(structs.replace(row, help=guide.RULES["technology"]))
    later = "You are asked again when you next pass"
    rows.append(
        Row("Keep it", help=f"{later}.", moves=[m.DONE], remark=later, key="p", pinned=True)
    )
    return Menu("Technology", rows, "place")
