"""Two-player positions made to order, with every piece accounted for. Seat 0 is to act."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from core.games import new_game
from core.games.troyes import buildings
from core.games.troyes import moves as m
from core.games.troyes.pieces import (
    BUILDINGS,
    CARD_ROUNDS,
    COLOURS,
    COLUMNS,
    GREY,
    ROY,
    Activity,
    Card,
    Character,
    Die,
    EventName,
    Phase,
    Player,
    Source,
    Threat,
    rank,
)
from core.games.troyes.state import Troyes

_OWNERS = {".": None, "g": GREY, "k": ROY, "0": 0, "1": 1, "2": 2, "3": 3}
_COLOURS = {colour[0]: colour for colour in COLOURS}
_CARDS = (
    (Card.MERCHANT, Card.PRIEST, Card.ARCHER),
    (Card.BLACKSMITH, Card.CONFESSION, Card.HUNTING),
    (Card.SCULPTOR, Card.PILGRIMAGE, Card.TROUBADOUR),
)
_CHARACTERS = ((Character.URBAIN, Character.THIBAUT), (Character.FLORENTIN, Character.HENRY))


class Holdings(Struct, frozen=True, kw_only=True):
    deniers: int = 0
    influence: int = 0
    spare: int = 0
    points: int = 0


def owners(text: str) -> tuple[int | None, ...]:
    """ "0g.k" is seat 0, grey, nobody, le Roy."""
    return tuple(_OWNERS[sign] for sign in text.replace(" ", ""))


def dice_of(text: str) -> list[Die]:
    """ "y5 r3@1 w2@g": a die without an owner is seat 0's."""
    dice = (Die(_COLOURS[w[0]], int(w[1]), *_cubes(w[3:] or "0")) for w in text.split())
    return sorted(dice, key=rank)


def _cubes(text: str) -> tuple[int, ...]:
    return tuple(owner for owner in owners(text) if owner is not None)


def arranged(
    seats: Sequence[Holdings],
    dice: str = "",
    *,
    round: int = 1,
    black: Sequence[int] = (),
    city: Sequence[str] = ("gg0011", "01g 10g", "0g 1g 10"),
    hired: Mapping[Card, str] | None = None,
    events: Mapping[EventName, str] | None = None,
    cathedral: Mapping[int, str] | None = None,
) -> Troyes:
    """Pieces are written as for `owners`. Without dice, the citizens are still being settled."""
    game = new_game("troyes", players=2, seed=1)
    assert isinstance(game, Troyes)
    game.round, game.to_act, game.start_player = round, 0, 0
    game.dice, game.black = dice_of(dice), tuple(black)
    game.buildings = dict(zip(BUILDINGS, map(owners, city), strict=True))
    game.cathedral = [_cubes((cathedral or {}).get(n + 1, "")) for n in range(COLUMNS)]
    if dice:
        game.phase = Phase.DEFENCE if black else Phase.ACTIONS
        game.pending = [m.Attacked() if black else m.Turn()]
        _lay_out_cards(game, hired or {})
        _line_up_events(game, events or {})
    game.players = [_player(game, seat, holdings) for seat, holdings in enumerate(seats)]
    game.audit()
    return game


def _lay_out_cards(game: Troyes, hired: Mapping[Card, str]) -> None:
    shown, values = min(game.round, CARD_ROUNDS), game.components.cards
    game.activities = [
        Activity(card, owners(hired.get(card, ".."))) for row in _CARDS[:shown] for card in row
    ]
    game.face_down = tuple(card for card in game.face_down if values[card].round > shown)


def _line_up_events(game: Troyes, events: Mapping[EventName, str]) -> None:
    queue = {EventName.MARAUDING: "", **events}
    game.queue = [Threat(event, _cubes(cubes)) for event, cubes in queue.items()]
    for colour, deck in game.decks.items():
        drawn = {card.event: card for card in deck if card.event in queue}.values()
        game.decks[colour] = tuple(card for card in deck if card not in drawn)


def _player(game: Troyes, seat: int, holdings: Holdings) -> Player:
    reserve = game.components.citizens.player - holdings.spare - buildings.in_play(game, seat)
    return Player(
        holdings.deniers,
        holdings.influence,
        holdings.spare,
        reserve,
        _CHARACTERS[seat],
        earned={Source.EVENTS: holdings.points},
    )
