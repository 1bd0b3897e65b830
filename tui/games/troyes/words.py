"""The table in sentences, for plain mode."""

from core.engine.scoring import total
from core.engine.words import count, listing
from core.games.troyes import scoring, threats
from core.games.troyes.cathedral import missing_levels
from core.games.troyes.pieces import BUILDINGS, GREY, PALACE, Activity, Building, Character
from core.games.troyes.state import Troyes
from core.games.troyes.texts import dice_names, name, row_dice, roy_text
from core.games.troyes.units import DENIER, INFLUENCE, SPARE_CITIZEN
from tui.games.troyes.about import about_card, about_character, about_event
from tui.games.troyes.guide import ROY_HABITS, ROY_ROLLS
from tui.games.troyes.pieces import (
    called,
    cards_in_order,
    district,
    known_characters,
    owners,
    scorers,
    shows_points,
)
from tui.session.scene import Scene


def dice(scene: Scene[Troyes]) -> list[str]:
    """With the names of the cards and events, which their menus and pages give in full."""
    game = scene.game
    lines = [_district(scene, owner) for owner in owners(scene)]
    if game.black:
        lines.append(f"Black dice: {listing(map(str, game.black))}.")
    if scene.shows("Events"):
        lines.append(f"Events: {listing(name(threat.event) for threat in game.queue)}.")
    if game.activities and scene.shows("Cards"):
        lines.append(f"Cards: {listing(name(a.card) for a in cards_in_order(game))}.")
    return lines


def events(scene: Scene[Troyes]) -> list[str]:
    game, lines = scene.game, ["These strike in every round, until they are fought off."]
    for place, threat in enumerate(game.queue):
        cubes = listing(
            f"{_named(scene, owner)} {threat.cubes.count(owner)}"
            for owner in dict.fromkeys(threat.cubes)
        )
        about = about_event(game.components, threat.event, game.neutral)
        lines.append(
            f"{name(threat.event)}. {about} Cubes: "
            f"{cubes or 'none'}; {count(threats.free_banners(game, place), 'banner')} free."
        )
    return lines


def cards(scene: Scene[Troyes]) -> list[str]:
    lines = [_card(scene, activity) for activity in cards_in_order(scene.game)]
    return lines or ["No cards yet.", "Three come with each of the first three rounds."]


def buildings(scene: Scene[Troyes]) -> list[str]:
    return [_building(scene, building) for building in BUILDINGS]


def cathedral(scene: Scene[Troyes]) -> list[str]:
    columns = [
        f"column {number}, {listing(_named(scene, owner) for owner in cubes)}"
        for number, cubes in enumerate(scene.game.cathedral, 1)
        if cubes
    ]
    missing = sorted(missing_levels(scene.game, scene.focus))
    return [
        f"Cathedral, from the ground up: {'; '.join(columns) or 'empty'}.",
        f"Levels without a cube of yours: {listing(str(n + 1) for n in missing) or 'none'}.",
    ]


def players(scene: Scene[Troyes]) -> list[str]:
    game, lines = scene.game, []
    for character in Character:
        held = (f"{_named(scene, o)} {scoring.tally(game, character, o)}" for o in scorers(scene))
        certain = " This one will score." if character in known_characters(game) else ""
        lines.append(f"{about_character(game, character)} So far: {', '.join(held)}.{certain}")
    for owner in scorers(scene):
        won = listing(map(name, game.holdings(owner).won)) or "none"
        line = f"{_named(scene, owner)}: events won, {won}."
        if shows_points(scene, owner):
            line += f" Score if the game ended now: {total(game.score_parts(owner))}."
        lines.append(line)
    return lines


def roy(scene: Scene[Troyes]) -> list[str]:
    game = scene.game
    lines = [
        f"On {rolls}, le Roy {roy_text(game.components, n)}." for n, rolls in ROY_ROLLS.items()
    ]
    stack = listing(map(name, scoring.open_characters(game))) or "none"
    return [*lines, ROY_HABITS, f"Characters, from the top: {stack}."]


def _named(scene: Scene[Troyes], owner: int | None) -> str:
    return "free" if owner is None else called(scene.names, owner)


def _district(scene: Scene[Troyes], owner: int) -> str:
    game = scene.game
    parts = [dice_names(district(game, owner)) or "no dice"]
    if owner < GREY:
        player = game.players[owner]
        held = [DENIER(player.deniers), INFLUENCE(player.influence)]
        if scene.shows("Buildings"):
            held.append(SPARE_CITIZEN(player.spare))
        parts.append(", ".join(map(str, held)))
        parts += [
            f"{count(activity.cubes[owner], 'use')} of the {name(activity.card)}"
            for activity in game.activities
            if activity.cubes[owner]
        ]
        if player.passed:
            parts.append("passed")
    if owner != GREY and shows_points(scene, owner):
        parts.append(f"{game.holdings(owner).points} VP")
    return f"{_named(scene, owner)}: {'; '.join(parts)}."


def _building(scene: Scene[Troyes], building: Building) -> str:
    game, of = scene.game, scene.game.components
    standing = [_named(scene, owner) for owner in game.buildings[building]]
    rows = [
        f"{'space' if building is PALACE else 'row'} {row_dice(of, building, first)}, "
        + " then ".join(standing[first : first + of.row_length[building]])
        for first in of.row_starts(building)
    ]
    line = f"{name(building)}: {'; '.join(rows)}."
    lying = listing(_named(scene, owner) for owner in game.expelled[building])
    return f"{line} Expelled: {lying}." if lying else line


def _card(scene: Scene[Troyes], activity: Activity) -> str:
    game = scene.game
    about = about_card(game.components, activity.card, bool(game.roy))
    tradesmen = ", ".join(_named(scene, owner) for owner in activity.tradesmen)
    return f"{name(activity.card)}. {about} Its spaces: {tradesmen}."
