"""Village's help: the rule behind each row, the overview and the symbols."""

from core.engine.words import listing
from core.games.village.farm import harvest_yield
from core.games.village.pieces import COIN, COLOURS, CUBE, MARKER, PLAGUE, Space
from core.games.village.state import Village
from tui.games.village import looks
from tui.text.glyphs import PREVIEWED, STATIONS
from tui.text.spans import Span, Text, joined

ACTIONS = {
    Space.HARVEST: "With a member on your farm, take grain: more if you own a plow and a horse, "
    "and most with a plow and an ox. They are not used up. Grain that your store has no room for "
    "is lost.",
    Space.FAMILY: "Your unborn member with the lowest number comes to your farm. Or call a member "
    "back to the farm, though not from the black bag, a ship or a lighthouse.",
    Space.CRAFTS: "Get one good from one building: buy it with cubes or grain, or have a craftsman "
    "make it for time. Or use the mill.",
    Space.MARKET: "A market day is held for everyone, starting with the caller. In your go, serve "
    "one customer or pass; a pass is final. Each sale but the caller's first costs a fee of a "
    "green cube and time. Customers are worth their VP at the end.",
    Space.TRAVEL: "Pay a wagon, time and the path's cubes to move a member from your farm to a "
    "castle next to the village, or on to the next castle. Your first visit leaves a marker and "
    "brings the reward, and your markers score at the end. With Port, you sail your ship instead.",
    Space.COUNCIL: "Pay green cubes or a scroll, and time, to bring a member from your farm to "
    "stage 1, or one stage higher; then use a privilege. Or pay nothing, and just use a privilege "
    "of a stage that you have reached. The higher stages score at the end.",
    Space.CHURCH: "Pay a brown cube or time to put a member from your farm into the black bag, "
    "where it cannot die. At each mass four figures leave the bag, and members among them enter "
    "the church, whose stages score at the end.",
    Space.INN: "You need a member at the inn; sending one from your farm takes time. Pay for the "
    "visit, slide one top card under its pile, and then buy one of the three top cards if you "
    "wish. A member who dies at the inn goes to a grave.",
    Space.MARRIAGE: "Pay any cube and time to put a member from your farm on a free rank of the "
    "ceremony, and take its bonus. You may have one member there. After mass the highest ranks "
    "marry; rank 1 is the highest.",
    Space.SMUGGLER: "One of three deals: pay time for cubes of different colours; or pay a green "
    "cube and time to sell any amount of bread or of tools; or pay any cube to serve a customer "
    "in the queue.",
}

