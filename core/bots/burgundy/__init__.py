"""How bots play Burgundy."""

from msgspec.structs import replace

from core.bots.burgundy.features import features, outcome
from core.bots.burgundy.judge import judge
from core.bots.burgundy.steps import steps
from core.bots.burgundy.styles import LIKINGS
from core.bots.skills import LOOK_AHEAD, ONE_TURN, Skill
from core.bots.strategy import Learning, Strategy

STRATEGY = Strategy(
    judge=judge,
    learning=Learning(features, steps, outcome, doubt=0.7, turns_ahead=2, likings=LIKINGS),
    skills={
        "casual": Skill(ONE_TURN, foresight=0.22),
        "normal": Skill(ONE_TURN, foresight=0.46),
        "strong": Skill(ONE_TURN, foresight=0.74),
        # Its positions are the cheapest, and its turns hang most on the cards.
        "hard": Skill(replace(LOOK_AHEAD, deals=32, sure_deals=6, positions=5000)),
    },
)
