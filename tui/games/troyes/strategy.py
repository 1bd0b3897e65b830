"""How to play Troyes well."""

from core.games.troyes.components import TroyesComponents
from tui.session.presenter import Topic
from tui.session.strategy import Advice, strategy_chapter

_SUMMARY = (
    "The activity cards decide most games. Get onto them early, keep your wages low, and spend "
    "your deniers on other people's best dice, so that you act more often than they do."
)
ADVICE = [
    Advice(
        title="Start with low wages",
        text="A citizen in the Palace costs the most in every round. Settle mostly in the "
        "Bishopric and City Hall, and buy a red die when you need one.",
        habit="palace",
        measure="Starting citizens in the Palace",
        avoids=True,
    ),
    Advice(
        title="Get a card working early",
        text="You pay for a card once, and can use it until the end. Pick one that fits your "
        "dice as soon as it is turned up, and look for a second that uses what the first gives.",
        habit="early_activations",
        measure="Cards activated in rounds 1 and 2",
    ),
    Advice(
        title="Take the scoring spaces",
        text="The first two citizens on each card score at the end, even if they work only once. "
        "Keep a citizen and some deniers ready for the cards of round 3.",
        habit="tradesmen",
        measure="VP from citizens on cards",
    ),
    Advice(
        title="Buy their best dice first",
        text="A die that you buy is an action more for you and one less for its owner. One die "
        "alone is cheap, but the price of each rises with the size of the group.",
        habit="dice_bought",
        measure="Dice bought",
    ),
    Advice(
        title="Be sparing with flips",
        text="A flip costs as much influence as two new citizens. Before you turn low dice over, "
        "see whether they will do as they are, to build or to enter a building.",
        habit="flips",
        measure="Dice flipped",
        avoids=True,
    ),
]


def strategy(of: TroyesComponents) -> list[Topic]:
    return strategy_chapter("troyes", of, _SUMMARY, ADVICE)
