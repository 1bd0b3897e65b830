"""The castles and their roads, and the sea that takes their place with Port."""

from core.engine.marks import Mark
from core.engine.words import listing
from core.games.village import marks
from core.games.village.components import VillageComponents
from core.games.village.pieces import CASTLES, FARM, Place, noun
from core.games.village.port.cargo import keeper
from core.games.village.port.pieces import HARBOUR, ISLANDS, Spot
from core.games.village.port.texts import island_text, spot_name
from core.games.village.scoring import by_table
from core.games.village.state import Village
from core.games.village.texts import amounts, place_name
from tui.games.village.descriptions.family import present, ship, whose
from tui.games.village.pieces import View
from tui.games.village.sentences import doubt, either, fitted
from tui.text.spans import Text


def reward(of: VillageComponents, castle: Place) -> str:
    values = of.travel.castles[castle]
    parts = [
        f"{values.points} VP" if values.points else "",
        amounts(values.gift) if values.gift else "",
    ]
    return listing(filter(None, parts)) or "nothing"


def castle_points(of: VillageComponents) -> str:
    return f"1 to {len(CASTLES)} castles score {either(of.travel.points)} VP"


def next_castle(game: Village, seat: int) -> str:
    table, visited = game.components.travel.points, len(game.families[seat].castles)
    more = by_table(table, visited + 1) - by_table(table, visited)
    return f"a new castle gives its reward and {more} VP more" if more else "no castle is left"


def lure(of: VillageComponents, which: Spot) -> str:
    """What a ship finds there or, in open water, one step further."""
    if which in ISLANDS:
        return _find(of, which)
    beyond = [other for other in of.port.neighbours[which] if other is not HARBOUR]
    finds = dict.fromkeys(_find(of, other) for other in beyond if other in ISLANDS)
    return f"near {listing(finds)}" if finds else "open water"


def _find(of: VillageComponents, which: Spot) -> str:
    island = of.port.islands[which]
    if island.pile:
        return listing(noun(item, 2) for item in island.pile)
    return "buyers" if island.prices else "a lighthouse"


def _end(place: Place) -> str:
    return "the village" if place is FARM else place_name(place)


def castles(scene: View) -> dict[Mark, Text]:
    game, of = scene.game, scene.game.components
    trip = f"{amounts(of.travel.price)} and {of.travel.time} time"
    things: dict[Mark, Text] = {
        marks.place(FARM): f"Trips begin at the village, and never lead back. Each costs {trip}, "
        f"and the road's cubes. {castle_points(of)}."
    }
    for castle in CASTLES:
        visitors = [scene.names[s] for s in scene.order if castle in game.families[s].castles]
        flag = ", with a red flag," if of.travel.castles[castle].flag else ""
        things[marks.place(castle)] = fitted(
            f"{place_name(castle)}{flag} gives {reward(of, castle)} at a first visit.",
            doubt(of, f"travel.castles.{castle}.gift"),
            f"Visited by: {listing(visitors)}." if visitors else "",
            present(scene, castle),
        )
    for number, path in of.travel.paths.items():
        if path.ends:
            one, other = path.ends
            things[marks.road(one, other)] = fitted(
                f"The road between {_end(one)} and {_end(other)} costs {amounts(path.cubes)}, "
                f"beside {trip}.",
                doubt(of, f"travel.paths.{number}.cubes"),
            )
    return things


def spot(game: Village, which: Spot) -> str:
    of = game.components
    if which is HARBOUR:
        return f"Ships leave the Harbour with a captain, and return for {of.port.return_time} time."
    if which in ISLANDS:
        return f"At {spot_name(which, of)} you may {island_text(which, of)}."
    return f"{spot_name(which, of)} is open water: entering it costs {of.port.time} time."


def onward(of: VillageComponents, which: Spot) -> str:
    names = listing(spot_name(other, of) for other in of.port.neighbours[which])
    return f"{spot_name(which, of)} leads to {names}." if names else ""


def sea(scene: View) -> dict[Mark, Text]:
    game, of = scene.game, scene.game.components
    things: dict[Mark, Text] = {}
    for which in of.port.spots:
        kept_by = keeper(game, which) if which in ISLANDS else None
        printed = [f"port.islands.{which}.{key}" for key in ("buys", "lighthouse")]
        things[marks.spot(which)] = fitted(
            spot(game, which),
            "" if kept_by is None else f"The lighthouse is {whose(scene, kept_by)} family's.",
            onward(of, which),
            doubt(of, *printed if which in ISLANDS else ["port.links"]),
        )
    return {**things, **{marks.ship(seat): ship(scene, seat) for seat in scene.order}}
