"""What the coach says in the guided game of Troyes."""

from core.games.troyes import marks
from core.games.troyes import moves as m
from core.games.troyes.actions import stored_cubes
from core.games.troyes.pieces import BUILDINGS, CARD_ROUNDS
from core.games.troyes.state import Troyes
from tui.games.troyes.menus import buildings, citizens, group_menu
from tui.session.presenter import Tip
from tui.session.tips import PREVIEW, TOOLS, at_stage, farewell, may

_settling = may(m.Settle)
_acting = may(m.Pass)
_BUILDINGS = [marks.building(building) for building in BUILDINGS]

TIPS: list[Tip[Troyes]] = [
    Tip("This is the solo game. To win, have more VP than le Roy, the king, after four rounds."),
    Tip(
        "Settle six citizens, for six dice a round. Favour the Bishopric and City Hall: their "
        "wages are low.",
        _settling,
        marks=_BUILDINGS,
    ),
    Tip(
        "Newcomers push a row along and expel its last citizen, so the first space is the safest.",
        _settling,
        stage=at_stage(buildings.ROW_STAGE),
    ),
    Tip(
        "Le Roy fills the spaces that you leave. He will have twelve dice, and you may buy any of "
        "them.",
        _settling,
    ),
    Tip(
        "The events have sent black dice. The cheapest of yours that beat the highest come "
        "picked: press Enter.",
        may(m.Beat),
    ),
    Tip(
        "Your dice are too weak for the black one. Reroll or flip some, or give way and lose 2 VP.",
        may(m.Concede),
    ),
    Tip(
        "Each row shows after the arrow what your dice would bring. White dice in the cathedral "
        "are sure VP.",
        lambda game: _acting(game) and may(m.Build)(game),
        row="build",
    ),
    Tip(
        "Your best dice come picked. Enter or its digit picks a die or puts it back, and the last "
        "row plays.",
        _acting,
        stage=at_stage(group_menu.STAGE),
    ),
    Tip(
        "Le Roy's dice are listed too. One costs 2 deniers alone, 4 in a pair, and 6 as one of "
        "three.",
        _acting,
        stage=at_stage(group_menu.STAGE),
    ),
    Tip(
        "This takes a citizen. Recruit a new one if you can: one who leaves a building rolls no "
        "more dice.",
        stage=at_stage(citizens.STAGE),
    ),
    Tip(
        "Out of dice? A single bought one costs only 2 deniers. If none is worth that, pass.",
        lambda game: _acting(game) and not game.district(0),
    ),
    Tip(
        "Hire a card early. You pay its fee only once, and the citizen on it scores at the end.",
        may(m.Activate),
        row="card",
    ),
    Tip(
        "An event pays once all its banners, the dots, are filled. Fight one that you can finish.",
        may(m.Fight),
        panel="Events",
        row="fight",
    ),
    Tip(
        "Your card has stored help for a later action. It is listed below the dice: pick it like "
        "one of them.",
        lambda game: _acting(game) and bool(stored_cubes(game)),
    ),
    Tip(
        "Each round brings 10 deniers, less the wages of your citizens in the Palace and the "
        "Bishopric.",
        lambda game: _acting(game) and game.round >= 2,
    ),
    PREVIEW,
    TOOLS,
    Tip(
        "A poor die? 1 influence rerolls it, and 4 flip up to three. That does not end your turn.",
        _acting,
        row="influence",
    ),
    Tip(
        "A low die can place a citizen in a building, for one more die in each later round.",
        may(m.Enter),
        panel="Buildings",
        marks=_BUILDINGS,
        row="enter",
    ),
    Tip(
        "Get a cube onto all three levels of the cathedral. Each that you miss costs 2 VP at the "
        "end.",
        _acting,
        panel="Cathedral",
    ),
    Tip(
        "Le Roy rolls for his actions on this table, until his dice run out. Buying them slows "
        "him down.",
        lambda game: _acting(game) and game.round >= 2,
        panel="Le Roy",
    ),
    Tip(
        "Here no character is secret. All six score for you both: one on each 8 of le Roy's, the "
        "rest at the end.",
        lambda game: _acting(game) and game.round >= 2,
        panel="Characters",
    ),
    Tip(
        "The cards of this round give VP. Hire one, and feed it the highest dice in the city.",
        lambda game: _acting(game) and game.round == CARD_ROUNDS,
        panel="Cards",
    ),
    Tip(
        "Last round. Each unfinished event with a cube of yours scores 1 VP at the end.",
        lambda game: _acting(game) and game.round == game.last_round,
    ),
    farewell(lambda game: game.round >= 3),
]
