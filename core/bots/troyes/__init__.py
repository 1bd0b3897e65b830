"""How bots play Troyes."""

from msgspec.structs import replace

from core.bots.skills import LOOK_AHEAD, ONE_TURN, Skill
from core.bots.strategy import Learning, Strategy
from core.bots.troyes.features import features, outcome, play
from core.bots.troyes.judge import judge
from core.bots.troyes.steps import is_mid_step, searched_steps, steps
from core.bots.troyes.styles import LIKINGS

STRATEGY = Strategy(
    judge=judge,
    steps=steps,
    learning=Learning(
        features,
        searched_steps,
        outcome,
        doubt=1.2,
        is_mid_step=is_mid_step,
        likings=LIKINGS,
        is_margin=True,
        play=play,
    ),
    skills={
        "casual": Skill(ONE_TURN, foresight=0.19),
        "normal": Skill(ONE_TURN, foresight=0.46),
        "strong": Skill(ONE_TURN, foresight=0.72),
        # Looking ahead often overturns a first impression here.
        "hard": Skill(replace(LOOK_AHEAD, breadth=10, finalists=8, doubts=2)),
    },
)
