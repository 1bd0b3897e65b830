"""What the coach says in the guided game of Troyes."""

from core.games.troyes import marks
from core.games.troyes import moves as m
from core.games.troyes.actions import stored_cubes
from core.games.troyes.pieces import BUILDINGS
from core.games.troyes.state import Troyes
from tui.games.troyes.menus import buildings, citizens, group_menu
from tui.session.presenter import Tip
from tui.session.tips import PREVIEW, TOOLS, at_stage, farewell, may

_settling = may(m.Settle)
_acting = may(m.Pass)
_BUILDINGS = [marks.building(building) for building in BUILDINGS]

TIPS: list[Tip[Troyes]] = [
    Tip("Welcome! In four rounds, turn dice into more victory points (VP) than le Roy."),
    Tip(
        "First settle six citizens. Each rolls you a die every round. Try two in each building.",
        _settling,
        marks=_BUILDINGS,
    ),
    Tip(
        "The Palace's red dice fight, the Bishopric's white dice build, and City Hall's yellow "
        "dice earn money.",
        _settling,
        marks=_BUILDINGS,
    ),
    Tip(
        "A newcomer pushes a row's citizens to the right and out, so inner spaces are safer.",
        _settling,
        stage=at_stage(buildings.ROW_STAGE),
    ),
    Tip("Le Roy is your opponent. He has twice your citizens, but plays by rolls.", _settling),
    Tip(
        "Events send black dice. Beat the highest with dice of yours; red counts double. Enter "
        "gives up the cheapest.",
        may(m.Beat),
    ),
    Tip("Your dice are too weak. Reroll or flip some, or give way for 2 VP.", may(m.Concede)),
    Tip(
        "Your dice lie beside your name. An action spends one to three of one colour. Try the "
        "cathedral.",
        lambda game: _acting(game) and may(m.Build)(game),
        row="build",
    ),
    Tip(
        "Your best dice come picked. A digit picks one or puts it back, and Enter plays them.",
        _acting,
        stage=at_stage(group_menu.STAGE),
    ),
    Tip(
        "You may buy le Roy's dice too. The larger the whole group, the more each of them costs.",
        _acting,
        stage=at_stage(group_menu.STAGE),
    ),
    Tip(
        "This takes a citizen. With no spare one, recruit for 2 influence, or move one of yours.",
        stage=at_stage(citizens.STAGE),
    ),
    Tip(
        "No dice left? Buy one, or pass. The earlier you pass, the more deniers you get.",
        lambda game: _acting(game) and not game.district(0),
    ),
    Tip(
        "Dice with 9 pips work a card of 4 pips twice. But first you pay to put a citizen on it.",
        may(m.Activate),
        row="card",
    ),
    Tip(
        "Events strike in every round. Fighting fills their dots with cubes; the most win VP.",
        may(m.Fight),
        panel="Events",
        row="fight",
    ),
    Tip(
        "You have stored a later use of a card. Pick it beside the dice of an action.",
        lambda game: _acting(game) and bool(stored_cubes(game)),
    ),
    Tip(
        "Deniers are your money. Each round brings 10, less the wages of your red and white "
        "citizens.",
        lambda game: _acting(game) or game.round >= 2,
    ),
    PREVIEW,
    TOOLS,
    Tip(
        "Influence mends bad luck: 1 rerolls a die of yours, and 4 flip three over.",
        _acting,
        row="influence",
    ),
    Tip(
        "One die places a citizen in a building, for one more die in each later round.",
        may(m.Enter),
        panel="Buildings",
        marks=_BUILDINGS,
        row="enter",
    ),
    Tip(
        "The cathedral has three levels. Each without a cube of yours costs 2 VP at the end.",
        _acting,
        panel="Cathedral",
    ),
    Tip(
        "Le Roy acts by this table until his dice run out, so buying them slows him.",
        lambda game: _acting(game) and game.round >= 2,
        panel="Le Roy",
    ),
    Tip(
        "When le Roy rolls an 8, the next character scores for you both. The rest score at the "
        "end.",
        lambda game: _acting(game) and game.round >= 2,
        panel="Characters",
    ),
    Tip(
        "Last round. Each event with a cube of yours scores 1 VP at the end.",
        lambda game: _acting(game) and game.round == game.last_round,
    ),
    farewell(lambda game: game.round >= 3),
]
