"""What the coach says in the guided game of Troyes."""

from core.games.troyes import marks
from core.games.troyes import moves as m
from core.games.troyes.actions import stored_cubes
from core.games.troyes.pieces import BUILDINGS
from core.games.troyes.state import Troyes
from tui.games.troyes.menus import buildings, citizens, group_menu
from tui.session.lessons import PREVIEW, TOOLS, at_stage, farewell, may
from tui.session.presenter import Lesson

_settling = may(m.Settle)
_acting = may(m.Pass)
_BUILDINGS = [marks.building(building) for building in BUILDINGS]

LESSONS: list[Lesson[Troyes]] = [
    Lesson("Welcome! In four rounds, turn dice into more victory points (VP) than le Roy."),
    Lesson(
        "First settle six citizens. Each rolls you a die every round. Try two in each building.",
        _settling,
        marks=_BUILDINGS,
    ),
    Lesson(
        "The Palace's red dice fight, the Bishopric's white dice build, and City Hall's yellow "
        "dice earn money.",
        _settling,
        marks=_BUILDINGS,
    ),
    Lesson(
        "A newcomer pushes a row's citizens to the right and out, so inner spaces are safer.",
        _settling,
        stage=at_stage(buildings.ROW_STAGE),
    ),
    Lesson("Le Roy is your opponent. He has twice your citizens, but plays by rolls.", _settling),
    Lesson(
        "Events send black dice. Beat the highest with dice of yours; red counts double. Enter "
        "gives up the cheapest.",
        may(m.Beat),
    ),
    Lesson("Your dice are too weak. Reroll or flip some, or give way for 2 VP.", may(m.Concede)),
    Lesson(
        "Your dice lie beside your name. An action spends one to three of one colour. Try the "
        "cathedral.",
        lambda game: _acting(game) and may(m.Build)(game),
        row="build",
    ),
    Lesson(
        "Your best dice come picked. A digit picks one or puts it back, and Enter plays them.",
        _acting,
        stage=at_stage(group_menu.STAGE),
    ),
    Lesson(
        "You may buy le Roy's dice too. The larger the whole group, the more each of them costs.",
        _acting,
        stage=at_stage(group_menu.STAGE),
    ),
    Lesson(
        "This takes a citizen. With no spare one, recruit for 2 influence, or move one of yours.",
        stage=at_stage(citizens.STAGE),
    ),
    Lesson(
        "No dice left? Buy one, or pass. The earlier you pass, the more deniers you get.",
        lambda game: _acting(game) and not game.district(0),
    ),
    Lesson(
        "Dice with 9 pips work a card of 4 pips twice. But first you pay to put a citizen on it.",
        may(m.Activate),
        row="card",
    ),
    Lesson(
        "Events strike in every round. Fighting fills their dots with cubes; the most win VP.",
        may(m.Fight),
        panel="Events",
        row="fight",
    ),
    Lesson(
        "You have stored a later use of a card. Pick it beside the dice of an action.",
        lambda game: _acting(game) and bool(stored_cubes(game)),
    ),
    Lesson(
        "Deniers are your money. Each round brings 10, less the wages of your red and white "
        "citizens.",
        lambda game: _acting(game) or game.round >= 2,
    ),
    PREVIEW,
    TOOLS,
    Lesson(
        "Influence mends bad luck: 1 rerolls a die of yours, and 4 flip three over.",
        _acting,
        row="influence",
    ),
    Lesson(
        "One die places a citizen in a building, for one more die in each later round.",
        may(m.Enter),
        panel="Buildings",
        marks=_BUILDINGS,
        row="enter",
    ),
    Lesson(
        "The cathedral has three levels. Each without a cube of yours costs 2 VP at the end.",
        _acting,
        panel="Cathedral",
    ),
    Lesson(
        "Le Roy acts by this table until his dice run out, so buying them slows him.",
        lambda game: _acting(game) and game.round >= 2,
        panel="Le Roy",
    ),
    Lesson(
        "When le Roy rolls an 8, the next character scores for you both. The rest score at the "
        "end.",
        lambda game: _acting(game) and game.round >= 2,
        panel="Characters",
    ),
    Lesson(
        "Last round. Each event with a cube of yours scores 1 VP at the end.",
        lambda game: _acting(game) and game.round == game.last_round,
    ),
    farewell(lambda game: game.round >= 3),
]