RULES = {
    "cube": "The cube is yours, and may pay for the action at once. Only a market day cannot be "
    "skipped.",
    "plague": "A plague cube costs time and goes back to the supply. You still get the action.",
    "well": "Instead of taking a cube, pay 3 cubes of one colour for any action, even one whose "
    "space is empty. Coins may stand in for cubes.",
    "no-well": "Needs 3 cubes of one colour; coins may stand in for any of them",
    "coins": "A coin may stand in for any cube, but is worth a point if you keep it.",
    "by-hand": "The menu pays with as few coins as it can, harvests without asking, and ends your "
    "turn after the action. By hand, it asks about each of these.",
    "any-time": "Villagers, bread and chests cost no action. Use as many as you like in your turn, "
    "and in your go at a market day or a mass.",
    "compensation": "Those who start later get a little extra.",
    "buy": "Buying needs no craftsman and no time.",
    "make": "A member who has been trained in this building makes the good for time.",
    "train": "A member moves from your farm to this building, which takes time once, and makes "
    "the good for more time. From then on only the making costs time.",
    "train-only": "Train a member without making anything yet. A craftsman who dies belongs to "
    "the Crafts part of the chronicle.",
    "mill": "Pay time and grain for coins. The mill needs no member.",
    "tool": "One tool doubles what a Crafts action yields, at the mill too, and is used up.",
    "privileges": "By stage: 1, the marker that makes you the next start player; 2, cubes of your "
    "choice; 3, any good; 4, points for a coin. A stage also allows those below it.",
    "buy-out": "Four figures leave the black bag at each mass. From the start player on, each may "
    "pay a coin for each own member to be among them. The rest are drawn, and may be monks.",
    "climb": "Pay grain, or with Marriage one bread, for each stage that a member climbs. Then "
    "whoever has most members in the church scores; in a tie, whoever has the highest.",
    "death": "When your marker passes the quill, one of your members with the lowest number dies, "
    "unless it is in the black bag. It enters the part of the chronicle for where it stood, or a "
    "grave if that is full. Only the chronicle scores.",
    "conny": "After each cube that you take, Conny takes one of the same colour: from the same "
    "space, or else the next one round her board. If that colour is gone, you choose her cube.",
    "captain": "To leave the harbour, hire a captain, load, and sail. The first step of each "
    "action is free; the captain's card gives the price of further steps. A captain serves for "
    "one voyage.",
    "load": "A ship has three holds, each for a different kind of piece. What is aboard cannot be "
    "used in the village, and nothing may be thrown overboard.",
    "sail": "Each step leads to a linked space, and open sea costs time. Doing anything on an "
    "island ends the sailing for this action.",
    "island": "On an island you may, in any order, sell cargo that it buys, load the top tile of "
    "its pile, and man its lighthouse.",
    "lighthouse": "A member from your ship takes a free lighthouse for good, and scores at once. "
    "Cubes come from your farm, but a wagon must be aboard.",
    "return": "From anywhere, the ship returns for a little time. Everything aboard goes to your "
    "farm, and the captain leaves the game.",
    "imports": "Cocoa and tea that you have brought home sell at stalls that are always open, for "
    "points at once.",
    "chest": "Only you know what your chests hold. One that is on your farm may be opened at any "
    "time, and opens by itself at the end.",
    "wedding": "After every mass but the last, the die places a pink member, and the two highest "
    "ranks marry, as do the next two with four or five players. The higher picks the bakery or the "
    "shop. Earlier couples move on to the parents' area, and the single go home.",
    "favour": "At each wedding, every spouse gets a favour: bread in the bakery, tools in the "
    "shop, a child in the parents' area.",
    "consolation": "For a member who comes home from the ceremony unmarried, you may buy one "
    "bread or one tool for any cube.",
    "bread": "Bread under a member makes it count as one generation younger, so that it dies "
    "later. Each member can have one. Bread also pays for a stage in the church.",
}

SCORE_HEADS = {
    "Customers": "Cust",
    "Chronicle": "Book",
    "Council": "Coun",
    "Church": "Chur",
    "Coins": "$",
    "Travel": "Trav",
    "Villagers": "Inn",
    "Pickpocket": "Pick",
    "Cocoa and tea": "Tea",
    "Marriage": "Wed",
    "Promo bonuses": "Pro",
    "Life goals": "Goal",
}

SOLO = (
    "Conny answers each of your cubes with one of the same colour. Her members die by her fate "
    "tiles and fill the chronicle and graves, and she takes a customer at each market day. She "
    "scores nothing: you play for a rank."
)


def in_brief(game: Village, seat: int, space: Space) -> str:
    """What the action does, in a few words."""
    return {
        Space.HARVEST: f"harvest {harvest_yield(game, seat)} grain",
        Space.FAMILY: "a birth, or a recall",
        Space.CRAFTS: "make or buy a good, or use the mill",
        Space.MARKET: "a market day",
        Space.TRAVEL: "sail your ship" if "port" in game.options else "travel to a castle",
        Space.COUNCIL: "rise in the council, or use a privilege",
        Space.CHURCH: "put a member into the black bag",
        Space.INN: "recruit a villager",
        Space.MARRIAGE: "join the ceremony",
        Space.SMUGGLER: "trade, or get cubes",
    }[space]


