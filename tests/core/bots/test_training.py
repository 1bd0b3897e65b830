import io

import numpy as np
import pytest

from core.bots.fitting import Fitter
from core.bots.network import GATES, Network
from core.bots.training import Lesson, Recipe, Record, Table, Trainer


def sample(rows=512):
    """Features in the shape that games give: a score, the share left, then anything."""
    random = np.random.default_rng(0)
    return np.hstack([random.random((rows, 2)), random.integers(0, 4, (rows, 3))]).astype("f")


def expecting_nothing_more(width):
    return Network(np.zeros((width, 1 + GATES)), np.zeros(1 + GATES), np.zeros((1, GATES)))


def test_a_network_learns_what_no_straight_line_could():
    rows = sample()
    targets = rows[:, 0] + 5 * rows[:, 1] * np.minimum(rows[:, 2], rows[:, 3])
    fitter = Fitter(rows, seed=0, units=48)
    for _ in range(1500):
        fitter.step(rows, targets, 0.005)
    assert np.abs(fitter.network().predict(rows) - targets).mean() < 0.1 * targets.std()


def test_a_saved_network_predicts_the_same_and_can_be_trained_on_with_more_units():
    rows = sample()
    fitter = Fitter(rows, seed=0, units=48)
    for _ in range(20):
        fitter.step(rows, 7 * rows[:, 2], 0.01)
    file = io.BytesIO()
    fitter.network().save(file)
    loaded = Network.load(io.BytesIO(file.getvalue()))
    resumed = Fitter(3 * rows, seed=1, units=60, start=loaded).network()
    assert resumed.predict(rows) == pytest.approx(fitter.network().predict(rows), abs=0.001)


def test_a_damped_network_adds_its_share_to_the_first_feature():
    rows = sample()
    fitter = Fitter(rows, seed=0, units=48)
    for _ in range(20):
        fitter.step(rows, 7 * rows[:, 2], 0.01)
    added = fitter.network().predict(rows) - rows[:, 0]
    damped = fitter.network().damped(0.25).predict(rows)
    assert damped == pytest.approx(rows[:, 0] + added / 4, abs=0.001)


def test_a_widened_network_ignores_the_new_features():
    rows = sample()
    fitter = Fitter(rows[:, :4], seed=0, units=8)
    fitter.step(rows[:, :4], 7 * rows[:, 2], 0.01)
    narrow = fitter.network()
    assert narrow.widened(5).predict(rows) == pytest.approx(narrow.predict(rows[:, :4]), abs=0.001)


def test_a_blend_lies_between_a_network_and_the_smaller_one_that_it_came_from():
    rows = sample()
    start = Fitter(rows, seed=0, units=4).network()
    grown = Fitter(rows, seed=1, units=6, start=start).network()
    grown = grown.with_taste(np.array([0, 0, 0, 0, 8.0]))
    expected = rows[:, 0] + 6 * rows[:, 1] * rows[:, 4]
    assert grown.blended(start, 0.25).predict(rows) == pytest.approx(expected, abs=0.001)


def test_the_result_is_the_mean_of_the_last_networks_with_a_share_of_the_start():
    recipe = Recipe(games=1, tables=(Table(1),), averaged=3, inheritance=0.5)
    trainer = Trainer("burgundy", recipe, 0, expecting_nothing_more(5))
    for points in (100, 1, 2, 9):
        trainer.latest.append(trainer.start.with_taste(np.array(points)))
    assert trainer.result().first[0, 1 - GATES] == pytest.approx(2)


def test_a_levelled_network_learns_what_the_rest_of_a_game_brings():
    rows = sample()
    targets = rows[:, 0] + 2 + 30 * rows[:, 1]
    levelled = expecting_nothing_more(5).levelled(rows, targets)
    assert levelled.predict(rows) == pytest.approx(targets, abs=0.01)


@pytest.mark.parametrize("loyalty", [0, 1])
def test_with_nothing_to_learn_weights_decay_to_their_share_of_the_start(loyalty):
    rows = sample()
    start = expecting_nothing_more(5).with_taste(np.array([0, 0, 0, 0, 1.0]))
    fitter = Fitter(rows, seed=0, units=1, start=start)
    at_the_end = rows * [1, 0, 0, 0, 0] + fitter.mean * [0, 0, 1, 1, 1]
    for _ in range(300):
        fitter.step(at_the_end, rows[:, 0], 0.01, decay=20, loyalty=loyalty)
    assert fitter.network().first[4, 1 - GATES] == pytest.approx(loyalty, abs=0.02)


def test_a_target_blends_the_next_guess_with_what_followed():
    record = Record([[1, 1], [4, 0.5], [8, 0.1]], [0, 0, 0], [(1, [2, 0.6])], outcome=12)
    rows, targets = Lesson([record, Record([[3, 1]], [0], [], 5)]).examples(
        expecting_nothing_more(2), trace=0.5
    )
    assert dict(zip(rows[:, 0], targets, strict=True)) == {8: 12, 4: 10, 1: 7, 2: 7, 3: 5}


def test_what_a_whim_gave_away_is_not_held_against_the_position_before_it():
    lesson = Lesson([Record([[1, 1], [4, 0.5]], regrets=[0, 3], outcome=10)])
    assert lesson.examples(None, trace=0.5)[1].tolist() == [13, 10]


def test_the_same_seed_trains_the_same_network():
    recipe = Recipe(games=5, tables=(Table(1),), lesson=10, first_lessons=2)
    trainers = [Trainer("burgundy", recipe, seed) for seed in (1, 1, 2)]
    for trainer in trainers:
        assert len(list(trainer.train())) > 1
    one, same, other = (trainer.network.first for trainer in trainers)
    assert np.array_equal(one, same)
    assert not np.array_equal(one, other)


def test_a_toll_is_charged_once_a_turn():
    """A game of Burgundy has 5 rounds of 6 turns. One without a choice may go unrecorded."""
    free, tolled = (Trainer("burgundy", Recipe(1, (Table(1),), toll=toll), 1) for toll in (0, 2))
    free.gather()
    tolled.gather()
    charges = np.subtract(free.lessons[0].regrets, tolled.lessons[0].regrets).round(3).tolist()
    assert set(charges) == {0, 2}
    assert 25 <= charges.count(2) <= 30
