"""The rule behind each row of the menus."""

from core.games.village.pieces import Space
from core.games.village.state import Village

_ORDER = (
    *(Space.HARVEST, Space.FAMILY, Space.CRAFTS, Space.MARKET, Space.TRAVEL, Space.COUNCIL),
    *(Space.CHURCH, Space.INN, Space.MARRIAGE, Space.SMUGGLER),
)

ACTIONS = {
    Space.HARVEST: "With a member on your farm, take grain: more if you own a plow and a horse, "
    "and most with a plow and an ox. They are not used up. Grain that your store has no room for "
    "is lost.",
    Space.FAMILY: "Your next child is born, and comes to your farm. Or call a member "
    "back to the farm, though not from the black bag, a ship or a lighthouse.",
    Space.CRAFTS: "Get one good from one building: buy it with cubes or grain, or have a craftsman "
    "make it for time. Or use the mill.",
    Space.MARKET: "A market day is held for everyone, starting with the caller. In your go, serve "
    "one customer or pass; a pass is final. Each sale but the caller's first costs a fee of a "
    "green cube and time. Customers are worth their VP at the end.",
    Space.TRAVEL: "Pay a wagon, time and the road's cubes to move a member from your farm to a "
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
    "death": "When your time marker passes the quill, one of your eldest generation dies, "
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

SOLO = (
    "Conny answers each of your cubes with one of the same colour. Her members die by her fate "
    "tiles and fill the chronicle and graves, and she takes a customer at each market day. She "
    "scores nothing: you play for a rank."
)


def spaces_in_order(game: Village) -> list[Space]:
    return [space for space in _ORDER if space in game.cubes]
