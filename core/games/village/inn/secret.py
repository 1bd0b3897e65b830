"""The card that the Noblewoman takes from inside a pile, which only its holder knows.

It lies in the hand like any other. But whatever everybody can notice, such as the score and who
is asked, goes by `open_hand` and `might_hold`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from core.engine.state import require
from core.games.village.inn import events
from core.games.village.inn.pieces import PileCard, SecretCard, Villager, villagers_in_play
from core.games.village.pieces import Items, in_order

if TYPE_CHECKING:
    from core.games.village.state import Village


def open_hand(game: Village, seat: int) -> tuple[Villager, ...]:
    """The cards that everybody saw the seat take."""
    hand, secret = game.families[seat].hand, game.inn.secret
    return hand if secret is None else tuple([card for card in hand if card is not secret.card])


def might_hold(game: Village, seat: int) -> tuple[Villager, ...]:
    """Every card that the seat could have, as far as the others can tell."""
    if game.inn.keeps_secret(seat):
        return (*open_hand(game, seat), *suspects(game))
    return game.families[seat].hand


def hand_size(game: Village, seat: int) -> int:
    """This holds in a view too, where another seat's secret card is missing from its hand."""
    return len(open_hand(game, seat)) + game.inn.keeps_secret(seat)


def _price(game: Village, card: Villager) -> Items:
    return in_order(game.components.inn.villagers[card].price)


def _located(game: Village) -> set[Villager]:
    """The cards of which everybody knows where they are."""
    cards = {at.card for pile in game.inn.piles for at in pile if at.public and at.card}
    return cards.union(game.inn.played, *(open_hand(game, s) for s in range(game.seat_count)))


def suspects(game: Village) -> list[Villager]:
    """What the secret card could be, by its price and by what has come on top since."""
    secret, located = game.inn.secret, _located(game)
    assert secret is not None
    missing = [card for card in secret.slid if card not in located]
    surfaced = [at for at, card in enumerate(secret.slid) if card in located]
    unseen = [c for c in villagers_in_play(game.options) if c not in located and c not in missing]
    places = sum(not at.public for at in game.inn.piles[secret.pile - 1])
    if places < len(missing):
        passed_over = [card for card in secret.slid[: max(surfaced, default=0)] if card in missing]
        cards = passed_over or missing
    else:
        cards = unseen if surfaced else unseen + missing
    return [card for card in cards if _price(game, card) == secret.price]


def _with_pile(game: Village, number: int, pile: list[PileCard]) -> None:
    piles = game.inn.piles
    game.inn = replace(game.inn, piles=(*piles[: number - 1], tuple(pile), *piles[number:]))


def take_in_secret(game: Village, seat: int, number: int, card: Villager) -> None:
    """The others can no longer be sure of the cards that they saw go under this pile."""
    top, *inside = game.inn.piles[number - 1]
    slid = tuple(at.card for at in inside if at.public and at.card)
    left = [PileCard(at.card, False, seat) for at in inside if at.card is not card]
    _with_pile(game, number, [top, *left])
    game.inn = replace(game.inn, secret=SecretCard(seat, card, number, _price(game, card), slid))
    game.events += events.TookFromInside(seat, number), events.KeptSecret(seat, card)


def reveal(game: Village) -> None:
    if secret := game.inn.secret:
        assert secret.card is not None
        pile = game.inn.piles[secret.pile - 1]
        known = [PileCard(at.card, public=True) if at.card in secret.slid else at for at in pile]
        _with_pile(game, secret.pile, known)
        game.inn = replace(game.inn, secret=None)
        game.events.append(events.Revealed(secret.seat, secret.card))


def conceal(game: Village, viewer: int | None) -> None:
    if (secret := game.inn.secret) and secret.seat != viewer:
        game.families[secret.seat].hand = open_hand(game, secret.seat)
        game.inn = replace(game.inn, secret=replace(secret, card=None))


def deal(game: Village) -> None:
    """Pick the card, and put the others that were seen back at the foot of the unseen ones."""
    if (secret := game.inn.secret) is None or secret.card is not None:
        return
    card, located = game.rng.choice(suspects(game)), _located(game)
    back = [other for other in secret.slid if other is not card and other not in located]
    pile = list(game.inn.piles[secret.pile - 1])
    for at in reversed(range(len(pile))):
        if back and not pile[at].public:
            pile[at] = PileCard(back.pop(), False, secret.seat)
    _with_pile(game, secret.pile, pile)
    game.inn = replace(game.inn, secret=replace(secret, card=card))
    family = game.families[secret.seat]
    family.hand = tuple(sorted((*family.hand, card)))


def audit(game: Village) -> None:
    if secret := game.inn.secret:
        require(secret.card in game.families[secret.seat].hand, "the secret card is in a hand")
        require(secret.card in suspects(game), "the secret card fits what everybody has seen")
