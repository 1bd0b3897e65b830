"""How to play Village well."""

from core.games.village.components import VillageComponents
from tui.session.presenter import Topic
from tui.session.strategy import Advice, strategy_chapter

_SUMMARY = (
    "Customers bring the largest share of a score, but good and poor players differ elsewhere: in "
    "the church, in the council, and in where their members die. This is advice for the base game."
)
ADVICE = [
    Advice(
        title="Fill the church",
        text="One brown cube buys a place that scores, grain raises it, and the family with the "
        "most members scores again at every mass. Start in the first round.",
        habit="church",
        measure="VP from the church",
    ),
    Advice(
        title="Climb the council at once",
        text="Its privileges cost nothing once you are there, so an early stage pays in cubes and "
        "goods for the rest of the game. Send a young member, who will live to score it.",
        habit="early_council",
        measure="Council steps in rounds 1 and 2",
    ),
    Advice(
        title="Plan every death",
        text="The fourth and fifth of your dead in the chronicle are each worth about a customer. "
        "Before your time runs out, have an elder stand where the chronicle has room.",
        habit="remembered",
        measure="Members in the chronicle",
    ),
    Advice(
        title="Stay out of the graves",
        text="A grave takes a member, gives nothing, and brings the end nearer. The Farm and "
        "Crafts parts of the chronicle fill up, so do not leave all your elders there.",
        habit="graves",
        measure="Members in graves",
        avoids=True,
    ),
    Advice(
        title="Pay for goods with cubes",
        text="Making everything with time kills your family before it has found its places. Train "
        "a craftsman or two for the chronicle's sake, and buy most of what you sell.",
        habit="goods_made",
        measure="Goods made with time",
        avoids=True,
    ),
    Advice(
        title="Do not fear the plague",
        text="You need five deaths in any case. If the action that you want has only a plague "
        "cube, and your eldest are well placed, take it.",
        habit="plague",
        measure="Plague cubes taken",
    ),
]


def strategy(of: VillageComponents) -> list[Topic]:
    return strategy_chapter("village", of, _SUMMARY, ADVICE)
