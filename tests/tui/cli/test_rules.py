import pytest

from tests.tui.aids import command
from tests.tui.session.test_reference import titles


def test_the_numbers_are_those_of_the_corrected_components(capsys, home):
    assert "Three score 4 VP" in command(capsys, "rules burgundy ship")[1]
    (home / "components").mkdir(parents=True)
    (home / "components" / "burgundy.toml").write_text("[triplets]\nship = 5\n")
    assert "Three score 5 VP" in command(capsys, "rules burgundy ship")[1]


def test_the_command_prints_all_the_rules_with_their_credit(capsys):
    status, text, errors = command(capsys, "rules ORLÉANS")
    assert (status, errors) == (0, "")
    assert "Reiner Stockhausen" in text
    assert "unofficial fan work" in text
    assert all(f"\n{title}" in text for title in titles("orleans"))


def test_the_command_prints_only_what_matches(capsys):
    status, text, _ = command(capsys, "rules orleans badehaus")
    assert status == 0
    assert text.startswith("Bathhouse (German: Badehaus)")
    assert "Windmill" not in text


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [("rules troyes zeppelin", 1, "'zeppelin'"), ("rules chess", 2, "burgundy")],
)
def test_no_match_exits_with_1_and_an_unknown_game_with_2(capsys, line, status, said):
    found, text, errors = command(capsys, line)
    assert (found, text, errors.count("\n")) == (status, "", 1)
    assert said in errors
