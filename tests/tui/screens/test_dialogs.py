import pytest

from tests.tui.driver import TMUX, app_for, play
from tui.screens.dialogs import Confirm, Notice


def answers_to(*keys, click=None):
    async def story(driver):
        answers = []
        await driver.app.push_screen(Confirm("Delete it?", "Delete", "Keep it"), answers.append)
        await driver.pilot.pause()
        await driver.press(*keys)
        if click:
            await driver.pilot.click(click)
        await driver.pilot.pause()
        return answers

    return play(app_for(), story)


@pytest.mark.parametrize(
    ("keys", "answer"),
    [("enter", False), ("left enter", True), ("down up enter", False), ("y", True), ("q", False)],
)
def test_a_question_starts_on_no(keys, answer):
    assert answers_to(*keys.split()) == [answer]


def test_a_click_answers_a_question():
    assert answers_to(click="Button") == [True]


def test_a_notice_shows_markup_as_it_was_typed_and_scrolls_to_its_end():
    async def story(driver):
        driver.app.tell("[b]Note[/]", ["[red]Ann[/red] [/", *(f"Line {n}." for n in range(30))])
        await driver.pilot.pause()
        assert "[b]Note[/]" in driver.text
        assert "[red]Ann[/red] [/" in driver.text
        await driver.press(*["pagedown"] * 6)
        await driver.pilot.pause()
        assert "Line 29." in driver.text
        assert "Close" in driver.text
        await driver.press("enter")
        assert not isinstance(driver.app.screen, Notice)

    play(app_for(), story, TMUX)
