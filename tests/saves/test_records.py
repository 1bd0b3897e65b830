from msgspec import structs

from core.engine.match import Seat
from saves.records import by_person, results, rivalries
from saves.records import records as records_of
from saves.storage.rows import GameRow
from tests.saves.playing import SEATS, play, start

FINISHED = GameRow(
    id=1,
    game="village",
    options=(),
    seats=SEATS,
    to_act=None,
    round=5,
    scores=(40, 30),
    rival_score=None,
    winners=(0,),
    verdict="",
    moves=99,
    finished=True,
    resigned=None,
    practice=False,
    hints=0,
    take_backs=0,
    shared=False,
    played_at=0,
    last_line="",
)


def row(**changes):
    return structs.replace(FINISHED, **changes)


def records(rows):
    return records_of(results(rows))


def test_a_record_sums_up_a_persons_games_from_whichever_seat():
    rows = [
        row(),
        row(id=2, seats=(Seat("Emma", "easy"), Seat("ANN")), scores=(35, 20)),
        row(id=3, scores=(3, 0), winners=(), resigned=0),
    ]
    (record,) = records(rows)
    assert (record.name, record.game, record.opponents) == ("Ann", "village", ("easy",))
    assert (record.played, record.won, record.best, record.mean) == (3, 1, 40, 30)
    assert [result.score for result in record.recent] == [40, 20]
    assert record.best_game.id == 1


def test_games_with_hints_or_take_backs_have_a_record_of_their_own():
    rows = [row(), row(scores=(70, 0), hints=2), row(scores=(60, 0), take_backs=1)]
    found = [(r.is_honest, r.played, r.best, r.hints, r.take_backs) for r in records(rows)]
    assert found == [(False, 2, 70, 2, 1), (True, 1, 40, 0, 0)]


def test_games_from_before_the_user_gave_a_name_are_theirs():
    alone, among_others = (Seat("You"), SEATS[1]), (Seat("P1"), Seat("Bea"))
    rows = [row(seats=alone), row(seats=among_others), row(), row(seats=(Seat("P1"), Seat("Ann")))]
    people = by_person(results(rows, "Ann"))
    assert {name: len(own) for name, own in people.items()} == {"Ann": 4, "P1": 1, "Bea": 1}


def test_head_to_head_goes_by_who_finished_ahead():
    three = (Seat("Ann"), Seat("Bea"), Seat("Odo", "hard"))
    rows = [
        row(seats=three, scores=(20, 10, 30), winners=(2,)),
        row(seats=three, scores=(10, 10, 30), winners=(2,)),
        row(seats=(Seat("BEA"), Seat("Ann")), scores=(30, 30), winners=(0,)),
        row(seats=(Seat("Ann"), Seat("Cy")), scores=(9, 5)),
        row(),
    ]
    found = rivalries(by_person(results(rows))["Ann"])
    assert [(r.friend, r.tally()) for r in found] == [("Cy", (1, 0, 0)), ("BEA", (1, 1, 1))]


def test_each_person_game_and_set_up_has_a_record_and_the_latest_comes_first():
    rows = [
        row(),
        row(options=("inn",)),
        row(game="troyes", seats=(Seat("Ann"), Seat("Bea"))),
        row(),
    ]
    assert [(r.name, r.game, r.opponents, r.options, r.won) for r in records(rows)] == [
        ("Ann", "village", ("easy",), (), 2),
        ("Bea", "troyes", ("human",), (), 0),
        ("Ann", "troyes", ("human",), (), 1),
        ("Ann", "village", ("easy",), ("inn",), 1),
    ]


def test_a_solo_record_has_the_best_rank_and_the_last_twenty_scores():
    rows = [row(seats=SEATS[:1], scores=(n,), verdict=f"Rank {n}") for n in range(30, 0, -1)]
    (record,) = records(rows)
    assert record.best_verdict == "Rank 30"
    assert [result.score for result in record.recent] == list(range(20, 0, -1))


def test_a_record_of_resigned_games_has_no_scores():
    (record,) = records([row(winners=(), resigned=0)])
    assert (record.played, record.best, record.mean, record.recent) == (1, None, None, ())


def test_practice_unfinished_and_bots_only_games_are_left_out(library):
    finished = start(library, 999)
    library.add(structs.replace(finished.match, practice=True))
    library.add(structs.replace(finished.match, seats=(Seat("A", "easy"), Seat("B", "easy"))))
    library.add(structs.replace(finished.match, seats=SEATS[::-1]))
    start(library, 3)
    start(library, 3).resign(0)
    assert [row.id for row in library.on_record()] == [1, 4, 6]
    assert library.totals() == (3, len(finished.match.state.winners()))


def test_a_game_leaves_the_records_while_its_end_is_undone(library):
    saved = start(library, 999)
    saved.undo(0)
    assert library.totals() == (0, 0)
    play(saved, 999)
    assert library.totals()[0] == 1


def test_a_scenario_keeps_its_wins_and_the_earliest_for_each_level():
    def scenario(options, round, winners):
        alone = {"game": "orleans", "seats": SEATS[:1], "scores": (5,)}
        return row(**alone, options=options, round=round, winners=winners)

    normal, level_a = ("vierzon",), ("vierzon", "vierzon-a")
    rows = [scenario(normal, 14, (0,)), scenario(normal, 8, ()), scenario(normal, 13, (0,))]
    found = records([*rows, scenario(level_a, 14, ())])
    assert [(r.options, r.played, r.won, r.earliest_win, r.best) for r in found] == [
        (level_a, 1, 0, None, None),
        (normal, 3, 2, 13, None),
    ]
