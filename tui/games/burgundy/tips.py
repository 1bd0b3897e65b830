"""What the coach says in the guided game of Burgundy.

On its deal, the first row takes a card that the other die places, and Egon scores nothing
before round 3.
"""

from core.games.burgundy import marks
from core.games.burgundy import moves as m
from core.games.burgundy.pieces import GOODS, MAX_PROJECTS, TRIPLET, Face, Kind
from core.games.burgundy.state import Burgundy
from tui.session.presenter import Tip
from tui.session.tips import PREVIEW, TOOLS, at_stage, farewell, may

SEED = 454

_HAND = [marks.die(0, die) for die in range(1, 7)]
_ESTATE = [marks.estate(0, kind) for kind in Kind]
_EGONS_ESTATE = [marks.estate(None, kind) for kind in Kind]


def _acting(game: Burgundy) -> bool:
    return game.pending == [m.Turn()]


def _has_pair(game: Burgundy) -> bool:
    return any(len(cards.cards) == TRIPLET - 1 for cards in game.player.estate.sets)


def _trails(game: Burgundy) -> bool:
    egon = game.rival()
    return egon is not None and egon.score > game.scores()[0]


TIPS: list[Tip[Burgundy]] = [
    Tip(
        "Welcome! You score victory points (VP) by placing three cards of a type, a triplet, in "
        "your estate.",
        marks=_ESTATE,
    ),
    Tip("A triplet! It scores, and brings a bonus. Early rounds give most.", may(m.TakeBonus)),
    Tip(
        "Keep one of the three as a project, or use the die of one for an extra action.",
        lambda game: isinstance(game.pending[-1], m.Bought),
    ),
    Tip("Animals score in groups of different kinds. Goods score when you sell them.", may(m.Draw)),
    Tip(
        "Egon is ahead. Draw level before this round's sixth turn ends, or you lose.",
        lambda game: _acting(game) and _trails(game),
        marks=_EGONS_ESTATE,
    ),
    Tip(
        "Each turn you spend one of your two dice. It can take a card that lies by its number in "
        "the display. Press Enter.",
        lambda game: not game.player.projects and _acting(game) and may(m.Take)(game),
        marks=_HAND,
        row="Take",
    ),
    Tip(
        "Each card takes two dice: the one that it costs now, and the one that places it on a "
        "later turn.",
        stage=at_stage("Take"),
    ),
    Tip(
        "A card that you take is only a project. Place it, with its own die, to get its effect.",
        lambda game: _acting(game) and may(m.Place)(game),
        row="Place",
    ),
    Tip(
        "With 3 silver you may buy once a turn: in effect, a second action.",
        may(m.Buy),
    ),
    Tip(
        "Each square in your estate is a card that you have placed. Only a full three scores.",
        lambda game: bool(game.player.estate.sets),
        marks=_ESTATE,
    ),
    Tip(
        "You can hold only three projects. Taking a fourth costs you one of them.",
        lambda game: _acting(game) and len(game.player.projects) == MAX_PROJECTS,
    ),
    Tip(
        "Wrong die? A worker turns it by one, and 6 is next to 1. The menu adds the workers to "
        "the cost.",
        _acting,
    ),
    Tip(
        "Egon is your rival. He gets new cards each round, and wins if he leads as one ends.",
        marks=_EGONS_ESTATE,
    ),
    PREVIEW,
    TOOLS,
    Tip(
        "No use for your dice? Any die fills your workers up to 2, or takes 1 silver.",
        lambda game: _acting(game) and may(m.TopUpWorkers)(game),
    ),
    Tip(
        "Each colour of goods is sold with two of the numbers, for 1 VP and 1 silver a card.",
        may(m.Sell),
        marks=[marks.ware(0, good) for good in GOODS],
        row="Sell",
    ),
    Tip(
        "A Cloister is a joker: it can join any unfinished set. Three alone score 6 VP.",
        lambda game: any(card.face is Face.CLOISTER for card in game.player.projects),
    ),
    Tip("One more card makes a triplet. The first of each type scores 1 VP more.", _has_pair),
    Tip(
        "There are five rounds of six turns. The display is only refilled between rounds.",
        lambda game: game.round >= 2,
    ),
    Tip(
        "Bank, Church, Market and the like are all buildings: any three are a triplet.",
        lambda game: game.round >= 2,
        marks=[marks.estate(0, Kind.BUILDING)],
    ),
    Tip(
        "Placing a card of each of the seven types wins VP too: more, if you are before Egon.",
        lambda game: game.round >= 2,
        panel="Rounds",
        marks=[marks.ALL_SEVEN],
    ),
    Tip(
        "Tab brings the panels that are out of view, like this one. The menu still works.",
        lambda game: game.round >= 2 and _acting(game),
        "Players",
    ),
    Tip(
        "Last round. Unfinished sets score nothing. You can trade workers and silver for VP.",
        lambda game: game.round == 5,
    ),
    farewell(lambda game: game.round >= 3),
]
