import gc
import os

import pytest
from textual import constants

from tests.clock import Clock
from tests.tui import shortcuts

# Snapshots must not depend on the tester's terminal.
os.environ.pop("NO_COLOR", None)
os.environ.pop("SSH_CONNECTION", None)
os.environ["TEXTUAL_ANIMATIONS"] = "none"
# The snapshot plugin has imported Textual already, so only child processes read that.
constants.TEXTUAL_ANIMATIONS = "none"
# Many tests start the program, which would compile its source every time.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# Each app leaves many objects behind, which the usual collections would go through again and again.
gc.set_threshold(400_000, 10, 10)
shortcuts.take()


def pytest_configure(config):
    config.addinivalue_line("markers", "long: a slow case, which runs only with --long")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--long"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("long")])
        items[:] = [item for item in items if not item.get_closest_marker("long")]


def pytest_collection_finish():
    gc.freeze()


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since the tests in a terminal spend much time waiting."""
    return (os.cpu_count() or 1) + 1


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run many more seeds, and the slow cases")


@pytest.fixture
def long_run(request):
    return request.config.getoption("--long")


@pytest.fixture
def seeds(long_run):
    return range(25 if long_run else 1)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the tester's own games or settings."""
    monkeypatch.setenv("FIEFDOM_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Home shows the day's deal, so every test has the same day."""
    stopped = Clock()
    monkeypatch.setattr("saves.daily.days.clock", stopped)
    return stopped
