"""The pages in whole sentences, for plain mode."""

import re
from collections.abc import Iterable, Sequence

from core.engine.words import count, listing
from core.games.troyes import scoring, threats
from core.games.troyes.activities import dice_colour
from core.games.troyes.pieces import (
    BUILDINGS,
    COLOURS,
    GREY,
    PALACE,
    ROY,
    Activity,
    Building,
    Character,
    Die,
)
from core.games.troyes.state import Troyes
from core.games.troyes.texts import COUNTS, card_text, name, row_dice, roy_text, trouble_text
from tui.games.troyes import looks
from tui.games.troyes.pages import ROY_HABITS, ROY_ROLLS, known_characters
from tui.session.presenter import Scene

_COLOURS = {looks.letter(colour): colour for colour in COLOURS}
_DICE = re.compile(r"\b[RYW][1-6](?: [RYW][1-6])*\b")
_AMOUNT = re.compile(r"\b(\d+)(d| VP)\b")
_SHORT = {
    "inf": "influence",
    "VP": "points",
    "Tax Coll.": "Tax Collector",
    "Apprentice": "Apprenticeship",
    "Interrupt": "Interrupted Work",
    "Theology": "Theological Conflict",
}
_SHORT_WORD = re.compile(rf"\b({'|'.join(map(re.escape, _SHORT))})(?!\w)")


def spelled_out(line: str) -> str:
    """ "Y6 Y3 for 4d" is "yellow 6 and yellow 3 for 4 deniers"."""
    line = _DICE.sub(lambda run: listing(f"{_COLOURS[d[0]]} {d[1]}" for d in run[0].split()), line)
    line = _AMOUNT.sub(lambda n: count(int(n[1]), "denier" if n[2] == "d" else "point"), line)
    return _SHORT_WORD.sub(lambda short: _SHORT[short[0]], line)


def dice_in_words(dice: Iterable[Die]) -> str:
    return listing(f"{die.colour} {die.value}" for die in dice)


def die_of(names: Sequence[str], die: Die, seat: int) -> str:
    whose = "your" if die.owner == seat else f"{looks.called(names, die.owner)}'s"
    return f"{whose} {die.colour} {die.value}"


def _named(scene: Scene[Troyes], owner: int | None) -> str:
    return "free" if owner is None else looks.called(scene.names, owner)


def _district(scene: Scene[Troyes], owner: int) -> str:
    game = scene.game
    parts = [dice_in_words(die for die, _ in looks.district(game, owner)) or "no dice"]
    if owner < GREY:
        player = game.players[owner]
        spare = count(player.spare, "spare citizen")
        parts.append(f"{count(player.deniers, 'denier')}, {player.influence} influence, {spare}")
        parts += [
            count(activity.cubes[owner], f"{name(activity.card)} cube")
            for activity in game.activities
            if activity.cubes[owner]
        ]
        parts += ["passed"] * player.passed
    if owner != GREY and looks.shows_points(scene, owner):
        parts.append(count(game.holdings(owner).points, "point"))
    return f"{_named(scene, owner)}: {'; '.join(parts)}."


def _building(scene: Scene[Troyes], building: Building) -> str:
    game = scene.game
    standing = [_named(scene, owner) for owner in game.buildings[building]]
    if building is PALACE:
        rows = [f"{number} {who}" for number, who in enumerate(standing, 1)]
    else:
        rows = [
            f"dice {listing(row_dice(game.components, building, n).split(','))}, "
            + " then ".join(standing[n : n + game.components.row_length[building]])
            for n in game.components.row_starts(building)
        ]
    lying = listing(_named(scene, owner) for owner in game.expelled[building])
    return f"{name(building)}: {'; '.join(rows)}." + f" Expelled: {lying}." * bool(lying)


def _cathedral(scene: Scene[Troyes]) -> str:
    columns = [
        f"column {number}, {listing(_named(scene, owner) for owner in cubes)}"
        for number, cubes in enumerate(scene.game.cathedral, 1)
        if cubes
    ]
    return f"Cathedral, from the ground up: {'; '.join(columns) or 'empty'}."


