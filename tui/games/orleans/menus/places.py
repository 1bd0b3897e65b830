"""What the menus of planning, the Bathhouse and technology share: a row for each place."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import structs

from core.engine.moves import Move, Refusal
from core.engine.words import listing
from core.games.orleans import marks, planning
from core.games.orleans import moves as m
from core.games.orleans.pieces import (
    BOARD_PLACES,
    FOLLOWERS,
    OWN,
    ROLE_OF,
    TOWER,
    Follower,
    Place,
    Player,
    Role,
)
from core.games.orleans.state import Orleans
from core.games.orleans.texts import coins, name, roles_in_words
from tui.games.orleans import guide, pieces
from tui.session.menu import Row
from tui.text.spans import Text, dim, listed

SPACES_NOTE = "(Farmer) wants a Farmer"

_KEYS = "123456789tabcde"


class _Outcome(NamedTuple):
    brief: str
    sentence: str


def keys(player: Player) -> dict[Place, str]:
    return dict(zip(BOARD_PLACES + player.tiles, _KEYS, strict=False))


def with_spaces(player: Player) -> list[Place]:
    """Those on which followers can be put."""
    places = BOARD_PLACES + player.tiles
    return [place for place in places if player.places[place] and place is not TOWER]


def place_row(game: Orleans, place: Place) -> Row:
    return Row(
        name(place),
        help=guide.place_rule(place, game.components),
        marks=[marks.place(game.to_act, place)],
        key=keys(game.player).get(place, ""),
        id=place,
    )


def spaces_of(game: Orleans, place: Place) -> Text:
    return pieces.spaces(game.components.needs[place], game.player.places[place])


def without_a_fit(game: Orleans, place: Place) -> Row:
    """For a place on which nobody at hand can be put."""
    missing = planning.open_spaces(game.components, game.player, place)
    if not missing:
        reason, refusal = "full", Refusal("full", f"The {name(place)} has no free space")
    elif place is Place.TOWN_HALL:
        reason = "no recruited follower"
        refusal = Refusal("nobody-fits", "You have no recruited follower at hand")
    else:
        reason = "nobody fits"
        refusal = Refusal("nobody-fits", f"The {name(place)} needs {roles_in_words(missing)}")
    row = place_row(game, place)
    return structs.replace(row, cells=[spaces_of(game, place)], refusal=refusal, reason=reason)


def who(follower: Follower) -> str:
    """ "starting Farmer", or "Farmer" for a recruited one."""
    role = name(ROLE_OF[follower])
    return f"starting {role}" if follower in OWN else role


def follower_label(follower: Follower) -> Text:
    word = pieces.role_word(ROLE_OF[follower])
    return ["Starting ", word] if follower in OWN else word


def standing_in(move: m.Put | m.Recall) -> str:
    """ " as a Boatman", or nothing for a follower on a space of its own kind."""
    is_plain = move.space in (ROLE_OF[move.follower], Role.ANY)
    return "" if is_plain else f" as a {name(move.space)}"


def puts_on(place: Place, moves: Iterable[Move]) -> list[m.Put]:
    """Those without a stand-in first."""
    puts = [move for move in moves if isinstance(move, m.Put) and move.place is place]
    return sorted(puts, key=lambda put: (bool(standing_in(put)), FOLLOWERS.index(put.follower)))


def who_fits(puts: Iterable[m.Put]) -> Text:
    roles = pieces.by_role(put.follower for put in puts)
    if len(roles) > 2:
        return "choose who"
    return ["add a ", listed(map(pieces.role_word, roles), "or")]


def put_row(game: Orleans, put: m.Put) -> Row:
    source = " from the Tower" if put.from_tower else ""
    outcome = _outcome(game, put)
    return Row(
        [follower_label(put.follower), standing_in(put), source],
        cells=[dim(outcome.brief)],
        help=guide.RULES["put"],
        detail=f"Put the {who(put.follower)} on the {name(put.place)}. {outcome.sentence}",
        marks=[marks.follower(game.to_act, ROLE_OF[put.follower])],
    )


def _outcome(game: Orleans, put: m.Put) -> _Outcome:
    if put.place is Place.TOWN_HALL:
        wanting = [deed for deed in game.deeds_in_play if ROLE_OF[put.follower] in game.deeds[deed]]
        if not wanting:
            return _Outcome("no deed wants one", "No deed has a space for it.")
        most = coins(max(game.components.deeds[deed].coins for deed in wanting))
        return _Outcome(f"a deed pays up to {most}", f"Wanted by {listing(map(name, wanting))}.")
    missing = planning.open_spaces(game.components, game.player, put.place)
    missing.remove(put.space)
    if not missing:
        return _Outcome("makes it ready", "It is then ready to use.")
    needs = f"still needs {roles_in_words(missing)}"
    return _Outcome(needs, f"It {needs}, and your follower waits there.")
