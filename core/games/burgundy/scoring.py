"""Victory points and the tie-break."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.engine.scoring import ScorePart, best_seats
from core.engine.words import count
from core.games.burgundy.pieces import ANIMALS, GOODS, TRIPLET, Estate, Player
from core.games.burgundy.texts import name

if TYPE_CHECKING:
    from core.games.burgundy.components import BurgundyComponents
    from core.games.burgundy.state import Burgundy


def animal_groups(player: Player) -> list[int]:
    """The sizes of the groups of different species, with the largest built first."""
    herds = [player.storage[animal] for animal in ANIMALS]
    return [sum(herd > layer for herd in herds) for layer in range(max(herds))]


def animal_points(player: Player, components: BurgundyComponents) -> int:
    return sum(components.animals.points[size - 1] for size in animal_groups(player))


def estate_parts(estate: Estate, components: BurgundyComponents) -> list[ScorePart]:
    triplets = [cards.kind for cards in estate.sets if len(cards.cards) == TRIPLET]
    return [
        ScorePart(
            "Triplets",
            sum(components.triplets[kind] for kind in triplets),
            ", ".join(f"{name(kind)} {components.triplets[kind]}" for kind in triplets),
        ),
        ScorePart(
            "First triplets",
            len(estate.first_triplets) * components.points.first_triplet,
            ", ".join(map(name, estate.first_triplets)),
        ),
        ScorePart(
            "All seven types",
            estate.all_seven or 0,
            f"{len(estate.printed_kinds())} of the 7 types placed",
        ),
    ]


def score_parts(game: Burgundy, seat: int) -> list[ScorePart]:
    player, components = game.players[seat], game.components
    herds = ", ".join(f"{player.storage[a]} {a}" for a in ANIMALS if player.storage[a])
    sold = len(player.sold)
    sources = "Watchtowers, round bonuses, trades" + ", Egon's Cloisters" * bool(game.egon)
    parts = [
        *estate_parts(player.estate, components),
        ScorePart("VP cards", player.points, sources),
        ScorePart("Goods sold", sold * components.points.sold_good, count(sold, "good")),
        ScorePart("Animals", animal_points(player, components), herds),
    ]
    if game.egon is None:
        holds = seat == game.start_card_holder
        points = components.points.start_player * holds
        parts.append(ScorePart("Start player", points, "holds the card" * holds))
    return parts


def leftovers(player: Player) -> int:
    """Workers, silver, unsold goods, and the animals that stand alone in their group."""
    unsold = sum(player.storage[good] for good in GOODS)
    return player.workers + player.silver + unsold + animal_groups(player).count(1)


def winners(game: Burgundy) -> list[int]:
    scores = game.scores()
    if rival := game.rival():
        return [0] if scores[0] >= rival.score else []
    return best_seats([(scores[seat], leftovers(p)) for seat, p in enumerate(game.players)])


def verdict(game: Burgundy) -> str:
    if game.egon:
        if winners(game):
            return "Egon was never ahead at the end of a round."
        return f"Egon was ahead after round {game.round}."
    tied = best_seats(game.scores())
    if len(tied) == 1:
        return ""
    if len(winners(game)) > 1:
        return "Level on points and on leftovers, so the win is shared."
    left = sorted((leftovers(game.players[seat]) for seat in tied), reverse=True)
    return f"Tie-break: more left in storage, {left[0]} to {left[1]}."
