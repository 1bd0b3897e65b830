"""The rules reference of Orléans."""

from core.engine.words import capitalised, listing
from core.games.orleans.components import OrleansComponents
from core.games.orleans.pieces import (
    BOARD_PLACES,
    DEEDS,
    HOURGLASS_TILES,
    ROLES,
    TILES,
    TOWER,
    Deed,
    Hourglass,
    Place,
    Role,
)
from core.games.orleans.texts import (
    coins,
    deed_reward,
    event_effect,
    name,
    roles_in_words,
)
from tui.games.orleans.guide import RULES, follower_rule, overview, place_rule, scoring
from tui.games.orleans.pieces import NUMERALS
from tui.games.orleans.solo import guide as solo
from tui.games.orleans.strategy import strategy
from tui.session.presenter import Topic

_GERMAN: dict[str, str] = {
    Place.FARM_HOUSE: "Bauernhaus",
    Place.VILLAGE: "Dorf",
    Place.UNIVERSITY: "Universität",
    Place.CASTLE: "Burg",
    Place.MONASTERY: "Kloster",
    Place.SHIP: "Schiff",
    Place.WAGON: "Wagen",
    Place.GUILDHALL: "Gildenhaus",
    Place.SCRIPTORIUM: "Skriptorium",
    Place.TOWN_HALL: "Rathaus",
    Place.HAYRICK: "Heuschober",
    Place.CHEESE_FACTORY: "Käserei",
    Place.WINERY: "Winzerei",
    Place.WOOL_MANUFACTURER: "Wollmanufaktur",
    Place.TAILOR_SHOP: "Schneiderei",
    Place.BREWERY: "Brauerei",
    Place.WINDMILL: "Windmühle",
    Place.LIBRARY: "Bibliothek",
    Place.HOSPITAL: "Hospital",
    Place.SACRISTY: "Sakristei",
    Place.HERB_GARDEN: "Kräutergarten",
    Place.BATHHOUSE: "Badehaus",
    Place.SHIPPING_LINE: "Reederei",
    Place.CELLAR: "Ratskeller",
    Place.OFFICE: "Kämmerei",
    Place.PHARMACY: "Apotheke",
    Place.HORSE_WAGON: "Pferdewagen",
    Place.LABORATORY: "Laboratorium",
    Place.SCHOOL: "Schule",
    TOWER: "Pulverturm",
    Hourglass.PILGRIMAGE: "Wallfahrt",
    Hourglass.INCOME: "Einnahmen",
    Hourglass.HARVEST: "Ernte",
    Hourglass.TAXES: "Steuern",
    Hourglass.TRADING_DAY: "Handelstag",
    Hourglass.PLAGUE: "Pest",
    Role.FARMER: "Bauer",
    Role.BOATMAN: "Schiffer",
    Role.CRAFTSMAN: "Handwerker",
    Role.TRADER: "Händler",
    Role.KNIGHT: "Ritter",
    Role.SCHOLAR: "Gelehrter",
    Role.MONK: "Mönch",
    Deed.CANALIZATION: "Kanalisation",
}
_EVENT_NOTES = {
    Hourglass.PILGRIMAGE: "It holds throughout the Actions phase. The first round is always one.",
    Hourglass.HARVEST: "Food is grain, cheese or wine, and must be paid if you have any.",
    Hourglass.PLAGUE: "It returns to the supply, and your tracks stay as they are. If you draw "
    "a starting follower, you lose nobody.",
}
_RULINGS = {
    "Empty supplies": "An action cannot be played if a follower, good, technology or place tile "
    "that it gives has run out. If coins run short, you get what is left and are owed nothing.",
    "Coins in the supply": "The bank holds as many as the box does.",
    "Planning ahead": "You may fill a place whose action is barred now. Plans are open, and are "
    "made in turn order. Bags are open too: only the order of the events is secret.",
    "End of the development track": "Further points are lost, and a place that gives nothing else "
    "is barred.",
    "Torture and development": "The marker never steps back onto or off a space with coins. Your "
    "status falls with it; citizens stay.",
    "Nothing left to give": "If nothing more can be given up under torture, the rest is forgiven.",
    "Ban tiles": "With this option, each player in turn removes one place tile before round 1.",
    "Mild Bathhouse": "With this option, the Bathhouse draws and places fewer followers, as later "
    "printings are recalled to do.",
}
_RULING_VALUES = {"Coins in the supply": "supply.coins", "Mild Bathhouse": "mild-bathhouse.drawn"}


