"""How to play Burgundy well."""

from core.games.burgundy.components import BurgundyComponents
from tui.session.presenter import Topic
from tui.session.strategy import Advice, strategy_chapter

_SUMMARY = (
    "Thirty turns are too few for all that you need, so win extra ones with silver and Castles. "
    "Spend them on triplets, and start no set that you cannot finish."
)
ADVICE = [
    Advice(
        title="Finish what you start",
        text="Triplets bring over half of a good score, and each earns a bonus that helps with "
        "the next. Before you take a card, ask which set it brings nearer to three.",
        habit="triplets",
        measure="Triplets",
    ),
    Advice(
        title="Turn silver into turns",
        text="A purchase is a second action in the same turn, with three cards to choose from. "
        "Get the silver from Mines, Banks, sales and triplet bonuses, and buy about once a round.",
        habit="purchases",
        measure="Purchases",
    ),
    Advice(
        title="Do not pass over Castles",
        text="Their triplet is worth the least, but placing one gives your turn back, with any "
        "die that you like. Keep one among your projects for when your dice fit nothing else.",
        habit="castles",
        measure="Castles placed",
    ),
    Advice(
        title="Place one of every type",
        text="The card for all seven types is worth about as much as a triplet, and more to "
        "whoever gets there first. A Cloister counts for it even as a joker, so let it finish "
        "another set.",
        habit="all_seven",
        measure="VP for all seven types",
    ),
    Advice(
        title="Prefer goods to animals",
        text="A good that you sell pays twice: a VP, and silver towards a purchase. An animal "
        "only scores, so as a bonus take silver or goods. One sale takes all goods of a colour.",
        habit="goods_sold",
        measure="Goods sold",
    ),
    Advice(
        title="Make every turn move a card",
        text="A turn that only hires workers or takes silver builds nothing. Let Knowledge and "
        "bonuses bring your workers, and choose the action that your dice already allow.",
        habit="idle_turns",
        measure="Actions spent on workers or silver",
        avoids=True,
    ),
    Advice(
        title="Count back from the end",
        text="A card takes two actions, one to take it and one to place it, and a project scores "
        "nothing. In the last round, take only what you can still place for points.",
        habit="projects_left",
        measure="Projects left over",
        avoids=True,
    ),
]
_SOLO = "Solo scores count only if the game lasts into the fifth round."


def strategy(of: BurgundyComponents) -> list[Topic]:
    return strategy_chapter("burgundy", of, _SUMMARY, ADVICE, _SOLO)
