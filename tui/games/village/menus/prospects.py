"""What a seat could do at an action space, in a few words for its row."""

from collections.abc import Sequence

from core.engine.moves import Move, Refusal
from core.games.village import moves as m
from core.games.village.farm import harvest_yield
from core.games.village.market import servable, waiting
from core.games.village.pending import Acting
from core.games.village.pieces import GRAIN, Space
from core.games.village.port.moves import Hire, Return
from core.games.village.port.pieces import IMPORTS
from core.games.village.rules import choices
from core.games.village.state import Village
from core.games.village.texts import amounts
from core.games.village.turns import action_refusal
from core.games.village.units import UNITS
from tui.games.village.menus.forecast import best_new_sale
from tui.text.spans import Text, dim, good

_HINDRANCES = {
    "farm-empty": "nobody on your farm",
    "store-full": "no room for grain",
    "all-born": "no child is left",
    "betrothed-already": "you are there already",
    "no-captains": "no captain is left",
    "rank-taken": "every rank is taken",
}
_ALWAYS = {
    Space.CHURCH: "join the church, for VP",
    Space.INN: "recruit a bonus card",
    Space.MARRIAGE: "a bonus, and may marry",
    Space.SMUGGLER: "get cubes, or sell",
}


def prospect(games: Sequence[Village], seat: int, space: Space) -> Text:
    """`games` has the position with each of the cubes that could be taken there."""
    if space is Space.MARKET:
        return _market(games[0], seat)
    offered = {type(move) for game in games for move in choices(game, Acting(seat, space))}
    if offered == {m.Pass}:
        return dim(_hindrance(games[0], seat, space))
    return _ALWAYS.get(space) or _deed(games[0], seat, space, offered)


def _deed(game: Village, seat: int, space: Space, offered: set[type[Move]]) -> str:
    if space is Space.HARVEST:
        room = game.components.harvest.store - game.families[seat].stock[GRAIN]
        return f"harvest {min(room, harvest_yield(game, seat))} grain"
    deeds: dict[type[Move], str] = {
        m.Birth: "have a child",
        m.Recall: "call a member home",
        m.Buy: "make or buy a good",
        m.Make: "make a good",
        m.Mill: "mill grain into coins",
        m.Travel: "visit a castle",
        Hire: "hire a captain",
        Return: "sail on, or return",
        m.Promote: "rise in the council",
    }
    otherwise = "use a privilege" if space is Space.COUNCIL else "play a villager"
    return next((deed for kind, deed in deeds.items() if kind in offered), otherwise)


def _hindrance(game: Village, seat: int, space: Space) -> str:
    refusal = action_refusal(game, seat, space)
    if refusal and refusal.lacks:
        if space is Space.COUNCIL:
            return f"needs {amounts(game.components.council.prices[0])}"
        lack = refusal.lacks[0]
        held = (n for item, n in game.families[seat].stock.items() if UNITS[item] == lack.unit)
        return f"needs {lack.unit(lack.number + sum(held))}"
    return _HINDRANCES.get(refusal.id if refusal else "", "no action for you")


def _market(game: Village, seat: int) -> Text:
    can, there = len(servable(game, seat)), len(waiting(game, queue=False))
    if can:
        return good(f"sell to {can} of {there} customers")
    if any(game.families[seat].stock[item] for item in IMPORTS):
        return good("sell cocoa or tea")
    return dim(f"sell to 0 of {there} customers")


def why_idle(games: Sequence[Village], seat: int, space: Space) -> str:
    """A sentence, if the cube is all that there is to be had."""
    refusals: list[Refusal | None] = [action_refusal(game, seat, space) for game in games]
    first = refusals[0]
    return f"{first.sentence}, so you get only the cube." if first and all(refusals) else ""


def tip(game: Village, seat: int, space: Space) -> Text:
    """What the market has to do with this space, as things stand."""
    customers = game.components.customers
    if space is Space.MARKET:
        tiles = [
            customers[name] for spot, name in waiting(game, False) if spot in servable(game, seat)
        ]
        if not tiles:
            return "No customer at a stall wants what you have."
        best = max(tiles, key=lambda tile: tile.points)
        return [f"You can sell {amounts(best.wants)} for ", good(f"{best.points} VP"), "."]
    if space is Space.CRAFTS:
        sales = {made: best_new_sale(game, seat, (made,)) for made in game.rules.workshops}
        made = max(sales, key=lambda made: sales[made])
        if sales[made]:
            return [
                f"With one more {made} you could serve the ",
                good(f"{sales[made]} VP"),
                " customer.",
            ]
    return ""
