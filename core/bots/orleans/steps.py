"""What is worth trying at each decision. In planning, a step fills a whole place."""

from collections.abc import Sequence

from core.bots.orleans.forecast import Forecast
from core.bots.strategy import Moves
from core.games.orleans import actions, drawing, planning, travel
from core.games.orleans import moves as m
from core.games.orleans.pieces import (
    BOARD_PLACES,
    FOOD,
    OWN,
    ROLE_OF,
    TOWER,
    Follower,
    Hourglass,
    Place,
    Player,
    Role,
    standing_on,
)
from core.games.orleans.state import Orleans

_LEFTOVERS = 3


def steps(game: Orleans) -> Sequence[Moves]:
    decision = game.pending[-1]
    if isinstance(decision, m.Planning):
        return _plans(game, game.player, may_park=True)
    if isinstance(decision, m.Drawing):
        return [_draw(game, decision)]
    moves = game.list_moves()
    if isinstance(decision, m.Acting | m.Installing):
        laden = {(j.place, j.town) for j in moves if isinstance(j, m.Travel) and j.good}
        moves = [
            move
            for move in moves[:-1]  # the last one passes, or keeps the technology
            if not isinstance(move, m.Travel) or move.good or (move.place, move.town) not in laden
        ] or moves
    return [(move,) for move in moves]


def searched_steps(game: Orleans) -> Sequence[Moves]:
    """The same, but places are only part-filled once the market is down to its leftovers."""
    if isinstance(game.pending[-1], m.Planning) and (farming := _farming_for_a_meal(game)):
        return [farming]
    if isinstance(game.pending[-1], m.Planning) and len(game.player.market) > _LEFTOVERS:
        found = _plans(game, game.player, may_park=False)
        if any(isinstance(step[0], m.Put) and step[0].space is not Role.ANY for step in found):
            return found
    return steps(game)


def _farming_for_a_meal(game: Orleans) -> Moves:
    """The followers for the Farm House, if the Harvest would otherwise end in torture."""
    player, values = game.player, game.components
    if (
        game.event is not Hourglass.HARVEST
        or Forecast(game, game.pending[-1].seat, True).coins >= 0
    ):
        return ()
    puts, missing = planning.fill(values, player, (Place.FARM_HOUSE,))
    if missing or is_spent(game, player, Place.FARM_HOUSE):
        return ()
    return tuple(puts) if values.tracks.farmers[player.tracks[Role.FARMER]] in FOOD else ()


def is_mid_step(game: Orleans) -> bool:
    """Whether a place is part-filled, and the market holds all that it lacks."""
    player = game.player
    return isinstance(game.pending[-1], m.Planning) and any(
        None in spaces
        and standing_on(spaces)
        and not planning.fill(game.components, player, (place,))[1]
        for place, spaces in player.places.items()
    )


def is_spent(game: Orleans, player: Player, place: Place) -> bool:
    """Whether a place is barred for longer than a journey or a Pilgrimage lasts."""
    if place is Place.GUILDHALL:
        return not player.unbuilt
    if place is Place.MONASTERY:
        return not game.supply[Role.MONK]
    if place in travel.BY_WATER or place in (Place.SACRISTY, Place.PHARMACY, TOWER):
        return False
    return actions.effect_refusal(game, player, place) is not None


def _draw(game: Orleans, decision: m.Drawing) -> Moves:
    """Draw all that is allowed, after recalling followers who wait for nothing."""
    player, most = game.player, drawing.allowance(game, decision)
    placed = drawing.recalls(game, player)
    stranded = [move for move in placed if is_spent(game, player, move.place)][:most]
    spare_draws = max(0, most - len(stranded) - len(player.bag))
    idle = [move for move in placed if move not in stranded and move.place is not Place.SACRISTY]
    recalls = stranded + idle[:spare_draws]
    return (*recalls, m.Draw(min(most - len(recalls), len(player.bag))))


def _plans(game: Orleans, player: Player, may_park: bool) -> list[Moves]:
    found: list[Moves] = [(m.DONE,)]
    if not player.market and not player.in_tower:
        return found
    crowded = may_park and drawing.free_spaces(game, player) < drawing.draw_limit(game, player)
    for place in BOARD_PLACES + player.tiles:
        spaces = player.places[place]
        if None not in spaces or place is TOWER:
            continue
        if game.components.needs[place][0] is Role.ANY:
            found += [(m.Put(f, place, Role.ANY),) for f in _volunteers(game, player, place)]
            continue
        puts, missing = planning.fill(game.components, player, (place,))
        if missing:
            # Part-filling only serves to make room for the next draw.
            puts = [put for put in puts if crowded and ROLE_OF[put.follower] is put.space][:1]
        if puts and not is_spent(game, player, place):
            found.append(tuple(puts))
    return found


def _volunteers(game: Orleans, player: Player, place: Place) -> list[Follower]:
    followers = list(dict.fromkeys(player.market))
    if place is not Place.TOWN_HALL:
        return followers
    wanted = {role for free in game.deeds.values() for role in free}
    return [
        follower for follower in followers if follower not in OWN and ROLE_OF[follower] in wanted
    ]
