"""The help of Orléans: the rule behind each row, the overview and the symbols."""

from collections.abc import Iterable

from core.engine.words import count, listing
from core.games.orleans.components import OrleansComponents
from core.games.orleans.pieces import (
    ALWAYS_ON,
    GOODS,
    ROLES,
    SENDERS,
    TECHNOLOGY,
    TOWER,
    TRACKS,
    Follower,
    Place,
    Role,
)
from core.games.orleans.texts import (
    effect,
    name,
)
from tui.games.orleans import looks
from tui.text.glyphs import PREVIEWED, STATIONS
from tui.text.spans import (
    Span,
    Text,
    joined,
)

RULES = {
    "draw": "Draw followers from your bag to your market: as many as your Knights track shows, if "
    "the market has room for them. You may draw fewer.",
    "recall": "Before you draw, you may bring followers back from action spaces to your market. "
    "Each takes the place of one draw.",
    "put": "A follower fits a space of its own kind, and a Monk fits any. A place is ready when "
    "all its spaces are filled. Followers stay until it is used or you recall them.",
    "by hand": "Place single followers, to choose who goes where or to fill a place only in part. "
    "You can take back whoever you placed in this plan.",
    "done": "Finish your plan. Followers that you have not placed stay on your market for a later "
    "round, but take up room there.",
    "pass": "You take no more actions in this round. Places that are ready stay so. After passing "
    "you may place technology.",
    "leave": "You need not take a good on the way. Goods are worth points, but they also count "
    "for Taxes.",
    "send": "A follower goes for good to a free space of exactly its kind, and earns that deed's "
    "reward. Whoever fills the last space of a deed wins its citizen.",
    "technology": "After passing, put a technology tile on an empty action space, which it fills "
    "for the rest of the game. Your first must replace a Farmer. A place takes one at most, and "
    "none if it needs only one follower. It never replaces a Monk.",
    "harvest": "Return one grain, cheese or wine to the goods market. Only a player without food "
    "pays coins instead.",
    "torture": "Pay all the coins that you have, then give up one thing for each that is missing: "
    "a trading station, built or not; a random neutral follower from your bag; a development "
    "point; a good; a place tile; or technology. These leave the game.",
}

_TRAVEL = "Move your merchant along one {} to the next town. You may take one good on the way."
_PLACE_RULES = {
    Place.FARM_HOUSE: "Recruit a Farmer, and gain the next good on the Farmers track.",
    Place.VILLAGE: "Recruit a Boatman for coins, a Craftsman for technology, or a Trader for a "
    "place tile.",
    Place.UNIVERSITY: "Recruit a Scholar, and gain the development points on the Scholars track.",
    Place.CASTLE: "Recruit a Knight. The Knights track shows how many followers you draw.",
    Place.MONASTERY: "Recruit a Monk, who can stand in for any follower, except at the deeds.",
    Place.SHIP: _TRAVEL.format("waterway"),
    Place.WAGON: _TRAVEL.format("road"),
    Place.HORSE_WAGON: _TRAVEL.format("road"),
    Place.GUILDHALL: "Build a trading station where your merchant stands. A town holds one, but "
    "Orléans holds one of each player.",
    Place.TOWN_HALL: "Send one or both of its followers to the Beneficial Deeds. One is enough to "
    "use it. The four followers of your own colour cannot go here.",
    Place.HOSPITAL: "Gain coins equal to your development status.",
    Place.SACRISTY: "When a Harvest, Taxes or Plague strikes, you may return its Monk to your bag "
    "and be spared.",
    Place.HERB_GARDEN: "Your Boatmen can stand in for Farmers, Craftsmen and Traders.",
    Place.OFFICE: "Gain a coin for each trading station that you have built.",
    Place.PHARMACY: "Pay a coin for each development point, and buy at least one.",
    Place.SCHOOL: "Your Scholars can stand in for anyone but Monks.",
    TOWER: "Two more market spaces, filled when you draw. Its followers can be planned like any "
    "others; or, as one action, you may send one or both to the deeds, unless they are marked.",
}


def place_rule(place: Place, of: OrleansComponents) -> str:
    needs = f"Needs {looks.needs_in_words(place, of)}. " * (place not in (*SENDERS, *ALWAYS_ON))
    if place is Place.BATHHOUSE:
        return (
            f"{needs}Draw {count(of.bathhouse.drawn, 'follower')}, and put {of.bathhouse.placed} "
            "of them on action spaces at once if they fit. The rest return to your bag. None may "
            "go on the Bathhouse."
        )
    most = f" At most {of.places[place].development}." * (place is Place.PHARMACY)
    return needs + (_PLACE_RULES.get(place) or f"Gain {effect(place, of)}.") + most


