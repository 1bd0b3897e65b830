"""Rules of thumb for a Troyes position."""

from core.games.troyes import activities, buildings, cathedral, scoring, threats
from core.games.troyes import moves as m
from core.games.troyes.pieces import (
    BISHOPRIC,
    BUILDINGS,
    CITY_HALL,
    PALACE,
    RED,
    ROY,
    Card,
    Character,
    Phase,
)
from core.games.troyes.state import Troyes

_DIE_PER_ROUND = {PALACE: 1.25, BISHOPRIC: 1.2, CITY_HALL: 1.05}
"""What a citizen's die brings in a round, after wages."""
_CROWDING = 0.06
_OUTER = 0.85
"""The worth of a citizen who is next to be expelled, beside one who is not."""
_DENIER = 0.17
_INFLUENCE = 0.22
_UNKNOWN_CHARACTER = 0.35
_RIVALS = 0.4


def judge(game: Troyes, seat: int) -> float:
    rivals = [ROY] if game.roy else [s for s in range(len(game.players)) if s != seat]
    if game.to_act is None:
        rival = game.rival()
        best = rival.score if rival else max(game.scores()[other] for other in rivals)
        return game.scores()[seat] - _RIVALS * best
    rounds_left = game.last_round - game.round + (game.phase is Phase.SETUP)
    theirs = sum(_assets(game, other, rounds_left) for other in rivals) / len(rivals)
    return _assets(game, seat, rounds_left) + _prospects(game, seat, rounds_left) - _RIVALS * theirs


def _assets(game: Troyes, owner: int, rounds_left: int) -> float:
    """What a move by anyone can change: points, money and citizens."""
    value = float(game.holdings(owner).points)
    for building in BUILDINGS:
        spaces = game.buildings[building]
        if citizens := spaces.count(owner):
            outer = 0 if building is PALACE else buildings.outermost(game, building).count(owner)
            safe = citizens - outer * (1 - _OUTER) - _CROWDING * citizens * citizens
            value += safe * _DIE_PER_ROUND[building] * min(rounds_left, 1 + 0.6 * rounds_left)
    if owner != ROY:
        player = game.players[owner]
        deniers = player.deniers + player.pass_money
        value += (_DENIER if rounds_left else 0.05) * (deniers - 0.6 * max(0, deniers - 18))
    return value


def _prospects(game: Troyes, seat: int, rounds_left: int) -> float:
    player, components = game.players[seat], game.components
    future = min(1.0, 0.15 + 0.45 * rounds_left)
    value = future * _INFLUENCE * (player.influence - 0.5 * max(0, player.influence - 10))
    lying = sum(seat in owners for owners in game.expelled.values())
    value += future * 0.35 * min(player.spare + lying, 2)
    gap = components.points.empty_level * (1 - 0.12 * rounds_left)
    value -= gap * cathedral.empty_levels(game, seat)
    if not player.passed:
        value += sum(0.35 + 0.12 * die.value for die in game.dice if die.owner == seat)
        value += sum(0.1 for die in game.dice if die.owner == seat and die.colour is RED)
    for activity in game.activities:
        if seat in activity.tradesmen:
            space = activity.tradesmen.index(seat)
            value += activities.space_points(components, activity.card, space) + 0.25 * rounds_left
        value += 0.55 * future * min(activity.cubes[seat], 1 + rounds_left)
    for threat in game.queue:
        if seat in threat.cubes:
            values = components.events[threat.event]
            share = threat.cubes.count(seat) / values.banners * sum(values.vp)
            value += components.points.presence * (1 - 0.5 * future) + 0.7 * future * share
    if game.to_act == seat and isinstance(aiming := game.pending[-1], m.Aiming):
        cubes = aiming.left * activities.cubes_per_aim(game, aiming.card)
        room = sum(threats.free_banners(game, place) for place in range(len(game.queue)))
        value += min(cubes, room) * (0.55 if aiming.card is Card.ARCHER else 0.8)
    return value + _characters(game, seat, rounds_left)


def _characters(game: Troyes, seat: int, rounds_left: int) -> float:
    """The player's own count in full. Any of the others may be in a rival's hand."""
    known = game.roy.characters if game.roy else game.players[seat].characters
    value = 0.0
    for character in Character:
        weight = 1.0 if character in known else 0.0 if game.roy else _UNKNOWN_CHARACTER
        if character in (Character.THIBAUT, Character.HUGUES, Character.CHRETIEN):
            weight /= 1 + rounds_left * rounds_left
        if weight:
            top = scoring.steps(game, character)[-1]
            progress = min(1, scoring.tally(game, character, seat) / top)
            reached = scoring.character_points(game, character, seat)
            hoped = progress * game.components.rewards.characters[-1]
            value += weight * (0.3 * reached + 0.7 * hoped if rounds_left else reached)
    return value
