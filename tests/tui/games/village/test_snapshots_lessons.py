from tests.tui.driver import LARGE, SMALL
from tests.tui.shots import Shot, each_shot


def in_lesson(number, keys, size=SMALL):
    class LessonShot(Shot):
        async def arrange(self, driver):
            await driver.rest()
            driver.app.show(driver.app.lesson("village", number))
            await super().arrange(driver)

    return LessonShot(None, keys, size)


SHOTS = {
    "lesson-cubes": in_lesson(2, "enter enter enter"),
    "lesson-chronicle": in_lesson(6, "enter", LARGE),
}


@each_shot(SHOTS)
def test_screen(shot, snap_compare):
    assert shot.matches(snap_compare)
