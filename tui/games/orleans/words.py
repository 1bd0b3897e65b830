"""Every panel in whole sentences, for plain mode."""

from collections.abc import Mapping

from core.engine.words import count, listing
from core.games.orleans import marks, planning
from core.games.orleans.pieces import GOODS, ROLES, TRACKS, Good, Hourglass, Phase, Town
from core.games.orleans.state import Orleans
from core.games.orleans.texts import (
    coins,
    deed_reward,
    event_rule,
    name,
    plural,
    roles_in_words,
)
from core.games.orleans.units import TECHNOLOGY_TILE
from tui.games.orleans import about
from tui.games.orleans.forecast import forecast
from tui.games.orleans.solo import progress
from tui.session.scene import Scene
from tui.text.spans import plain


def _goods(stock: Mapping[Good, int]) -> str:
    return listing(f"{stock[good]} {good}" for good in GOODS if stock[good]) or "no goods"


def _belongings(scene: Scene[Orleans], seat: int) -> str:
    game, player = scene.game, scene.game.players[seat]
    waiting = f", {TECHNOLOGY_TILE(player.technology)} to place" if player.technology else ""
    score = progress.tally(game) if game.solo else f"{game.scores()[seat]} VP"
    return (
        f"{scene.names[seat]}: {score}, {coins(player.coins)}, "
        f"{_goods(player.goods)}, {count(len(player.stations), 'station')} built and "
        f"{player.unbuilt} unbuilt, {count(player.citizens, 'citizen')}, {player.development} "
        f"development with status {game.status(seat)}, merchant in {name(player.town)}{waiting}."
    )


def _board(game: Orleans, seat: int) -> list[str]:
    player = game.players[seat]
    market, bag = about.with_starting(player.market), about.with_starting(player.bag)
    return [
        f"On the market: {market}. In the bag: {bag}.",
        *(f"The {name(p)} {about.place_state(game, seat, p)}." for p in about.in_use(player)),
    ]


def own_board(scene: Scene[Orleans]) -> list[str]:
    game, seat = scene.game, scene.focus
    lines = [f"{plain(forecast(game, seat))}."] if scene.shows("Events") else []
    if scene.shows("Players"):
        lines.append(_belongings(scene, seat))
    lines += _board(game, seat)
    if drawn := about.drawn_at_bathhouse(game, seat):
        lines.append(f"Drawn at the Bathhouse: {about.with_starting(drawn)}.")
    return lines


def plans(scene: Scene[Orleans]) -> list[str]:
    game, lines = scene.game, ["In turn order:"]
    for seat in game.turn_order():
        ready = listing(map(name, planning.activated(game.players[seat]))) or "nothing"
        stage = about.progress(game, seat)
        lines.append(f"{scene.names[seat]}{f', {stage}' if stage else ''}. Ready: {ready}.")
        lines += _board(game, seat)
    return lines


def players(scene: Scene[Orleans]) -> list[str]:
    return [_belongings(scene, seat) for seat in scene.order]


def tracks(scene: Scene[Orleans]) -> list[str]:
    game, lines = scene.game, []
    for role in TRACKS:
        last = game.components.tracks.last[role]
        spaces = (f"{scene.names[s]} on {game.players[s].tracks[role]}" for s in scene.order)
        following = game.players[scene.focus].tracks[role] + 1
        reward = ""
        if following <= last:
            reward = f" Your next brings {about.track_reward(game, role, following)}."
        lines.append(f"{plural(role)}, {last} spaces: {listing(spaces)}.{reward}")
    developed = (
        f"{scene.names[s]} on {game.players[s].development} with status {game.status(s)}"
        for s in scene.order
    )
    return [*lines, f"Development: {listing(developed)}."]


def towns(scene: Scene[Orleans]) -> list[str]:
    """In a lesson, and while a journey is being chosen, only the towns that matter to it."""
    game = scene.game
    here, exits = game.players[scene.focus].town, game.components.map.exits
    wanted = progress.goal_towns(game)

    def ways(town: Town, by_water: bool) -> str:
        ends = [
            f"{name(end)} ({listing(game.routes[link]) or 'no goods'})"
            for end, link in exits[town, by_water].items()
        ]
        return f" By {'water' if by_water else 'road'}: {listing(ends)}." if ends else ""

    def told(town: Town) -> str:
        builders = [scene.names[s] for s in scene.order if town in game.players[s].stations]
        visitors = [scene.names[s] for s in scene.order if game.players[s].town is town]
        station = f"station built by {listing(builders)}" if builders else "no station"
        merchants = f"; merchants: {listing(visitors)}" if visitors else ""
        goal = f"; {wanted[town]}" if town in wanted else ""
        return f"{name(town)}: {station}{merchants}{goal}.{ways(town, False)}{ways(town, True)}"

    near = dict.fromkeys([here, *exits[here, False], *exits[here, True]])
    if scene.panels:
        return [told(town) for town in near]
    if marks.JOURNEY in scene.chosen:
        return [*map(told, near), "For the whole map, type back and then map."]
    return [told(town) for town in Town]


def deeds(scene: Scene[Orleans]) -> list[str]:
    game = scene.game
    return [
        f"{name(deed)} wants {roles_in_words(free)}, for {deed_reward(deed, game.components)} each."
        if (free := game.deeds[deed])
        else f"{name(deed)} is complete."
        for deed in game.deeds_in_play
    ]


def tiles(scene: Scene[Orleans]) -> list[str]:
    if scene.game.phase is Phase.CITIZENS:
        return [about.UNDRAWN]
    return [plain(about.about_tile(scene.game, tile)) for tile in scene.game.tiles]


def events_to_come(game: Orleans) -> str:
    left = (f"{name(e)} {about.how_often(game, e)}" for e in Hourglass if e in game.hourglass)
    return f"Still to come: {listing(left) or 'nothing'}."


def events(scene: Scene[Orleans]) -> list[str]:
    game = scene.game
    return [
        f"This round: {name(game.event)}. {event_rule(game.event, game.components)}",
        events_to_come(game),
        *supply(scene),
    ]


def supply(scene: Scene[Orleans]) -> list[str]:
    game = scene.game
    recruits = roles_in_words(role for role in ROLES for _ in range(game.supply[role]))
    bank = "" if game.solo else f"{coins(game.bank)}, "
    return [
        f"In the supply: {bank}{TECHNOLOGY_TILE(game.technology)}, "
        f"{_goods(game.goods)}. {about.about_supply(game)}",
        f"To be recruited: {recruits or 'nobody'}.",
    ]
