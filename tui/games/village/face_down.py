"""Served customers and villagers in hand lie face down, if other people are playing."""

from core.games.village.inn.pieces import Villager
from core.games.village.inn.secret import hand_size
from core.games.village.state import Village
from tui.games.village.pieces import View


def is_open(scene: View, seat: int) -> bool:
    return scene.shows_trackable or seat == scene.viewer


def hand_as_seen(scene: View, seat: int) -> tuple[tuple[Villager, ...], int]:
    """The cards that the viewer may read, and how many more there are."""
    shown = scene.game.families[seat].hand if is_open(scene, seat) else ()
    return shown, hand_size(scene.game, seat) - len(shown)


def hides_points(scene: View, seat: int) -> bool:
    """Whether the family may have more points than the viewer is shown."""
    family = scene.game.families[seat]
    if scene.game.inn.keeps_secret(seat):
        return True
    return not is_open(scene, seat) and bool(family.customers or family.hand)


def as_scored(scene: View) -> Village:
    """The game without what the viewer may not look at."""
    if scene.shows_trackable:
        return scene.game
    game = scene.game.clone()
    for seat, family in enumerate(game.families):
        if not is_open(scene, seat):
            family.customers, family.hand = (), ()
    return game
