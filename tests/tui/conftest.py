import pytest

from tests.tui.aids import rules_of_thumb


@pytest.fixture
def quick_bots():
    with rules_of_thumb():
        yield
