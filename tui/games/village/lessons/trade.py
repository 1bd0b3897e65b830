"""The first two lessons: a turn, goods and customers; and what the cubes are for."""

from core.games.village.pieces import COIN, GRAIN, HORSE, OX, WAGON, Item, Phase
from core.games.village.positions import Holdings, arranged
from core.games.village.state import Village
from tui.games.village.lessons.staging import (
    HORSE_AND_PLOW_FOR_6,
    HORSE_FOR_4,
    OX_AND_PLOW_FOR_5,
    OX_FOR_3,
    STALLS,
    TIME_TRACK,
    TWO_SCROLLS_FOR_4,
    WAGON_FOR_3,
    Try,
    buying_only,
    cubes_are_just_kept,
    holds,
    idle_rival,
    just_the_round,
    spaces,
    stores,
    turn_is_over,
)
from tui.session.lessons import Exercise, Lesson, Page, no_note, only, reworded

_FARM_AND_MARKET = ("Farm", "Market")
_SIMPLY = reworded(
    {
        "Harvest": "The Harvest action gives you 2 grain.",
        "Crafts": "The Crafts action lets you buy one good.",
        "Market": "The Market action lets you sell goods to the customers, for VP.",
    }
)
_BEFORE_THE_WELL = reworded(
    {
        "orange": "You keep the cube. Orange pays for wagons, plows and travel.",
        "green": "You keep the cube. Green pays for market fees and the council.",
        "brown": "You keep the cube. Brown pays for the church and travel.",
        "pink": "You keep the cube. Pink pays for scrolls, wagons, plows and travel.",
    }
)
_FIRST_STEPS = [_SIMPLY, cubes_are_just_kept, buying_only, no_note]


def _served(attempt: Try) -> int:
    return len(attempt.now.families[0].customers) - len(attempt.start.families[0].customers)


# Goods for sale


def _one_grain() -> Village:
    return arranged(
        [Holdings(stock="grain"), Holdings()],
        f"{HORSE_FOR_4} {OX_AND_PLOW_FOR_5} {TWO_SCROLLS_FOR_4}",
        harvest="green brown",
        crafts="pink brown",
        market="orange",
        travel="4 brown",
    )


def _why_no_horse(attempt: Try) -> str:
    if attempt.played("take orange from market"):
        return (
            "No customer wants what you have yet, and that was the Market's only cube. Get the "
            "horse first, and go there afterwards."
        )
    if attempt.played("take green from harvest", "take brown from harvest"):
        return "More grain does no harm, but you had the 3 for a horse already. Choose Crafts."
    if holds(attempt, OX):
        return (
            "The customer who wants an ox wants a plow as well, and takes both or nothing. The "
            "first customer wants only a horse."
        )
    if attempt.played("buy scroll"):
        return "One scroll is not enough for the customer who wants two. One horse is enough."
    return "You took a cube, but left the action unused. After the cube, choose Horse."


def _why_no_sale(attempt: Try) -> str:
    if not turn_is_over(attempt):
        return ""
    if attempt.played("take orange from market"):
        return "You called a market day and then passed. Choose the customer who wants your horse."
    return (
        "A horse scores nothing while it stands on your farm, and the Market has only one cube, "
        "which Odo could take first. Go there now."
    )


