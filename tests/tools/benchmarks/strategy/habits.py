"""What a seat did in a game, as numbers. Each piece of advice rests on one of them."""

from typing import NamedTuple

from core.engine.moves import Move
from core.engine.state import State
from core.games.burgundy import moves as burgundy
from core.games.burgundy.pieces import TRIPLET, Face
from core.games.orleans import moves as orleans
from core.games.orleans.pieces import Place
from core.games.troyes import moves as troyes
from core.games.troyes.pieces import PALACE
from core.games.village import moves as village
from core.games.village.death import in_chronicle
from core.games.village.pieces import PLAGUE, Rest


class Conduct(NamedTuple):
    """One seat's part in a finished game."""

    end: State
    seat: int
    moves: list[tuple[int, Move]]
    """Its own, each with the round."""

    def made(self, kind, test=lambda move: True, last=99):
        """How many moves of that kind it made, up to that last round."""
        return sum(
            isinstance(move, kind) and round_ <= last and test(move) for round_, move in self.moves
        )

    def points(self, source):
        return self.end.scores_by_source()[self.seat][source]


def _burgundy(did):
    player = did.end.players[did.seat]
    return {
        "triplets": sum(len(cards.cards) == TRIPLET for cards in player.estate.sets),
        "purchases": did.made(burgundy.Buy),
        "castles": did.made(burgundy.Place, lambda move: move.card.face is Face.CASTLE),
        "all_seven": did.points("All seven types"),
        "goods_sold": len(player.sold),
        "idle_turns": did.made(burgundy.TopUpWorkers | burgundy.TakeSilver),
        "projects_left": len(player.projects),
    }


def _orleans(did):
    player = did.end.players[did.seat]
    return {
        "early_trips": did.made(orleans.Travel, last=6),
        "best_tiles": len({Place.BATHHOUSE, Place.SCHOOL} & {*player.tiles}),
        "sent": did.made(orleans.Send),
        "technology": did.made(orleans.Install),
        "status": did.end.status(did.seat),
        "stations": len(player.stations),
        "citizens": player.citizens,
        "coins": player.coins,
    }


def _troyes(did):
    return {
        "palace": did.made(troyes.Settle, lambda move: move.building is PALACE),
        "early_activations": did.made(troyes.Activate, last=2),
        "tradesmen": did.points("Tradesmen"),
        "dice_bought": did.made(troyes.Pick, lambda move: move.bought),
        "flips": did.made(troyes.Flip),
    }


def _village(did):
    dead = [one.rest for one in did.end.dead if one.owner == did.seat]
    return {
        "church": did.points("Church"),
        "early_council": did.made(village.Promote, last=2),
        "remembered": in_chronicle(did.end, did.seat),
        "graves": dead.count(Rest.GRAVE),
        "goods_made": did.made(village.Make),
        "plague": did.made(village.Take, lambda move: move.cube is PLAGUE),
    }


HABITS = {"burgundy": _burgundy, "orleans": _orleans, "troyes": _troyes, "village": _village}
