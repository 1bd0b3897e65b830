"""Served customers and villagers in hand lie face down, if other people are playing."""

from core.games.village.inn.secret import hand_size
from core.games.village.state import Village
from tui.games.village.looks import View


def is_open(scene: View, seat: int) -> bool:
    return scene.shows_trackable or seat == scene.viewer


def unseen_cards(scene: View, seat: int) -> list[str]:
    """Stands after a hand that is shown, for the card that the Noblewoman took in secret."""
    game = scene.game
    return ["a secret card"] if hand_size(game, seat) > len(game.families[seat].hand) else []


def hides_points(scene: View, seat: int) -> bool:
    """Whether the family may have more points than the viewer is shown."""
    family = scene.game.families[seat]
    if scene.game.inn.keeps_secret(seat):
        return True
    return not is_open(scene, seat) and bool(family.customers or family.hand)


def left_out(scene: View) -> Village:
    """The game without what the viewer may not look at, for scoring it."""
    game = scene.game.clone()
    for seat, family in enumerate(game.families):
        if not is_open(scene, seat):
            family.customers, family.hand = (), ()
    return game
