"""The menus of the Actions phase: your ready places, and the choices that some of them hold."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec import structs

from core.engine.amounts import thing
from core.engine.moves import Move
from core.engine.words import listing
from core.games.orleans import actions, marks, planning, tracks, travel
from core.games.orleans import moves as m
from core.games.orleans.pieces import ROLE_OF, VILLAGERS, Place, Role
from core.games.orleans.solo.moves import Trade
from core.games.orleans.solo.values import has_goods
from core.games.orleans.state import Orleans
from core.games.orleans.texts import coins, name
from core.games.orleans.units import DEVELOPMENT
from tui.games.orleans import guide, pieces
from tui.games.orleans.about import about_tile, tile_gives, track_reward, worth_of
from tui.games.orleans.menus import outlook, places
from tui.games.orleans.solo import menus as solo
from tui.games.orleans.solo import progress
from tui.session.menu import Menu, Row
from tui.text.spans import Span, Text, dim, good, listed


def action_menu(game: Orleans) -> Menu:
    rows = [_action(game, place) for place in planning.activated(game.player)]
    unused = listing(row.name for row in rows if not row.refusal)
    fate = "would wait for the next round" if game.hourglass else "would never be used"
    passing = Row(
        "Pass",
        cells=[dim("take no more actions in this round")],
        help=guide.RULES["pass"],
        moves=[m.PASS],
        amounts=((), ()),
        confirm=f"The {unused} {fate}." if unused else "",
        key="p",
    )
    return Menu(
        "Which of your ready places will you use?",
        [*rows, passing],
        panels=["Followers"],
        note=f"one action a turn; most VP after round {game.components.rounds} wins",
        id="act",
    )


def _playing(row: Row, move: Move, found: outlook.Outlook, *cells: Text) -> Row:
    return structs.replace(
        row,
        cells=[*cells, found.worth],
        moves=[move],
        amounts=found.amounts,
        marks=[*row.marks, *found.marks],
        detail=[row.detail, found.told()],
    )


def _action(game: Orleans, place: Place) -> Row:
    row = places.place_row(game, place)
    if refusal := actions.action_refusal(game, game.player, place):
        return structs.replace(row, refusal=refusal)
    found, ways = outlook.of_place(game, place), actions.ways_to_use(game, game.player, place)
    if isinstance(ways[0], m.Use):
        gives = found.brief if place is Place.GUILDHALL else found.in_full
        row = _playing(row, ways[0], found, gives)
        if place is Place.BATHHOUSE:
            holds = f" Your bag holds {len(game.player.bag)}."
            return structs.replace(row, detail=[row.detail, holds])
        return structs.replace(row, detail=[row.detail, " Its workers return to your bag."])
    return structs.replace(
        row,
        cells=[found.brief],
        opens=partial(_STAGES[type(ways[0])], game, ways),
        detail=found.told(),
        marks=[*row.marks, *found.marks],
    )


def _hiring(game: Orleans, ways: Sequence[m.Hire]) -> Menu:
    rows = []
    for role in VILLAGERS:
        move = m.Hire(Place.VILLAGE, role)
        row = Row(pieces.role_word(role), help=guide.follower_rule(role, game.components))
        if move not in ways:
            refusal = tracks.recruit_refusal(game, game.player, role)
            rows.append(structs.replace(row, refusal=refusal))
            continue
        reward = track_reward(game, role, game.player.tracks[role] + 1)
        row = _playing(row, move, outlook.of_move(game, move), f"with {reward}")
        if role is Role.TRADER:
            after = game.clone()
            after.apply(move)
            row = structs.replace(
                row,
                moves=(),
                tries=[move],
                opens=partial(tile_menu, after, [move]),
                detail=[row.detail, " You choose it next: a new place that only you can use."],
            )
        rows.append(row)
    return Menu(
        "Whom will you recruit?",
        rows,
        chosen="Village",
        panels=["Tracks"],
        note=guide.with_goal(game),
        id="recruit",
    )


def tile_menu(game: Orleans, before: Sequence[Move] = ()) -> Menu:
    """For a new Trader, and for banning."""
    rows = []
    for move in game.legal_moves():
        assert isinstance(move, m.TakeTile | m.Ban)
        tile, components = move.tile, game.components
        rows.append(
            Row(
                name(tile),
                cells=[pieces.spaces(components.needs[tile]), f"gives {tile_gives(game, tile)}"],
                help=guide.place_rule(tile, components),
                moves=[*before, move],
                amounts=((), [thing("tile", f"the {name(tile)}")]),
                marks=[marks.tile(tile)],
                detail=about_tile(game, tile),
                spoken=name(tile),
            )
        )
    if isinstance(game.pending[-1], m.Banning):
        return Menu("Which place tile will you remove from the game?", rows, panels=["Tiles"])
    is_limited = len(rows) < len(game.tiles)
    return Menu(
        "Which place tile will you take?",
        rows,
        chosen="Trader" if before else "",
        panels=["Tiles"],
        note="your first tile comes from stack I" if is_limited else places.SPACES_NOTE,
        draft=before,
    )


def _journey(game: Orleans, way: m.Travel) -> Row:
    found, player = outlook.of_move(game, way), game.player
    may_build = player.unbuilt and travel.has_room(game, player, way.town)
    exits, routes = game.components.map.exits, game.routes
    link = travel.exits(game, player, way.place)[way.town]
    onward = [n for by_water in (False, True) for n in exits[way.town, by_water].values()]
    beyond = dict.fromkeys(item for n in onward if n != link for item in routes[n])
    taking: Text = dim("no goods")
    taken: Text = ""
    if way.good:
        taking = ["take ", pieces.good_word(way.good)]
        taken = [
            " and take ",
            pieces.good_word(way.good),
            ", worth ",
            good(worth_of(game, way.good)),
        ]
    building = "Your Guildhall could build there." if may_build else "You could not build there."
    prospect: Text = "room for your station" if may_build else ""
    if game.solo:
        prospect = progress.on_the_way(game, way.town)
        building = progress.about_arriving(game, way) or building
    further = [" Beyond it you find ", listed(map(pieces.good_word, beyond)), "."] if beyond else ""
    return Row(
        name(way.town),
        cells=[taking if has_goods(game) else "", found.worth, prospect],
        help=guide.place_rule(way.place, game.components),
        moves=[way],
        amounts=found.amounts,
        marks=found.marks,
        detail=[f"Go from {name(player.town)} to {name(way.town)}", taken, ". ", building, further],
        spoken=f"{name(way.town)}, with {way.good or 'no goods'}",
    )


def _journeys(game: Orleans, ways: Sequence[m.Travel]) -> Menu:
    """Leaving a good behind is seldom wanted, so it is a stage of its own."""
    laden = {way.town for way in ways if way.good}
    rows = [_journey(game, way) for way in ways if way.good or way.town not in laden]
    title = f"Where to, from {name(game.player.town)}?"
    stage = partial(Menu, title, panels=["Map"], note=guide.with_goal(game), marks=[marks.JOURNEY])
    if laden:
        bare = [_journey(game, way) for way in ways if not way.good]
        rows.append(
            Row(
                "Take nothing",
                cells=[dim("rarely wise: fewer goods can mean lower Taxes")],
                help=guide.RULES["leave"],
                opens=partial(stage, bare, chosen="Take nothing"),
                key="x",
                spoken="Take nothing",
            )
        )
    return stage(rows, chosen=name(ways[0].place), id="travel")


def _purchases(game: Orleans, ways: Sequence[m.BuyDevelopment]) -> Menu:
    rule = guide.place_rule(Place.PHARMACY, game.components)
    rows = [
        _playing(
            Row(f"Buy {DEVELOPMENT(way.coins)}", help=rule),
            way,
            outlook.of_move(game, way),
            f"costs {coins(way.coins)}",
        )
        for way in ways
    ]
    return Menu("How much will you buy?", rows, chosen="Pharmacy", panels=["Tracks"])


def _send(game: Orleans, send: m.Send) -> Row:
    values, role = game.components.deeds[send.deed], ROLE_OF[send.follower]
    pays = DEVELOPMENT(values.development) if send.for_development else coins(values.coins)
    left = len(game.deeds[send.deed]) - 1
    state = dim(f"{left} more wanted") if left else Span("wins a citizen", "accent")
    if not game.has_citizen(send.deed):
        state = dim("no citizen")
    row = Row(
        [pieces.role_word(role), f" to {name(send.deed)}"],
        help=guide.RULES["send"],
        detail=f"The {name(role)} leaves you for good. ",
    )
    return _playing(row, send, outlook.of_move(game, send), state, f"earns {pays}")


def send_menu(game: Orleans, ways: Sequence[Move]) -> Menu:
    sends = [way for way in ways if isinstance(way, m.Send)]
    rows = [_send(game, send) for send in sends]
    title = "Who goes to which deed?"
    if m.DONE in ways:
        title = "Will the other follower go too?"
        keep = "The follower stays, and can go with a later action."
        rows.append(Row("Keep the follower", help=keep, detail=keep, moves=[m.DONE], key="p"))
    return Menu(
        title,
        rows,
        chosen=name(sends[0].place),
        panels=["Deeds"],
        note=guide.with_goal(game),
        id="send",
    )


_STAGES: dict[type[Move], Callable[[Orleans, Any], Menu]] = {
    m.Hire: _hiring,
    m.Travel: _journeys,
    m.BuyDevelopment: _purchases,
    m.Send: send_menu,
    Trade: solo.trade_menu,
}