def follower_rule(role: Role, of: OrleansComponents) -> str:
    def row(values: Iterable[object]) -> str:
        return ", ".join(map(str, values))

    values = of.tracks
    citizen = "The first player to reach space {} wins a citizen."
    rule = {
        Role.FARMER: f"Each new one brings a good: {row(values.farmers)}.",
        Role.BOATMAN: f"Each new one brings coins: {row(values.boatmen)}. "
        + citizen.format(values.boatmen_citizen),
        Role.CRAFTSMAN: "Each new one brings a technology tile, to be placed after you pass.",
        Role.TRADER: "Each new one brings a place tile: the first from stack I, the others from "
        "either stack.",
        Role.SCHOLAR: f"Each new one brings development points: {row(values.scholars)}.",
        Role.KNIGHT: f"Their track shows how many followers you draw: {row(values.knights)}. "
        + citizen.format(values.knights_citizen),
        Role.MONK: "A Monk fits any action space, and nobody else fits a Monk's.",
    }[role]
    return rule + (f" You can recruit {values.last[role]} at most." if role in TRACKS else "")


def scoring(of: OrleansComponents) -> str:
    goods = ", ".join(f"{good} {of.goods[good].points}" for good in GOODS)
    return (
        f"1 VP a coin. Goods: {goods}. Each built station and each citizen is worth your status. "
        "The sole leader in stations wins a last citizen."
    )


def overview(of: OrleansComponents) -> list[tuple[str, str]]:
    return [
        ("Goal", f"Have the most VP after {of.rounds} rounds. Each round reveals an event, then:"),
        (
            "Census",
            "The sole leader on the Farmers track gains a coin. With three or four players, the "
            "sole last pays one.",
        ),
        ("Followers", "Draw from your bag to your market. Knights let you draw more."),
        (
            "Planning",
            "Put followers on your places. A place whose spaces are all filled is ready. Monks "
            "stand in for anyone.",
        ),
        (
            "Actions",
            "In turn, use one ready place or pass. Its followers return to your bag, with any "
            "that you recruit. Recruiting moves you along a track, for a reward. Ship and Wagon "
            "collect goods on the map, and the Guildhall builds stations there.",
        ),
        ("Event", "It strikes everyone. Coins that you cannot pay cost you torture."),
        ("Status", "Development points (DP) raise your status, from 1 upwards."),
        ("Scoring", scoring(of)),
    ]


def symbols(of: OrleansComponents) -> list[tuple[Text, str]]:
    followers = [Follower(role) for role in ROLES]
    goods = [Span(str(of.goods[good].points), looks.GOODS_COLOURS[good]) for good in GOODS]
    return [
        (joined(map(looks.token, followers)), ", ".join(map(name, ROLES))),
        (
            looks.token(Follower.OWN_FARMER),
            "a marked follower, of your own colour: it never leaves you",
        ),
        (
            [looks.space(Role.FARMER), looks.chip(Follower.FARMER), looks.space(Role.ANY)],
            "a space that wants a Farmer, holds one, or takes anyone",
        ),
        ([looks.space(Role.ANY, TECHNOLOGY), " tech"], "technology, which fills a space for good"),
        (
            [looks.READY, " ", Span("!", "warn bold")],
            "ready to use; can be filled, but not used as things stand",
        ),
        ("1-9 t a-e", "beside a place that you can fill: the key that fills it"),
        (joined(goods), f"on the map and the Farmers track: {listing(GOODS)}"),
        (PREVIEWED, "where your marker would land"),
        ("+ $", "a place tile; coins"),
        (looks.CITIZEN, "a citizen"),
        ("DP ×2", "development points; your status, shown as digits on their track"),
        ([Span("──", "brown"), " ", Span("══", "blue")], "a road; a waterway"),
        (
            [*(Span(sign, f"seat{n}") for n, sign in enumerate(STATIONS[:4])), " ·"],
            "trading stations, left of a town's name; room for one",
        ),
        ("Ch'roux", "Châteauroux. Châtell. is Châtellerault"),
        (
            "Cheese F.",
            "Cheese Factory. Wool Man. is the Wool Manufacturer, H. Wagon the Horse Wagon, and "
            "Tower the Gunpowder Tower",
        ),
        ("?", "a reconstructed value, which may differ from the printed one"),
    ]
