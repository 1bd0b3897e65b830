"""How bots play Village."""

from core.bots.skills import LOOK_AHEAD, ONE_TURN, Skill
from core.bots.strategy import Learning, Strategy
from core.bots.village.features import features, network, outcome
from core.bots.village.judge import judge
from core.bots.village.steps import kind_of, searched_steps, steps
from core.bots.village.styles import LIKINGS, VENTURES

STRATEGY = Strategy(
    judge=judge,
    steps=steps,
    learning=Learning(
        features,
        searched_steps,
        outcome,
        doubt=1.2,
        turns_ahead=2,
        kind_of=kind_of,
        network=network,
        likings=LIKINGS,
        ventures=VENTURES,
    ),
    skills={
        "casual": Skill(ONE_TURN, foresight=0.1),
        "normal": Skill(ONE_TURN, foresight=0.28),
        "strong": Skill(ONE_TURN, foresight=0.56),
        "hard": Skill(LOOK_AHEAD),
    },
)
