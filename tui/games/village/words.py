"""The table for plain mode, in the sentences that look mode gives."""

from collections.abc import Callable, Mapping

from core.engine.marks import Mark
from core.engine.words import capitalised, count, listing
from core.games.village.inn.texts import villager_name
from core.games.village.market import waiting
from core.games.village.pieces import CHRONICLE
from core.games.village.state import Village
from core.games.village.texts import amounts, at_place, member_name, space_name
from tui.games.village.descriptions import expansions, family, travel, village
from tui.games.village.face_down import hand_as_seen
from tui.games.village.pieces import View
from tui.session.presenter import Page
from tui.text.spans import Text, plain


def pages(game: Village) -> list[Page[Village]]:
    """Named as the panels are."""
    found = [
        Page("Farm", _farm),
        Page("Conny", _conny) if game.conny else Page("Rivals", _rivals),
        Page("Cubes", _cubes),
        Page("Market", _market),
        _page("Crafts", village.crafts),
        _page("Council", village.council),
        _page("Church", village.church),
        Page("Chronicle", _chronicle),
        _page("Sea", travel.sea) if "port" in game.options else _page("Travel", travel.castles),
    ]
    if "inn" in game.options:
        found.append(_page("Inn", expansions.inn))
    if "marriage" in game.options:
        found.append(_page("Wedding", expansions.wedding))
    return found


def _page(name: str, things: Callable[[View], Mapping[Mark, Text]]) -> Page[Village]:
    return Page(name, lambda scene: [plain(about) for about in things(scene).values()])


def _secret_goals(scene: View) -> list[str]:
    seat = scene.viewer
    if seat is None:
        return []
    return [
        plain(family.goal(scene, seat, goal)) for goal in scene.game.families[seat].goals.secret
    ]


def _farm(scene: View) -> list[str]:
    lines = [*_family(scene, scene.focus), *_secret_goals(scene)]
    return [*lines, village.nearness_of_the_end(scene.game)] if scene.shows("Chronicle") else lines


def _market(scene: View) -> list[str]:
    if scene.panels is None:
        return [plain(about) for about in village.market(scene).values()]
    # A lesson needs only the stalls, and tells the rules itself.
    return [village.customer(scene.game, name) for _, name in waiting(scene.game, queue=False)]


def _chronicle(scene: View) -> list[str]:
    game = scene.game
    if scene.panels is None:
        return [plain(about) for about in village.chronicle(scene).values()]
    free = listing(f"{game.room[part]} under {part.title()}" for part in CHRONICLE)
    standing = capitalised(village.chronicle_standing(scene))
    return [f"Free places in the chronicle: {free}. {standing}."]


def _rivals(scene: View) -> list[str]:
    return [line for seat in scene.order if seat != scene.focus for line in _family(scene, seat)]


def _family(scene: View, seat: int) -> list[str]:
    game, own = scene.game, scene.game.families[seat]
    whose = capitalised(family.whose(scene, seat))
    members = [
        f"{member_name(who)} {at_place(who.place)}"
        + (f" ({number} of them)" if (number := own.members.count(who)) > 1 else "")
        for who in dict.fromkeys(own.members)
    ]
    lines = [
        *([family.score(scene, seat)] if scene.shows("Score") else []),
        f"{whose} farm has {amounts(family.owned(game, seat))}.",
        f"{whose} family: {listing(members) or 'nobody is alive'}.",
        plain(family.lifetime(scene, seat)),
    ]
    shown, hidden = hand_as_seen(scene, seat)
    if cards := [
        *map(villager_name, shown),
        *([count(hidden, "secret villager")] if hidden else []),
    ]:
        lines.append(f"{whose} villagers: {listing(cards)}.")
    if own.ship.captain:
        lines.append(plain(family.ship(scene, seat)))
    return lines + [plain(family.goal(scene, seat, goal)) for goal in own.goals.achieved]


def _conny(scene: View) -> list[str]:
    lines = [plain(about) for about in expansions.conny(scene).values()]
    return [*lines, f"She goes round in this order: {listing(expansions.connys_way(scene.game))}."]


def _cubes(scene: View) -> list[str]:
    lying = scene.game.cubes.items()
    return [f"On {space_name(space)}: {amounts(cubes)}." for space, cubes in lying]
