import json
import random

import pytest
from msgspec import structs

from core import GAMES, new_game
from core.engine.match import Match, Seat
from core.version import VERSION
from saves.errors import SaveError
from saves.exchange import LARGEST_FILE, export_game, import_game
from tests.conformance.setups import every_game
from tests.saves.playing import any_move, however_saved, in_mid_play

MARKS = "a" + "\u0301\u0316" * 500_000
"""Normalising these would take minutes."""


def exported(seed=1):
    return json.loads(export_game(in_mid_play("burgundy", seed)))


def imported(document):
    return import_game(json.dumps(document).encode())[0]


@every_game
def test_a_game_in_mid_play_comes_back_whole(game):
    marks = {"hints": 2, "take_backs": 1, "practice": True, "guided": True, "resigned": 1}
    match = structs.replace(in_mid_play(game), **marks)
    assert import_game(export_game(match).encode("ascii")) == (match, (VERSION,))


@every_game
def test_a_game_comes_back_from_any_point_to_its_end(game, long_run):
    counts = GAMES[game].player_counts
    for players in counts if long_run else counts[:1]:
        seats = [Seat(f"P{number}") for number in range(players)]
        match = Match.begin(new_game(game, players, seed=5), seats, 5)
        chooser = random.Random(players)
        while not match.finished:
            if len(match.steps) == 1 or (long_run and chooser.random() < 0.03):
                assert import_game(export_game(match).encode())[0] == match
            match.play([any_move(match)])
        assert import_game(export_game(match).encode())[0] == match


@every_game
def test_the_order_of_keys_does_not_matter(game):
    match = in_mid_play(game)
    text = json.dumps(json.loads(export_game(match)), sort_keys=True)
    sorted_match, _ = import_game(text.encode())
    assert sorted_match == match
    assert repr(sorted_match.state.components) == repr(match.state.components)


def test_corrected_values_travel_with_the_game():
    state = new_game("burgundy", 1, seed=1, components={"silver.start": 7})
    match, _ = import_game(export_game(Match.begin(state, [Seat("Ann")], 1)).encode())
    assert match.state.components.silver.start == 7


@however_saved
def test_the_file_reads_the_same_however_it_was_saved(encode):
    match = structs.replace(in_mid_play("burgundy"), seats=(Seat("Zoë"), Seat("Odo", "easy")))
    text = json.dumps(json.loads(export_game(match)), indent=1, ensure_ascii=False)
    for name in ("burgundy", "human", "easy", "fiefdom-game", "take_backs"):
        text = text.replace(f'"{name}"', f'"{name.upper()}"')
    assert import_game(encode(text))[0] == match


def test_names_are_cleaned():
    document = exported()
    document["seats"][0]["name"] = "\x1b]0;owned\x07[/red]"
    assert imported(document).seats[0].name == "]0;owned[/red]"


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (lambda: b"", "it is empty"),
        (lambda: export_game(in_mid_play("burgundy")).encode()[:-20], "it is cut short"),
        (lambda: b"1. e4 e5", "it is not JSON"),
        (lambda: b'{\n"seed": ?}', "at line 2, column 9"),
        (lambda: b"\x89PNG\r\n\x1a\n\x81", "it is not text"),
        (lambda: b'{"name": "another program"}', "not a game that `fiefdom export` wrote"),
        (lambda: b"[1, 2]", "not a game that `fiefdom export` wrote"),
        (lambda: b'{"format": "fiefdom-game", "version": 3, "x": 1}', "newer format 3"),
        (lambda: b" " * (LARGEST_FILE + 1), "larger than 8 MB"),
        (lambda: b"[" * 100_000, "nested more than 32 deep"),
        (lambda: b'{"format": "fiefdom-game", "x": ' + b"[" * 32 + b"]" * 32 + b"}", "nested"),
        (lambda: b"[" + b"0," * 600_000 + b"0]", "more than 500,000 values"),
    ],
)
def test_what_is_no_export_is_refused(data, reason):
    with pytest.raises(SaveError, match=reason):
        import_game(data())


def put(*path, value):
    def change(document):
        for key in path[:-1]:
            document = document[key]
        document[path[-1]] = value

    return change


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda d: d.pop("steps"), "it lacks `steps`"),
        (put("extra", value=1), "no such key as `extra`"),
        (put("game", value="chess"), "unknown game 'chess'"),
        (put("options", value=["inn"]), "unknown Burgundy option"),
        (put("releases", value=["99.0.0"]), "played in Fiefdom 99.0.0"),
        (put("hints", value=-1), "at least 0"),
        (put("resigned", value=2), "whoever resigned has a seat"),
        (lambda d: d["seats"].pop(), "one seat for each player"),
        (put("seats", 1, "kind", value="wizard"), "unknown seat 'wizard'"),
        (put("steps", value=[]), "there is a log"),
        (lambda d: d["steps"].pop(), "all the moves between its positions"),
        (put("steps", 2, "seat", value=5), "each step is a seat's moves"),
        (put("steps", 2, "moves", value=["fly"]), "lead to the next position"),
        (put("steps", 2, "round", value=4), "rounds of the log are in order"),
        (put("steps", 0, "lines", value=[{"text": "won", "seat": 2}]), "only the seats"),
        (
            put("steps", 0, "lines", value=[{"text": "\x1b[2J"}]),
            r"steps\[0\].lines\[0\].text` holds control characters: U\+001B is character 1",
        ),
        (put("seats", 0, "name", value=MARKS), r"seats\[0\].name` holds a text of more than 2,000"),
        (put("seats", 0, "kind", value=MARKS), r"seats\[0\].kind` holds a text of more than"),
        (put(MARKS, value=1), "a text of more than 2,000"),
        (put("format", value=MARKS), "not a game that"),
        (put("state", "round", value="one"), r"\$.state.round"),
        (put("kept", "1", "round", value="one"), r"\$.kept.1.round"),
        (put("components", "silver", "gold", value=1), r"`gold` - at `\$.components.silver"),
        (put("state", "round", value=2**70), "number that is too large"),
        (lambda d: d["state"]["deck"].pop(), "not a consistent game"),
        (lambda d: d["state"]["deck"].reverse(), "lead to the next position"),
        (put("components", "silver", "purchase", value=0), "at least 1"),
        (lambda d: d["kept"].pop("1"), "first position is kept"),
        (lambda d: d["kept"].update({"999": d["state"]}), "belongs to a step"),
        (lambda d: d["kept"].update({"1": exported(2)["kept"]["1"]}), "not a consistent game"),
    ],
)
def test_an_altered_game_is_refused_with_the_reason(change, reason):
    document = exported()
    change(document)
    with pytest.raises(SaveError, match=reason):
        imported(document)


def test_moves_that_were_made_under_an_earlier_releases_rules_need_not_replay():
    document = exported() | {"releases": ["0.0.1"]}
    document["steps"][2]["moves"] = ["a move that is no more"]
    assert imported(document).state == in_mid_play("burgundy").state
