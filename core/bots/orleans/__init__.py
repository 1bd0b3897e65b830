"""How bots play Orléans."""

from core.bots.orleans.features import features, outcome
from core.bots.orleans.judge import judge
from core.bots.orleans.solo.search import SoloSearch
from core.bots.orleans.steps import is_mid_step, searched_steps, steps
from core.bots.orleans.styles import LIKINGS, VENTURES, opening
from core.bots.skills import LOOK_AHEAD, ONE_TURN, Skill
from core.bots.strategy import Learning, Strategy

STRATEGY = Strategy(
    judge=judge,
    steps=steps,
    scenario_search=SoloSearch,
    learning=Learning(
        features,
        searched_steps,
        outcome,
        doubt=1.5,
        turns_ahead=None,
        is_mid_step=is_mid_step,
        likings=LIKINGS,
        opening=opening,
        ventures=VENTURES,
    ),
    skills={
        "casual": Skill(ONE_TURN, foresight=0.385),
        "normal": Skill(ONE_TURN, foresight=0.485),
        "strong": Skill(ONE_TURN, foresight=0.7),
        "hard": Skill(LOOK_AHEAD),
    },
)
