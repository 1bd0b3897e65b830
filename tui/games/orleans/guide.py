"""The help of Orléans: the rule behind each row, the overview and the symbols."""

from collections.abc import Iterable

from core.engine.words import count, listing
from core.games.orleans import planning
from core.games.orleans.components import OrleansComponents
from core.games.orleans.pieces import (
    ALWAYS_ON,
    GOODS,
    SENDERS,
    TECHNOLOGY,
    TOWER,
    TRACKS,
    Follower,
    Good,
    Place,
    Player,
    Role,
)
from core.games.orleans.state import Orleans
from core.games.orleans.texts import coins, effect, name, plural, roles_in_words
from tui.games.orleans import pieces
from tui.text.glyphs import PREVIEWED, STATIONS
from tui.text.spans import Span, Text, seat_sign

RULES = {
    "draw": "Draw followers from your bag to your market: as many as your Knights track shows, if "
    "the market has room for them. You may draw fewer. With nobody to recall, the most are drawn "
    "for you; undo lets you choose.",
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
    "harvest": "Return one grain, cheese or wine to the supply. Only a player without food "
    "pays coins instead.",
    "torture": "Pay all the coins that you have, then give up one thing for each that is missing: "
    "a trading station, built or not; a random recruited follower from your bag; a development "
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
    Place.TOWN_HALL: "Give one or both of its followers to the deeds, for coins. They leave you "
    "for good. Your four starting followers cannot go here.",
    Place.HOSPITAL: "Gain coins equal to your development status.",
    Place.SACRISTY: "When a Harvest, Taxes or Plague strikes, you may return its Monk to your bag "
    "and be spared.",
    Place.HERB_GARDEN: "Your Boatmen can stand in for Farmers, Craftsmen and Traders.",
    Place.OFFICE: "Gain a coin for each trading station that you have built.",
    Place.SCHOOL: "Your Scholars can stand in for anyone but Monks.",
    TOWER: "Two more market spaces, filled when you draw. Its followers can be planned, or as "
    "one action be given to the deeds, unless they are starting followers.",
}


def what_it_does(place: Place, of: OrleansComponents, gives: str = "") -> str:
    """`gives` stands in for its plain effect, where the game can say what that is worth."""
    if place is Place.BATHHOUSE:
        return (
            f"Draw {count(of.bathhouse.drawn, 'follower')}, and put {of.bathhouse.placed} of them "
            "on other places at once if they fit. The rest return to your bag."
        )
    if place is Place.PHARMACY:
        return f"Buy 1 to {of.places[place].development} development, at 1 coin each."
    if place is Place.STAGE_COACH and of.solo:
        return f"Pay {coins(of.solo.fare)} to move your merchant along one road or waterway."
    if place is Place.MARKET_STAND and of.solo:
        return (
            f"Make up to {count(of.solo.trades, 'trade')}. Each buys or sells a good at its value."
        )
    return _PLACE_RULES.get(place) or f"Each use gives {gives or effect(place, of)}."


def place_rule(place: Place, of: OrleansComponents, gives: str = "") -> str:
    if place in (*SENDERS, *ALWAYS_ON):
        return what_it_does(place, of)
    doubt = " (reconstructed)" if of.is_reconstructed(f"places.{place}.needs") else ""
    return f"Needs {roles_in_words(of.needs[place])}{doubt}. {what_it_does(place, of, gives)}"


def who_fits(role: Role, player: Player) -> str:
    """Which spaces a follower of that kind fits, with this player's tiles."""
    if role is Role.MONK:
        return "A Monk fits any space."
    for tile in planning.aids_of(player):
        stand_in, roles = planning.STAND_INS[tile]
        if stand_in is role:
            return f"With your {name(tile)}, it stands in for {listing(map(plural, roles))}."
    return f"It fits a space that says ({name(role)})."


def goods_rule(of: OrleansComponents) -> str:
    values = listing(f"{good} {of.goods[good].points}" for good in GOODS)
    return f"Goods score VP at the end: {values}. Grain, cheese and wine are food for the Harvest."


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


def with_goal(game: Orleans, note: str = "") -> str:
    """A menu's note, and how the game is won. A scenario has its Goals panel for that."""
    if game.solo:
        return note
    return f"{note}; most VP wins" if note else f"most VP after round {game.rounds} wins"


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
        ("Status", "Development raises your status, which starts at 1."),
        ("Scoring", scoring(of)),
    ]


def symbols(of: OrleansComponents) -> list[tuple[Text, str]]:
    wine = Span(f"+{of.goods[Good.WINE].points}", f"{pieces.GOODS_COLOURS[Good.WINE]} bold")
    return [
        (pieces.space(Role.KNIGHT), "an empty space that wants a Knight"),
        (pieces.space(Role.KNIGHT, Follower.KNIGHT), "a Knight, on a space or on your market"),
        (pieces.space(Role.ANY, TECHNOLOGY), "fills a space for the rest of the game"),
        (pieces.READY, "a place that is filled, and ready to use"),
        (seat_sign(0), "a player's marker on a track, or their merchant on the map"),
        (Span(STATIONS[0], "seat0"), "that player's trading station"),
        (Span(PREVIEWED, "accent"), "where your marker would land"),
        ([Span("──", "brown"), " ", Span("══", "blue")], "a road; a waterway"),
        (wine, "on the small map: a good to take, worth that many VP, here wine"),
    ]