def city(scene: Scene[Troyes]) -> list[str]:
    """Without the cards and events in full, which their menus and pages give."""
    game = scene.game
    lines = [_district(scene, owner) for owner in looks.owners(scene)]
    lines += [_building(scene, building) for building in BUILDINGS]
    lines += [_cathedral(scene), f"Events: {listing(name(t.trouble) for t in game.queue)}."]
    cards = listing(name(activity.card) for activity in game.activities)
    return lines + [f"Cards: {cards}."] * bool(cards)


def events(scene: Scene[Troyes]) -> list[str]:
    game, of = scene.game, scene.game.components
    lines = []
    for place, threat in enumerate(game.queue):
        values = of.events[threat.trouble]
        dice = f"{values.fight} dice" if values.colour else "dice of any one colour"
        cubes = listing(
            f"{_named(scene, owner)} {threat.cubes.count(owner)}"
            for owner in dict.fromkeys(threat.cubes)
        )
        lines.append(
            f"{name(threat.trouble)}: {trouble_text(of, threat.trouble)}. Fought with "
            f"{dice} divided by {values.divisor}, for {values.vp[0]} and "
            f"{values.vp[1]} points. {count(threats.free_banners(game, place), 'banner')} free."
            + f" Cubes: {cubes}."
            * bool(cubes)
        )
    lines += [_district(scene, owner) for owner in looks.owners(scene)]
    return lines + [f"Black dice: {listing(map(str, game.black))}."] * bool(game.black)


def _card(scene: Scene[Troyes], activity: Activity) -> str:
    of, card = scene.game.components, activity.card
    values, kind = of.cards[card], "stores cubes. Each cube" if card in of.boosts else "each time"
    places = [count(points, "point") for points in values.spaces] + ["on the picture"] * 4
    men = "; ".join(
        f"{place}, {_named(scene, owner)}"
        for place, owner in zip(places, activity.tradesmen, strict=False)
    )
    return (
        f"{name(card)}: {dice_colour(of, card) or 'any'} dice divided by {values.divisor}, {kind}: "
        f"{card_text(of, card, bool(scene.game.roy))}. Hire {values.hire}d. Tradesmen: {men}."
    )


def cards(scene: Scene[Troyes]) -> list[str]:
    lines = [_card(scene, activity) for activity in scene.game.activities]
    return lines or ["No cards yet.", "Three come with each of the first three rounds."]


def players(scene: Scene[Troyes]) -> list[str]:
    game, known = scene.game, known_characters(scene)
    owners = [owner for owner in looks.owners(scene) if owner != GREY]
    rewards = listing(map(str, game.components.rewards.characters), "or")
    lines = [f"A character gives everyone {rewards} points."]
    for character in Character:
        steps = listing(map(str, scoring.steps(game, character)), "or")
        held = ", ".join(f"{_named(scene, o)} {scoring.tally(game, character, o)}" for o in owners)
        certain = ", who will score," * (character in known)
        lines.append(f"{name(character)}{certain} wants {steps} {COUNTS[character]}: {held}.")
    for owner in owners:
        won = listing(map(name, game.holdings(owner).won)) or "none"
        score = sum(part.points for part in game.score_parts(owner))
        standing = f" Score if the game ended now: {score}." * looks.shows_points(scene, owner)
        lines.append(f"{_named(scene, owner)}: events won, {won}.{standing}")
    return lines


def roy(scene: Scene[Troyes]) -> list[str]:
    game = scene.game
    lines = [
        f"On {rolls.replace(', ', ' or ')} {_named(scene, ROY)} {roy_text(game.components, roll)}."
        for roll, rolls in ROY_ROLLS.items()
    ]
    stack = listing(map(name, scoring.open_characters(game))) or "none"
    return [*lines, ROY_HABITS, f"Characters, from the top: {stack}."]