GOODS_FOR_SALE = Lesson(
    title="Goods for sale",
    goal="sell a horse for 4 VP",
    rival=idle_rival,
    status=just_the_round,
    exercises=[
        Exercise(
            position=_one_grain,
            pages=[
                Page(
                    "You are the head of a farming family, and your rival Odo is the head of "
                    "another. Each wants to be the most famous in the village. Fame is counted in "
                    "victory points, VP for short. Whoever has the most at the end wins.",
                    terms=["VP"],
                ),
                Page(
                    "This is your farm, with what you own and the four members of your family. "
                    "Work takes time, and as time passes, members die. The game ends when enough "
                    "have died. More of that later: first, earn some VP.",
                    TIME_TRACK,
                    terms=["member"],
                ),
                Page(
                    "Much of your fame comes from the customers at the market's three stalls. Each "
                    "wants certain goods, and gives VP for them. The first wants a horse, for 4 "
                    "VP. A horse costs 3 grain, and you have 1. Customers in the queue cannot be "
                    "served yet.",
                    STALLS[:1],
                    "Market",
                    terms=["customer"],
                ),
                Page(
                    "Every turn goes the same way. Coloured cubes lie on the action spaces, such "
                    "as Harvest and Market. You take one cube from a space, keep it, and do that "
                    "space's action. Then it is Odo's turn.",
                    terms=["action space"],
                ),
            ],
            task="Get 2 more grain. Choose the space that gives it, and then a cube.",
            panels=_FARM_AND_MARKET,
            edits=[*spaces("Harvest", "Market"), *_FIRST_STEPS],
            is_done=lambda a: holds(a, GRAIN) == 3,
            why_not=lambda a: (
                "The Market is for selling, and nobody there wants 1 grain. Grain comes from "
                "Harvest: take either of its cubes."
            ),
            praise="You took a cube from Harvest, and its action gave you 2 grain. Now Odo takes "
            "a cube. In these lessons he never does more than that.",
            right=["take green from harvest", "harvest"],
            wrong=["take orange from market"],
        ),
        Exercise(
            pages=[
                Page(
                    "The Crafts space gives you one good: a scroll, a horse, an ox, a plow or a "
                    "wagon. Goods score nothing by themselves, so look at what the customers want "
                    "before you choose.",
                    STALLS,
                    "Market",
                )
            ],
            task="Take any cube from Crafts, and buy the good that a customer will take.",
            panels=_FARM_AND_MARKET,
            edits=[*spaces("Harvest", "Crafts", "Market"), *_FIRST_STEPS],
            is_done=lambda a: holds(a, HORSE) == 1,
            why_not=_why_no_horse,
            praise="Your 3 grain bought a horse. You now have all that the first customer wants.",
            right=["take pink from crafts", "buy horse with grain+grain+grain"],
            wrong=["take pink from crafts", "buy ox with grain+grain+grain"],
        ),
        Exercise(
            pages=[
                Page(
                    "Whoever takes the Market's cube calls a market day, on which everybody may "
                    "sell. The Market gets just one cube in each round. A round lasts until the "
                    "cubes are gone from all spaces; then new ones are laid out.",
                    STALLS[:1],
                    "Market",
                    terms=["market day"],
                )
            ],
            task="Call a market day, and sell your horse.",
            panels=_FARM_AND_MARKET,
            edits=[*spaces("Harvest", "Crafts", "Market"), *_FIRST_STEPS],
            is_done=lambda a: _served(a) == 1,
            why_not=_why_no_sale,
            praise="Sold: 4 VP, and they are yours for good. A new customer has stepped up from "
            "the queue to the empty stall.",
            right=["take orange from market", "serve stall 1 with horse"],
            wrong=["take orange from market", "pass"],
        ),
    ],
    summary="The most VP at the end win. In each turn, take a cube and do its space's action. "
    "See what the customers want, get it from Harvest and Crafts, and sell it at the Market.",
)


# What cubes pay for


def _one_orange() -> Village:
    return arranged(
        [Holdings(stock="horse orange"), Holdings()],
        f"{HORSE_FOR_4} {WAGON_FOR_3} {OX_AND_PLOW_FOR_5}",
        harvest="orange green",
        crafts="brown pink",
        market="brown",
        travel="5 brown",
    )


def _why_no_wagon(attempt: Try) -> str:
    if attempt.played("take brown"):
        return (
            "Brown buys no good. A wagon costs an orange and a pink cube, and you have the "
            "orange, so take the pink."
        )
    if attempt.played("buy"):
        return "Pink was right, but no customer takes that good by itself. One wants a wagon."
    return "Pink was right, and a cube may pay at once. After taking it, choose Wagon."


def _why_not_both(attempt: Try) -> str:
    has_green = attempt.played("take green")
    if attempt.played("take orange") and has_green:
        return "You had your green cube already. Call the market day before Odo does."
    if attempt.played("take orange"):
        return "Orange does not pay the market's fee. Take the green cube from Harvest."
    if not attempt.played("take brown from market") or attempt.now.phase is Phase.MARKET:
        return ""
    if not has_green:
        return (
            "You had no green cube for the fee, so the market day ended with goods unsold. "
            "Collect the green cube first: it lies on Harvest."
        )
    return "You had all that you needed, but a pass is final. Sell one good, and then the other."


def _empty_market() -> Village:
    return arranged(
        [Holdings(stock="ox 2 brown coin"), Holdings()],
        f"{OX_FOR_3} {HORSE_AND_PLOW_FOR_6} {TWO_SCROLLS_FOR_4}",
        harvest="orange",
        travel="3 pink",
    )