def _doubt(of: OrleansComponents, ruling: str) -> str:
    key = _RULING_VALUES.get(ruling)
    is_guessed = key is not None and of.is_reconstructed(key)
    return " The numbers are reconstructed, and may differ from the box's." if is_guessed else ""


def _development(of: OrleansComponents) -> str:
    track = of.development
    return (
        f"Your status starts at 1, and rises on spaces {listing(map(str, track.status))}. "
        f"Everyone gains {listing(f'{coins(n)} on {space}' for space, n in track.coins)}. The "
        f"first to reach {listing(map(str, track.citizens), 'or')} wins a citizen."
    )


def reference(of: OrleansComponents) -> list[Topic]:
    def topic(chapter: str, thing: str, text: str) -> Topic:
        return Topic(chapter, name(thing), text, _GERMAN.get(thing, ""))

    def event_rule(event: Hourglass) -> str:
        does = event_effect(event, of)
        return f"{capitalised(does)}. {_EVENT_NOTES.get(event, '')}".strip()

    def tile_rule(tile: Place) -> str:
        doubt = " (reconstructed)" if of.is_reconstructed(f"places.{tile}.stack") else ""
        return f"Stack {NUMERALS[of.places[tile].stack]}{doubt}. {place_rule(tile, of)}"

    parts = dict(overview(of))
    return [
        Topic("Game", "Goal", f"Have the most VP after {of.rounds} rounds.", "Spielende"),
        Topic(
            "Game",
            "Round",
            "Reveal the event, hold the census, draw followers, plan, take actions and resolve "
            "the event. Then the start player token moves on.",
            "Spielablauf",
        ),
        Topic("Game", "Census", parts["Census"], "Volkszählung"),
        Topic("Game", "Drawing followers", RULES["draw"], "Gefolgsleute"),
        Topic(
            "Game",
            "Starting followers",
            "The Farmer, Boatman, Craftsman and Trader with whom you begin are marked in your "
            "colour. They never leave you: not for a deed, the Plague or torture.",
        ),
        Topic("Game", "Recalling", RULES["recall"]),
        Topic("Game", "Planning", f"{RULES['put']} {RULES['done']}", "Planung"),
        Topic("Game", "Actions", parts["Actions"], "Aktionen"),
        Topic("Game", "Passing", RULES["pass"], "Passen"),
        Topic("Game", "Technology", RULES["technology"], "Technik"),
        Topic("Game", "Development", _development(of), "Entwicklungsleiste"),
        Topic(
            "Game",
            "Trading stations",
            f"Each is worth your status. Guildhall: {place_rule(Place.GUILDHALL, of)}",
            "Kontore",
        ),
        Topic(
            "Game",
            "Citizens",
            "Each is worth your status. They are won on the Boatmen, Knights and development "
            "tracks, at the deeds, and for the most stations.",
            "Bürgerplättchen",
        ),
        Topic("Game", "Torture", RULES["torture"], "Folter"),
        Topic(
            "Game",
            "Scoring",
            f"{scoring(of)} A tie goes to whoever is further along the development track; if "
            "that is level too, the win is shared.",
            "Abrechnung",
        ),
        *(topic("Followers", role, follower_rule(role, of)) for role in ROLES),
        *(topic("Places", place, place_rule(place, of)) for place in BOARD_PLACES),
        *(topic("Place tiles", tile, tile_rule(tile)) for tile in TILES),
        Topic("Deeds", "Beneficial Deeds", RULES["send"], "Segensreiche Werke"),
        *(
            topic(
                "Deeds",
                deed,
                f"Wants {roles_in_words(of.deeds[deed].needs)}, for {deed_reward(deed, of)} each.",
            )
            for deed in DEEDS
        ),
        *(topic("Events", event, event_rule(event)) for event in HOURGLASS_TILES),
        *(Topic("Rulings", title, text + _doubt(of, title)) for title, text in _RULINGS.items()),
        *solo.reference(of),
        *strategy(of),
    ]
