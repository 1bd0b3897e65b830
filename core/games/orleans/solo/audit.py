"""What holds in every position of a scenario."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from core.engine.state import require
from core.games.orleans import moves as m
from core.games.orleans.pieces import CITIZEN_SPACES, STARTING_TILES, VIERZON_DEEDS, Phase, Town
from core.games.orleans.solo import goals, schedule
from core.games.orleans.solo import moves as s
from core.games.orleans.solo.pieces import OBJECTIVES, Ending, scenario_of
from core.games.orleans.solo.set_up import deeds_of
from core.games.orleans.solo.values import MEALS, printed, progress, scenario_values

if TYPE_CHECKING:
    from core.games.orleans.state import Orleans

DECISIONS: dict[Phase, tuple[type[m.Decision], ...]] = {
    Phase.CITIZENS: (s.Appointing,),
    Phase.FOLLOWERS: (s.Banishing, s.Supplying),
    Phase.PLANNING: (s.Supplying,),
    Phase.ACTIONS: (s.Trading, s.Pardoning, s.Supplying),
    Phase.EVENT: (s.Dismantling, s.Dining, s.Supplying, s.Claiming),
}
"""Beside those of the base game."""


def audit(game: Orleans) -> None:
    solo, player, values = progress(game), game.players[0], scenario_values(game)
    start = scenario_of(game.options)
    require((solo.scenario, solo.level) == (start.scenario, start.level), "the options hold")
    to_come = [entry.event for entry in values.schedule[game.round - 1 :]]
    require(game.round > 0 and [game.event, *game.hourglass] == to_come, "the schedule is kept")
    require(set(game.deeds) == set(deeds_of(solo.scenario)), "the scenario has its deeds")
    starting = [tile for tile in player.tiles if tile in STARTING_TILES]
    require(starting in ([], [values.starting_tile]), "there is one starting tile")
    spaces = Counter([*CITIZEN_SPACES, *VIERZON_DEEDS, *Town])
    require(Counter(solo.citizens) <= spaces, "citizens stand on their spaces")
    won = Counter([*player.honours, *player.deeds, *player.visited])
    require(won <= Counter(solo.citizens), "only citizens that were set up are won")
    require(Counter(solo.claimed) <= Counter(OBJECTIVES[solo.scenario]), "objectives count once")
    require((game.to_act is None) == bool(solo.ending), "a scenario ends in a win or a loss")
    is_met = goals.achieved(game) >= goals.needed(game)
    require(is_met == (solo.ending is Ending.WON), "meeting the goal wins")
    require(all(_can_be_asked(game, d) for d in game.pending), "each decision can be carried out")


def _can_be_asked(game: Orleans, decision: m.Decision) -> bool:
    player = game.players[0]
    match decision:
        case s.Appointing(left=left):
            return 0 < left <= sum(not game.has_citizen(space) for space in CITIZEN_SPACES)
        case s.Trading(left=left):
            return 0 < left < printed(game).trades
        case s.Pardoning(follower=follower):
            return follower in player.bag
        case s.Banishing(drawn=drawn, recalled=recalled):
            return Counter(drawn + recalled) <= Counter(player.market)
        case s.Dismantling(left=left):
            return 0 < left <= len(schedule.automated(player))
        case s.Dining():
            return game.event in MEALS
        case s.Supplying(objective=objective):
            return objective in goals.open_objectives(game) and not goals.claim_refusal(
                game, objective
            )
    return True
