"""The four villagers that come with Port."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from core.engine.moves import Move
from core.games.village.inn.moves import PlayCartographer, PlayCrew, PlayQuartermaster
from core.games.village.inn.pieces import V
from core.games.village.inn.secret import suspects
from core.games.village.inn.visits import spend_card
from core.games.village.pending import Acting, Decision
from core.games.village.pieces import Space
from core.games.village.port import cargo, voyage
from core.games.village.port.moves import Landed, Loading, Sailing
from core.games.village.port.pieces import ADMIRAL, HARBOUR, HOLDS, ISLANDS
from core.games.village.rules import Rules

if TYPE_CHECKING:
    from core.games.village.state import Village

_CREW = frozenset((V.HELMSMAN, V.CARTOGRAPHER, V.QUARTERMASTER))
"""Those that are played once the ship has a captain."""


def _offers(game: Village, decision: Decision) -> list[Move]:
    family = game.families[decision.seat]
    hand, ship = family.hand, family.ship
    if not hand or (isinstance(decision, Acting) and decision.space is not Space.TRAVEL):
        return []
    if ship.captain is None:
        return [PlayCrew(V.ADMIRAL)] if V.ADMIRAL in hand else []
    moves: list[Move] = []
    loading = isinstance(decision, Loading)
    if V.HELMSMAN in hand and loading and cargo.free_holds(family) == HOLDS:
        moves.append(PlayCrew(V.HELMSMAN))
    under_way = isinstance(decision, Sailing | Landed) and ship.spot is not HARBOUR
    if V.CARTOGRAPHER in hand and not loading and not under_way:
        moves += [PlayCartographer(V.CARTOGRAPHER, at) for at in ISLANDS if at is not ship.spot]
    if V.QUARTERMASTER in hand and (loading or ship.spot is not HARBOUR):
        pieces = cargo.loadable(game, decision.seat, aboard=1)
        moves += [PlayQuartermaster(V.QUARTERMASTER, piece) for piece in pieces]
    return moves


def _secret_could_matter(game: Village, decision: Decision) -> bool:
    """A ship waits for a secret card that could be one of its crew."""
    return (
        game.inn.keeps_secret(decision.seat)
        and isinstance(decision, Loading | Sailing | Landed)
        and not _CREW.isdisjoint(suspects(game))
    )


def _sign_on(game: Village, decision: Decision, move: PlayCrew) -> None:
    spend_card(game, decision.seat, move.card)
    if move.card is V.ADMIRAL:
        voyage.take_command(game, decision.seat, ADMIRAL)
    else:
        family = game.families[decision.seat]
        family.ship = replace(family.ship, helmsman=True)
        game.pending.append(decision)


def _chart(game: Village, decision: Decision, move: PlayCartographer) -> None:
    spend_card(game, decision.seat, move.card)
    voyage.move_ship(game, decision.seat, move.island)
    game.pending.append(Landed(decision.seat))


def _stow(game: Village, decision: Decision, move: PlayQuartermaster) -> None:
    spend_card(game, decision.seat, move.card)
    cargo.load(game, decision.seat, move.piece)


RULES = Rules(
    offers=dict.fromkeys((Acting, Loading, Sailing, Landed), (_offers,)),
    stops=(_secret_could_matter,),
    performs={PlayCrew: _sign_on, PlayCartographer: _chart, PlayQuartermaster: _stow},
)
