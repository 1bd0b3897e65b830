"""Seeded nonsense for all that reads input. It is refused in words, or gives a game that works."""

import json
import random
from itertools import islice

import pytest

from core import GAMES, IllegalMove, new_game
from core.engine.components import shipped_values
from core.engine.log import tell
from core.engine.words import SetupError, fold
from saves.config.corrections import corrections_file, read_corrections, template
from saves.errors import SaveError
from saves.exchange import export_game, import_game
from tests.conformance.setups import Setup, every_game, random_play, sampled_positions
from tests.saves.playing import in_mid_play

ODD_VALUES = [None, True, -1, 0, 1, 2, 7, 99, 2**40, 1.5, "", "x", [], [0], [[]], {}]
ODD_TEXTS = [*"\"'\\[]{}=,.:#-+ \n\t\x00\x1b09é²٣李", "9" * 5000, "[" * 2000, "null", "\ufeff"]


@pytest.fixture
def choosers(long_run):
    """One seeded generator for each trial, with its seed to tell which one failed."""
    return lambda trials: (
        (seed, random.Random(seed)) for seed in range(trials * (40 if long_run else 1))
    )


def garbled(text, chooser):
    for _ in range(chooser.choice([1, 1, 3])):
        at = chooser.randrange(len(text) + 1)
        filling = chooser.choice(["", chooser.choice(ODD_TEXTS), text[at : at + 9]])
        text = text[:at] + filling + text[at + chooser.choice([0, 1, 1, 9]) :]
    return text


def mutated(value, chooser):
    """A copy with one thing changed, somewhere inside."""
    if value and isinstance(value, list | dict) and chooser.random() < 0.95:
        copy = value.copy()
        keys = list(copy) if isinstance(copy, dict) else range(len(copy))
        key, other, way = chooser.choice(keys), chooser.choice(keys), chooser.random()
        if way < 0.05:
            del copy[key]
        elif way < 0.1:
            copy[key] = copy[other]
        elif way < 0.15 and isinstance(copy, list):
            copy.append(copy[key])
        else:
            copy[key] = mutated(copy[key], chooser)
        return copy
    if type(value) is int and chooser.random() < 0.6:
        return value + chooser.choice([-2, -1, 1, 2, 5])
    return chooser.choice(ODD_VALUES)


def play_on(state, seed, moves=None):
    for _ in islice(random_play(state, seed), moves):
        tell(getattr(state, "events", ()), state.components)
    state.scores()


def import_or_refuse(library, text, seed):
    try:
        match, releases = import_game(text.encode())
    except SaveError as refusal:
        assert str(refusal).isprintable() and len(str(refusal)) < 300, seed
        return
    saved = library.load(library.add(match, releases).id)
    assert saved.match.state == match.state, seed
    assert all(line.sentence(["A", "B"]).isprintable() for line in match.lines(0)), seed
    play_on(match.state.clone(), seed, moves=60)


@every_game
def test_import_of_garbled_text(library, game, choosers):
    text = export_game(in_mid_play(game))
    for seed, chooser in choosers(15):
        import_or_refuse(library, garbled(text, chooser), seed)
        with pytest.raises(SaveError):
            import_game(text[: chooser.randrange(len(text) - 2)].encode())


@every_game
def test_import_of_altered_values(library, game, choosers):
    # From an earlier release, so that no replay stands between a made-up position and play.
    document = json.loads(export_game(in_mid_play(game), releases=("0.0.1",)))
    for seed, chooser in choosers(40):
        part = chooser.choice(["state", "state", "state", "state", "components", "steps", "kept"])
        altered = document | {part: mutated(document[part], chooser)}
        altered = mutated(document, chooser) if seed % 4 == 0 else altered
        import_or_refuse(library, json.dumps(altered), seed)


@every_game
def test_notation(game, choosers):
    positions = sampled_positions(Setup(game, 2, tuple(GAMES[game].options)), 0, 20)
    notations = [str(move) for state in positions for move in state.legal_moves()]
    for seed, chooser in choosers(200):
        before = chooser.choice(positions)
        state, legal = before.clone(), [str(move) for move in before.legal_moves()]
        typed = chooser.choice([garbled(chooser.choice(legal), chooser), chooser.choice(notations)])
        try:
            state.apply(typed)
        except IllegalMove as refusal:
            assert fold(typed) not in legal and state == before, seed
            assert str(refusal).isprintable(), seed
        else:
            assert fold(typed) in legal, seed


def correct_and_play(info, text, seed, chooser):
    path = corrections_file(info)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    try:
        changes = read_corrections(info)
    except SetupError as refusal:
        assert str(refusal).startswith(f"{path}: "), seed
        return
    if changes:
        options = [option for option in info.switches if chooser.random() < 0.6]
        players = chooser.choice(info.player_counts)
        if players == 1 and info.scenarios:
            options.append(chooser.choice(list(info.scenarios)))
        state = new_game(info.name, players, seed, options, changes)
        play_on(state, seed)
        state.audit()


@every_game
def test_components_with_garbled_text(game, choosers):
    text = template(GAMES[game])
    for seed, chooser in choosers(20):
        correct_and_play(GAMES[game], garbled(text, chooser), seed, chooser)


@every_game
def test_components_with_altered_values(game, choosers):
    shipped = shipped_values(GAMES[game].package)
    for seed, chooser in choosers(25):
        lines = []
        for key in chooser.sample(list(shipped), chooser.choice([1, 1, 2])):
            last_part = key.rpartition(".")[2]
            alike = [value for name, value in shipped.items() if name.endswith(last_part)]
            value = chooser.choice([mutated(shipped[key], chooser), chooser.choice(alike)])
            lines.append(f'"{key}" = {json.dumps(value)}')
        correct_and_play(GAMES[game], "\n".join(lines), seed, chooser)
