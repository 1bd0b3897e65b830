"""Work that Textual would repeat in each of the suite's several hundred apps, or do for nobody.

The tests in a terminal run the program without any of this.
"""

from textual import _callback
from textual.css.stylesheet import Stylesheet
from textual.screen import Screen

_parse_rules = Stylesheet._parse_rules
_paint = Screen._compositor_refresh
_count_parameters = _callback._count_parameters
_parsed, _counted = {}, {}


def _parse_once(stylesheet, *source, **how):
    key = *source, *how.items(), *stylesheet._variables.items()
    if key not in _parsed:
        _parsed[key] = _parse_rules(stylesheet, *source, **how)
    return _parsed[key]


def _count_once(callback):
    """Textual inspects a callback's signature each time that it calls it."""
    if not hasattr(callback, "__code__") or hasattr(callback, "__wrapped__"):
        return _count_parameters(callback)
    key = callback.__code__, type(callback)
    if key not in _counted:
        _counted[key] = _count_parameters(callback)
    return _counted[key]


def _put_off_painting(screen):
    if screen is not screen.app.screen:
        return _paint(screen)
    screen._dirty_widgets.clear()
    return screen.app._update_mouse_over(screen)


def paint(app):
    """The driver has a frame painted whenever the app has come to rest, and none on the way."""
    if app.is_running and app.screen_stack:
        _paint(app.screen)


def take():
    Stylesheet._parse_rules = _parse_once
    _callback._count_parameters = _count_once
    Screen._compositor_refresh = _put_off_painting
