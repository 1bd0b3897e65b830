"""What every game's table must pass, in the real app."""

import random

import pytest
from msgspec import structs

from core import GAMES
from core.engine.match import Match
from saves.game import SavedGame
from tests.conformance.reading import check_table
from tests.conformance.setups import MAIN_SETUPS, SCENARIO_SETUPS, Setup, rarest_first, slow_but_for
from tests.tui.driver import app_for, library, match_at, play
from tui.session.game import GameSession
from tui.session.seating import seats_for
from tui.text.spans import plain, spans
from tui.widgets.panel import Form, Room

SIZES = ((80, 23), (100, 30), (120, 36), (160, 42), (200, 50))


def _ends(game):
    """The emptiest table and the most crowded, and one with the first release's values."""
    setups = [setup for setup in MAIN_SETUPS if setup.game == game and setup not in SCENARIO_SETUPS]
    present = [setup for setup in setups if not setup.released]
    crowding = lambda setup: (len(setup.options), setup.players)  # noqa: E731
    released = [setup for setup in setups if setup.released]
    most = GAMES[game].player_counts[-1]
    return [present[0], Setup(game, most), max(present, key=crowding), max(released, key=crowding)]


_SCENARIOS = [s for s in SCENARIO_SETUPS if not GAMES[s.game].options[s.options[-1]].implies]
QUICK_SETUPS = [*dict.fromkeys(setup for game in GAMES for setup in _ends(game)), *_SCENARIOS]
WHOLE_GAMES = [
    *(pytest.param(_ends(*each.values)[0], marks=each.marks) for each in slow_but_for("burgundy")),
    _SCENARIOS[-1],
    *(
        pytest.param(_ends(game)[2]._replace(players=2), marks=pytest.mark.long)
        for game, info in GAMES.items()
        if info.options
    ),
]


def pytest_generate_tests(metafunc):
    if "setup" in metafunc.fixturenames:
        is_long = metafunc.config.getoption("--long")
        metafunc.parametrize("setup", MAIN_SETUPS if is_long else QUICK_SETUPS, ids=str)


def sampled_matches(setup, seed, number):
    """Decisions of one random game with their story, each with a person in the seat to act."""
    match, chooser, seen = match_at(setup.deal(seed)), random.Random(seed), []
    while not match.finished:
        kinds = ["human" if seat == match.to_act else "random" for seat in range(setup.players)]
        seen.append(structs.replace(match.copy(), seats=tuple(seats_for(kinds))))
        match.play([chooser.choice(match.state.legal_moves())])
    return rarest_first(seen, lambda match: match.state.question(), seed)[:number]


class Elsewhere(SavedGame):
    """A game that another terminal can move to any position."""

    def __init__(self, match: Match):
        self.match = self.coming = match
        self.trouble = ""

    def refresh(self):
        self.match = self.coming

    def play(self, moves):
        """It stays where it was put, even at a choice that the table would make unasked."""


async def sit_at(driver, match):
    saved = driver.app.screen.session.saved
    saved.coming = match
    driver.app.screen.table.catch_up()
    await driver.rest()


async def open_table(driver, match):
    driver.app.open_table(GameSession(Elsewhere(match)))
    await driver.rest()


def test_at_every_size_all_is_in_words_and_nothing_is_cut_off(setup, seeds, long_run):
    async def story(driver):
        for seed in seeds:
            matches = sampled_matches(setup, seed, 10 if long_run else 4)
            chooser = random.Random(seed)
            await open_table(driver, matches[0])
            for number, size in enumerate(SIZES):
                await driver.resize(*size)
                for match in matches if size == SIZES[0] else matches[number - 1 :: len(SIZES) - 1]:
                    await sit_at(driver, match)
                    check_table(driver.app.screen)
                    await _go_deeper(driver, chooser)
                    check_table(driver.app.screen)
                await _check_tabs(driver, must_show_all=size == SIZES[-1] and not setup.options)

    play(app_for(match_at(setup.deal())), story)


async def _go_deeper(driver, chooser):
    navigator = driver.navigator
    rows = enumerate(navigator.menu.rows)
    onward = [place for place, row in rows if not row.refusal and (row.opens or row.becomes)]
    if onward:
        navigator.choose(chooser.choice(onward))
    await driver.press("down")
    screen = driver.app.screen
    detail = plain(screen.table.detail(navigator.row))
    assert detail.split()[-1] in driver.text, detail
    for newest in screen.table.passages[-1:]:
        assert plain(newest.text).split()[-1] in driver.text or driver.app.size.height < 30


async def _check_tabs(driver, must_show_all):
    board = driver.app.screen.board
    unseen = set(board.panels) - set(board.shown)
    assert not (must_show_all and unseen), unseen
    for _ in range(4 * len(board.panels)):
        if not unseen:
            return
        await driver.press("tab")
        check_table(driver.app.screen)
        unseen -= set(board.shown)
    pytest.fail(f"Tab never brings {unseen}")


def test_the_board_is_the_same_for_a_state_and_its_redeal(setup, seeds):
    def drawn(screen, match):
        session = GameSession(Elsewhere(match))
        scene = session.scene()
        rooms = [Room(width, form) for width in (78, 116) for form in Form]
        panels = screen.board.panels
        return (
            [panel.drawing(scene, room) for panel in panels for room in rooms],
            [{mark: plain(about) for mark, about in p.explain(scene).items()} for p in panels],
            [plain(item) for item in session.presenter.standings(scene)],
        )

    async def story(driver):
        for seed in seeds:
            for match in sampled_matches(setup, seed, 2):
                other = structs.replace(match, state=match.state.redeal(match.to_act, 5))
                assert drawn(driver.app.screen, match) == drawn(driver.app.screen, other)
            scene = GameSession(Elsewhere(match)).scene()
            for panel in driver.app.screen.board.panels:
                check_what_it_declares(panel, scene)

    play(app_for(match_at(setup.deal())), story)


def check_what_it_declares(panel, scene):
    """The table trusts `FORMS` and `FEWEST_LINES`, so as to draw less."""
    for room in (Room(width, form) for width in (78, 116) for form in Form):
        lines = panel.drawing(scene, room)
        assert max(1, len(lines)) >= panel.FEWEST_LINES, panel
        if room.form not in (Form.WHOLE, *panel.FORMS):
            assert list(map(spans, panel.draw(scene, room))) == lines, (panel, room)


def some_row(rows, chooser):
    """Any row that is not barred, but more often one that gets the game on."""
    places = [place for place, row in enumerate(rows) if not row.refusal]
    return chooser.choices(places, [3 if rows[place].moves else 1 for place in places])[0]


@pytest.mark.parametrize("whole", WHOLE_GAMES, ids=str)
def test_a_whole_game_in_the_app_with_arrows_and_enter(whole):
    chooser = random.Random(1)

    async def story(driver):
        while True:
            await driver.bots()
            if driver.match.finished:
                await driver.rest()
                return driver.text
            navigator = driver.navigator
            place = some_row(navigator.menu.rows, chooser)
            way = place - navigator.cursor
            await driver.type_ahead(*["down" if way > 0 else "up"] * abs(way), "enter")

    text = play(app_for(match_at(whole.deal(), [0])), story)
    assert "Game over" in text
    assert library().games()[0].finished
