"""A picture of the app: for snapshot tests, for the README, or to look at."""

from collections.abc import Callable
from typing import NamedTuple

import pytest

from tests.tui.driver import SMALL, Driver, app_for, play
from tui.screens.table.screen import TableScreen


class Shot(NamedTuple):
    match: Callable | None
    """Makes the match to show; None shows Home."""
    keys: str = ""
    """Pressed first, separated by spaces."""
    size: tuple[int, int] = SMALL
    ascii_only: bool = False
    news: bool = False
    """Leave the reminder that a resumed game shows."""
    theme: str = "auto"
    published: bool = False
    """It goes into screenshots/."""

    def app(self):
        return app_for(self.match and self.match(), self.ascii_only, theme=self.theme)

    async def arrange(self, driver):
        await driver.rest()
        screen = driver.app.screen
        if isinstance(screen, TableScreen) and not self.news:
            screen.say("")
        await driver.press(*self.keys.split())

    def svg(self):
        async def story(driver):
            await self.arrange(driver)
            return driver.app.export_screenshot(title="fiefdom")

        return play(self.app(), story, self.size)

    def matches(self, snap_compare):
        async def arrange(pilot):
            await self.arrange(Driver(pilot.app, pilot))

        return snap_compare(self.app(), terminal_size=self.size, run_before=arrange)


def in_lesson(game, number, keys, size=SMALL):
    class LessonShot(Shot):
        async def arrange(self, driver):
            await driver.rest()
            driver.app.show(driver.app.lesson(game, number))
            await super().arrange(driver)

    return LessonShot(None, keys, size)


def each_shot(shots):
    return pytest.mark.parametrize("shot", shots.values(), ids=shots)