def _why_not_at_the_well(attempt: Try) -> str:
    if not turn_is_over(attempt):
        return ""
    if not attempt.played("well"):
        return "That brings grain, but no sale. With no cube on the Market, choose the Well."
    if attempt.played("go to market"):
        return "The well did give you a market day, but then you passed. Sell the ox."
    return "The well was right, but your cubes went on something else. Choose Market there."


WHAT_CUBES_PAY_FOR = Lesson(
    title="What cubes pay for",
    goal="make three sales with your cubes",
    rival=idle_rival,
    status=just_the_round,
    exercises=[
        Exercise(
            position=_one_orange,
            pages=[
                Page(
                    "The cubes that you keep are your money, and each colour pays for different "
                    "things. So every turn is two choices in one: the action that you want now, "
                    "and the colour that you will need.",
                    stores(Item.ORANGE),
                ),
                Page(
                    "Pink buys a scroll. Pink and orange together buy a plow or a wagon. Green "
                    "pays a fee at the market. The rest is for later lessons: green for the "
                    "council, brown for the church, and all but green for travel.",
                    stores(Item.ORANGE),
                    terms=["council", "church", "fee"],
                ),
            ],
            task="You have an orange cube. Take the cube that you lack, and buy a wagon.",
            panels=_FARM_AND_MARKET,
            edits=[*spaces("Crafts"), _SIMPLY, _BEFORE_THE_WELL, buying_only],
            is_done=lambda a: holds(a, WAGON) == 1,
            why_not=_why_no_wagon,
            praise="The pink cube paid in the very turn in which you took it. You need not learn "
            "the colours by heart: the menu says what each one pays for.",
            right=["take pink from crafts", "buy wagon with orange+pink"],
            wrong=["take brown from crafts", "pass"],
        ),
        Exercise(
            pages=[
                Page(
                    "You have a horse and a wagon, and a customer for each. On a market day the "
                    "players take turns to make one sale, or pass for good. The caller's first "
                    "sale is free. Every other costs a fee of 1 green cube and 1 time.",
                    STALLS[:2],
                    "Market",
                )
            ],
            task="Sell both goods on one market day. You need a turn to prepare for it.",
            panels=_FARM_AND_MARKET,
            edits=[*spaces("Harvest", "Market"), _SIMPLY, _BEFORE_THE_WELL],
            is_done=lambda a: _served(a) == 2,
            why_not=_why_not_both,
            praise="7 VP from one market day! Keep a green cube whenever you have goods: when Odo "
            "calls the market day, even your first sale costs the fee.",
            right=[
                *("take green from harvest", "harvest", "take brown from market"),
                *("serve stall 1 with horse", "serve stall 2 with wagon+green"),
            ],
            wrong=["take brown from market", "serve stall 1 with horse"],
        ),
        Exercise(
            position=_empty_market,
            pages=[
                Page(
                    "Here you have an ox to sell, but the Market's cube is gone. The well helps: "
                    "in place of taking a cube, pay 3 cubes of one colour, and do any action. So "
                    "spare cubes are never useless.",
                    stores(Item.BROWN),
                    terms=["the well"],
                ),
                Page(
                    "You have only 2 brown cubes, but also a coin. A coin stands in for a cube of "
                    "any colour, wherever you pay. If you keep it, it is worth 1 VP. You begin "
                    "with one, and the mill in Crafts makes more from grain.",
                    stores(COIN),
                    terms=["coin"],
                ),
            ],
            task="Use the well to hold a market day, and sell your ox.",
            panels=_FARM_AND_MARKET,
            edits=[
                *spaces("Harvest", "Market", "Well"),
                only("Harvest", "Market", "Well"),
                _SIMPLY,
            ],
            is_done=lambda a: _served(a) == 1,
            why_not=_why_not_at_the_well,
            praise="The ox brought 3 VP, and the coin cost you 1. With a third brown cube you "
            "would have kept the coin, so collect cubes of one colour.",
            right=["well with brown+brown+coin", "go to market", "serve stall 1 with ox"],
            wrong=["take orange from harvest", "harvest"],
        ),
    ],
    summary="Take the cube that your next step needs: pink and orange for goods, green for sales. "
    "Three of a colour buy any action at the well, and a coin counts as any cube.",
)
