"""Every lesson of every game is played through its menus: rightly, wrongly and at random."""

import random
import re

import pytest

from core import GAMES
from tests.conformance.reading import check_table, codes_in
from tests.conformance.setups import every_game
from tests.tui.aids import words
from tests.tui.driver import SMALL, TMUX, app_for, library, play
from tests.tui.lessons import follow, lesson_table, play_line, read_on, title
from tui.session.covers import cover_for
from tui.session.lesson_table import term_pattern
from tui.session.lessons import lessons_for
from tui.session.presenter import presenter_for
from tui.text.spans import plain, wrapped

LESSONS = [(game, n) for game in GAMES for n in range(1, len(lessons_for(game)) + 1)]
every_lesson = pytest.mark.parametrize(("game", "number"), LESSONS)

MOST_CHOICES = 400


def check_words(text, most_lines):
    assert len(wrapped(text, 76)) <= most_lines, plain(text)
    assert not codes_in(plain(text)), plain(text)


@every_game
def test_the_cover_knows_how_many_lessons_there_are(game):
    assert 4 <= cover_for(game).lessons == len(lessons_for(game)) <= 6


@every_lesson
def test_each_exercise_is_failed_by_its_wrong_line_and_done_by_its_right_one(game, number):
    table = lesson_table(game, number)
    for exercise in table.lesson.exercises:
        assert table.exercise is exercise
        table.session.match.state.audit()
        read_on(table)
        start = table.session.match.state
        if exercise.wrong:
            play_line(table, exercise.wrong)
            assert title(table) == "Not this way"
            check_words(table.navigator.menu.preface, 4)
            table.choose()
            assert table.session.match.state == start
        assert (game, number) not in library().lessons.finished()
        play_line(table, exercise.right)
        assert title(table) == "Well done", table.navigator.menu.preface
        check_words(table.navigator.menu.preface, 4)
        table.session.match.state.audit()
        table.choose()
    assert library().lessons.finished() == [(game, number)]
    assert library().games() == []


@every_lesson
def test_whatever_is_played_gets_an_answer_and_the_hints_then_lead_through(game, number, seeds):
    for seed in seeds:
        table, chooser = lesson_table(game, number), random.Random(seed)
        while not table.is_complete:
            read_on(table)
            for _ in range(MOST_CHOICES):
                rows = table.navigator.menu.rows
                free = [place for place, row in enumerate(rows) if not row.refusal]
                weights = [3 if rows[place].moves else 1 for place in free]
                table.choose(*chooser.choices(free, weights))
                if table.is_reading:
                    break
            assert table.is_reading, [step.moves for step in table.session.match.steps]
            check_words(table.navigator.menu.preface, 4)
            if title(table) != "Well done":
                follow(table)
            assert title(table) == "Well done"
            table.choose()


@every_game
def test_the_texts_are_short_and_use_no_word_before_it_is_introduced(game):
    lessons = lessons_for(game)
    pages = [page for each in lessons for part in each.exercises for page in part.pages]
    unknown = [term for page in pages for term in page.terms]

    def check_known(*texts):
        for text in map(plain, texts):
            early = [term for term in unknown if term_pattern(term).search(text)]
            assert not early, (early, text)

    def check_table_words():
        menu, scene = table.navigator.menu, table.scene()
        check_known(table.status(scene), *table.standings(scene)[1:])
        check_known(menu.title, menu.note, menu.preface)
        for row in menu.rows:
            check_known(row.words, table.detail(row))

    for number, lesson in enumerate(lessons, 1):
        table = lesson_table(game, number)
        assert len(lesson.title) <= 24 and len(lesson.goal) <= 40
        for exercise in lesson.exercises:
            for page in exercise.pages:
                assert all(term_pattern(term).search(page.text) for term in page.terms), page
                assert page.panel in ("", *exercise.panels)
                unknown = [term for term in unknown if term not in page.terms]
                check_known(page.text)
                check_words(page.text, 4)
            check_words(exercise.task, 2)
            read_on(table)
            for line in filter(None, (exercise.wrong, exercise.right)):
                play_line(table, line, check_table_words)
                check_table_words()
                table.choose()
        check_known(lesson.goal, lesson.summary)
        check_words(lesson.summary, 4)


@pytest.mark.parametrize(
    "size",
    [TMUX, *(pytest.param(s, marks=pytest.mark.long) for s in (SMALL, (120, 30), (200, 50)))],
)
@pytest.mark.parametrize(
    ("game", "number"),
    [
        pytest.param(*each, marks=() if each == ("burgundy", 1) else pytest.mark.long)
        for each in LESSONS
    ],
)
def test_on_screen_every_page_stands_whole_beside_what_it_speaks_of(game, number, size):
    async def story(driver):
        driver.app.show(driver.app.lesson(game, number))
        await driver.rest()
        screen = driver.app.screen
        table = screen.table
        while title(table) != f"Lesson {number} is done":
            if not table.is_reading:
                await driver.press("i")
            check_table(screen)
            assert table.lesson.goal in words(driver), driver.text
            assert screen.board.menu.scroll_offset.y == 0 or not table.is_reading, driver.text
            assert len(screen.board.menu.preface) < screen.board.menu.size.height, driver.text
            for name in table.exercise.panels:
                assert any(panel.answers_to(name) for panel in screen.board.panels), name
            if table.page and table.page.marks:
                drawn = {s.mark for p in screen.board.shown for line in p.lines for s in line}
                assert drawn & set(table.page.marks), driver.text
            await driver.press("enter")
            if title(table) == "Are you sure?":
                await driver.press("up", "enter")

    play(app_for(), story, size)


@every_game
def test_the_coach_names_nothing_that_the_lessons_have_left_out(game):
    """A name has a capital inside a sentence. The coach itself introduces the solo opponent."""
    said = " ".join(
        text
        for lesson in lessons_for(game)
        for text in (lesson.summary, *(p.text for part in lesson.exercises for p in part.pages))
    )
    known = f"{said} {GAMES[game].solo_opponent} Tab Enter Esc Done".lower()
    for tip in presenter_for(game).tips():
        names = re.findall(r"(?<=[a-z,;] )[A-Z]\w+", tip.text)
        assert [name for name in names if name.lower().removesuffix("s") not in known] == [], (
            tip.text
        )