def overview(game: Village) -> list[tuple[str, str]]:
    of = game.components
    book = listing(map(str, of.points.chronicle[2:]), "or")
    away = "the sea" if "port" in game.options else "castles"
    parts = [
        ("Goal", f"Win the most VP: from customers, the chronicle, council, church and {away}."),
        (
            "Turn",
            "Take a cube from an action space, and use its action. Cubes pay for things, and a "
            f"coin stands in for any cube. A plague cube costs {of.lifetime.plague} time.",
        ),
        (
            "Time",
            f"After every {of.lifetime.spaces} time, one of your oldest members dies. Where it "
            "stood decides its part of the chronicle; if that is full, it gets a grave. Your 3, 4 "
            f"or more in the chronicle score {book} VP, so the right deaths pay.",
        ),
        (
            "Round",
            "When the cubes are gone, mass is held: members leave the black bag and climb in the "
            f"church, and the majority scores {of.church.majority} VP.",
        ),
        (
            "End",
            "When the chronicle or the graves are full, the others have one more action, and a "
            "last mass follows. The VP shown are what you would score now.",
        ),
    ]
    added = {
        "inn": "beer buys villager cards",
        "port": "ships trade with islands",
        "marriage": "couples earn bread, tools and children",
        "goals": "two secret goals score when met",
    }
    if extras := [text for option, text in added.items() if option in game.options]:
        parts.append(("Extras", f"{'; '.join(extras).capitalize()}."))
    return parts + [("Solo", SOLO)] * bool(game.conny)


def symbols(game: Village) -> list[tuple[Text, str]]:
    goods = ", ".join(
        f"{short} {item}" for item, short in looks.SHORT.items() if item is not MARKER
    )
    heads = ", ".join(f"{short} {source.lower()}" for source, short in SCORE_HEADS.items())
    found: list[tuple[Text, str]] = [
        (joined(map(looks.cube, COLOURS)), "orange, green, brown and pink cubes; O3 is three"),
        (joined([looks.cube(PLAGUE), looks.cube(CUBE)]), "a plague cube; a cube of any colour"),
        (looks.piece(COIN), "a coin"),
        (Span("●1 ●12", "seat0"), "a member of generation 1; two members, of 1 and 2"),
        ("farm 112", "the members on a farm, by generation"),
        (f"··●·{PREVIEWED}·†", f"a lifetime track; {PREVIEWED} is where the cursor row leads"),
        (Span("†", "warn"), "the quill: passing it is a death"),
        ("End in 3+ †", "at least 3 more deaths before the last actions"),
        ("next", "holds the marker, and so starts the next round"),
        ("OP/2t", "a good's price in pieces, or in time with a craftsman"),
        ("[1]-[4]", "the stages of the council and the church; Bag is the black bag"),
        (["●", Span("··", "dim")], "in the chronicle or graves: one dead, two free spaces"),
        ("2Sc Ho", f"where room is short: {goods}"),
        ("Cust Book", f"the score's columns: {heads}"),
        ("?", "a reconstructed value, not the published one"),
    ]
    if "port" in game.options:
        found.append(("(T1) [ox][ ]", "open sea, which costs time; a ship's holds"))
    else:
        found.append((f"{STATIONS[:2]} !", "markers on a castle; a red flag"))
    if "marriage" in game.options:
        found.append((Span("●1+", "seat0"), "a member on bread, who counts as one younger"))
        found.append(("die O", "the roll on which a pink member takes that rank or home"))
    if "promos" in game.options:
        found.append(("1+ VP", "a customer with a bonus at the end; ? on its row explains it"))
    if not game.conny:
        found.append(("12+ VP", "a score without what another person keeps face down"))
    if game.conny:
        ring = f"Conny's slots: her cubes, {PREVIEWED} the next, and † at her fate tiles"
        found += [(looks.CONNY, "Conny, and her members"), (f"OG{PREVIEWED}††··", ring)]
    return found
