"""What the menus of planning, the Bathhouse and technology share: a row for each place."""

from collections.abc import Iterable
from typing import TypeVar

from core.engine.moves import Move, Refusal
from core.engine.words import listing
from core.games.orleans import actions, planning, travel
from core.games.orleans import moves as m
from core.games.orleans.pieces import (
    BOARD_PLACES,
    DEEDS,
    FOLLOWERS,
    GOODS,
    NEUTRAL,
    OWN,
    ROLE_OF,
    TOWER,
    Place,
    Player,
    Role,
)
from core.games.orleans.state import Orleans
from core.games.orleans.texts import (
    effect,
    name,
    roles_in_words,
    short_name,
)
from tui.games.orleans import guide, looks
from tui.session.menu import Row
from tui.text.spans import (
    Text,
    dim,
    joined,
    width_of,
)

T = TypeVar("T", bound=Text)

_ROW_WIDTH = 22
_PREVIEW_WIDTH = 80


def _letter(game: Orleans, place: Place) -> str:
    """The first nine are numbered. The Town Hall and the tiles have a letter, for any leaf."""
    key = looks.keys(game.player)[place]
    return key if key.isalpha() else ""


def _label(game: Orleans, place: Place) -> Text:
    key = _letter(game, place)
    title = looks.NARROW_NAMES[place] if place is Place.HORSE_WAGON else short_name(place)
    return [title, dim(f" ({key})" * bool(key))]


def place_row(game: Orleans, place: Place) -> Row:
    return Row(
        _label(game, place),
        help=guide.place_rule(place, game.components),
        marks=[f"place:{game.to_act}:{place}"],
        key=_letter(game, place),
        spoken=name(place),
    )


def with_spaces(player: Player) -> list[Place]:
    return [
        place
        for place in BOARD_PLACES + player.tiles
        if player.places[place] and place is not TOWER
    ]


def put_in_words(put: m.Put | m.Recall) -> str:
    role = ROLE_OF[put.follower]
    stands_in = f" as {name(put.space)}" * (put.space not in (role, Role.ANY))
    return f"{name(role)}{stands_in}"


def put_row(game: Orleans, put: m.Put) -> Row:
    own = "Marked " * (put.follower in OWN)
    source = " from the Tower" * put.from_tower
    needs, spaces = game.components.needs[put.place], game.player.places[put.place]
    index = list(zip(needs, spaces, strict=True)).index((put.space, None))
    return Row(
        [
            looks.token(put.follower),
            " ",
            put_in_words(put).replace(f"{name(ROLE_OF[put.follower])} as", "as"),
        ],
        dim("Tower" * put.from_tower),
        guide.RULES["put"],
        marks=[f"space:{game.to_act}:{put.place}:{index}"],
        spoken=f"{own}{put_in_words(put)}{source}",
    )


def fitting_note(game: Orleans, place: Place, *notes: T, brackets: bool = False) -> T:
    """The first that leaves the place's name and key whole, or else the last."""
    room = _ROW_WIDTH - width_of(_label(game, place)) - 1 - 2 * brackets
    return next((note for note in notes if width_of(note) <= room), notes[-1])


def fitting_preview(*lines: str) -> str:
    return next((line for line in lines if len(line) <= _PREVIEW_WIDTH), lines[-1])


def who_fits(game: Orleans, place: Place, puts: Iterable[m.Put]) -> Text:
    followers = looks.in_order({put.follower for put in puts})
    kinds = list(map(looks.token, dict.fromkeys(NEUTRAL[ROLE_OF[f]] for f in followers)))
    return fitting_note(game, place, joined(map(looks.token, followers)), joined(kinds), kinds)


def no_fit(game: Orleans, place: Place) -> Refusal:
    if missing := planning.open_spaces(game.components, game.player, place):
        wanted = "a neutral follower" if place is Place.TOWN_HALL else roles_in_words(missing)
        return Refusal("nobody", f"Nobody fits: the {name(place)} wants {wanted}")
    return Refusal("full", f"The {name(place)} has no free space")


def outlook(game: Orleans, place: Place) -> tuple[str, list[str]]:
    """What the place's action would bring as things stand, and what it touches on the board."""
    player, components = game.player, game.components
    ways = actions.ways_to_use(game, player, place)
    if place in travel.BY_WATER and ways:
        exits = travel.exits(game, player, place)
        near = {good for link in exits.values() for good in game.routes[link]}
        goods = listing((good for good in reversed(GOODS) if good in near), "or") or "no good"
        return f"travel, with {goods}", [f"town:{end}" for end in exits]
    if place is Place.VILLAGE and ways:
        roles = [way.role for way in ways if isinstance(way, m.Hire)]
        marks = [f"track:{role}:{player.tracks[role] + 1}" for role in roles]
        return f"a {listing(map(name, roles), 'or')}", marks
    if len(ways) != 1 or not isinstance(ways[0], m.Use) or place is Place.BATHHOUSE:
        return effect(place, components), []
    told = [event.tell(components) for event in actions.rehearse(game, ways[0])]
    return ", ".join(str(gain) for t in told for gain in t.gains), [
        mark for t in told for mark in t.marks
    ]


def in_order(moves: Iterable[Move]) -> list[m.Put]:
    """The placements among the moves, those without a stand-in first."""
    puts = [move for move in moves if isinstance(move, m.Put)]
    return sorted(
        puts,
        key=lambda put: (put.space is not ROLE_OF[put.follower], FOLLOWERS.index(put.follower)),
    )


def destiny(game: Orleans, put: m.Put) -> str:
    if put.place is Place.TOWN_HALL:
        wanting = [short_name(deed) for deed in DEEDS if ROLE_OF[put.follower] in game.deeds[deed]]
        return f"Wanted by {listing(wanting)}" if wanting else "No deed wants this follower"
    missing = planning.open_spaces(game.components, game.player, put.place)
    missing.remove(put.space)
    state = f"still needs {roles_in_words(missing)}" if missing else "is then ready"
    return f"The {name(put.place)} {state}"
