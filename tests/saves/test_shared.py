import subprocess
import sys
import time

import pytest

from core.bots.levels import DEFAULT_LEVEL
from core.engine.match import HUMAN, CannotUndo, Seat
from saves.consistency import check_replay
from saves.errors import NoSuchGame, Overtaken, SaveError
from saves.exchange import export_game, import_game
from saves.hosting.table import ABSENT_AFTER, Refused
from saves.library import Library
from tests.saves.playing import any_move, full_disk
from tests.saves.sharing import lobby_of, mover, play_until, seated, step


def planning(kinds=(HUMAN, HUMAN, HUMAN)):
    """Orléans as its first Planning phase begins, with the players in the order of play."""
    games = seated("orleans", kinds, seed=1)
    play_until(games, lambda match: "done" in map(str, match.state.legal_moves()))
    first = games[0].match.to_act
    return sorted(games, key=lambda game: (game.seat - first) % len(kinds))


def connected(player):
    library = Library.open(player)
    assert library.presence.attend()
    return library


def test_nobody_moves_for_another_seat():
    games = seated()
    waiting = next(game for game in games if game is not mover(games))
    before = waiting.match
    for play in (waiting.play, waiting.play_for_bot):
        with pytest.raises(Refused):
            play([any_move(before)])
    assert not any(game.refresh() for game in games) and waiting.match is before


def test_anyone_at_the_table_may_move_a_bot_and_the_first_counts():
    ann, bob = play_until(seated(kinds=(HUMAN, HUMAN, "easy")), lambda match: match.to_act == 2)
    first, second, *_ = ann.match.state.legal_moves()
    number = len(ann.match.steps)
    bob.play_for_bot([first])
    with pytest.raises(Overtaken):
        ann.play_for_bot([second])
    assert ann.match == bob.match and ann.match.steps[number].moves == (str(first),)


RACER = """
import sys
from saves.errors import Overtaken
from saves.library import Library
from saves.hosting.lobby import Lobby

game = Lobby(Library.open(sys.argv[1])).load(1)
move = game.match.state.legal_moves()[int(sys.argv[2])]
print("ready", flush=True)
sys.stdin.read()
try:
    game.play_for_bot([move])
    print(move)
except Overtaken:
    pass
"""


def test_two_processes_that_race_for_one_move_leave_exactly_one():
    game = play_until(seated(kinds=(HUMAN, HUMAN, "easy")), lambda match: match.to_act == 2)[0]
    number, revision = len(game.match.steps), game.revision
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    racers = [
        subprocess.Popen([sys.executable, "-c", RACER, name, place], **pipes)
        for name, place in (("Ann", "0"), ("Bob", "1"))
    ]
    assert [racer.stdout.readline() for racer in racers] == ["ready\n"] * 2
    for racer in racers:
        racer.stdin.close()
    made = []
    for racer in racers:
        with racer:
            made += racer.stdout.read().splitlines()
        assert racer.returncode == 0

    game.refresh()
    chosen = [step.moves for step in game.match.steps[number:] if not step.forced]
    assert len(made) == 1 and chosen == [tuple(made)] and game.revision == revision + 1


def test_a_step_that_cannot_be_saved_is_not_made():
    game = mover(seated())
    before = game.match
    with full_disk(), pytest.raises(SaveError, match="not made"):
        game.play([any_move(before)])
    assert game.match is before


def test_no_library_holds_an_unfinished_table():
    game = play_until(seated(), lambda match: len(match.steps) > 5)[0]
    for player in ("Ann", "Bob", "Eve", ""):
        library = Library.open(player)
        assert (library.games(), library.to_continue(), library.count_unfinished()) == ([], None, 0)
        for attempt in (library.load, library.delete):
            with pytest.raises(NoSuchGame):
                attempt(game.id)


def test_there_are_no_hints_resignations_or_new_names():
    game = mover(seated())
    for attempt in (game.count_hint, lambda: game.resign(0), lambda: game.set_seat(1, Seat("X"))):
        with pytest.raises(Refused):
            attempt()


def test_at_the_end_each_player_gets_a_copy_and_their_own_record():
    games = play_until(seated(seed=3))
    match = games[0].match
    for game, name in zip(games, ("Ann", "Bob"), strict=True):
        library = Library.open(name)
        (row,) = library.games()
        assert row.id == game.copy_id() and row.finished and not row.shared
        assert library.totals() == (1, int(game.seat in match.state.winners()))
        assert import_game(export_game(library.load(row.id).match).encode())[0] == match
    assert len(match.state.winners()) == 1 and Library.open("Eve").games() == []
    Library.open("Ann").delete(games[0].copy_id())
    assert len(Library.open("Bob").games()) == 1


def test_a_game_that_a_bot_finished_for_you_is_practice():
    games = seated()
    games[1].hand_over(1)
    play_until(games)
    assert [Library.open(name).games()[0].practice for name in ("Ann", "Bob")] == [False, True]
    assert Library.open("Bob").games()[0].seats == (Seat("Ann"), Seat("Bob"))


# Undo


def test_a_free_undo_is_allowed_and_the_others_follow():
    first, second, _ = games = planning()
    before = first.match.state
    step(games, "done")
    first.undo(first.seat)
    assert second.refresh() and second.match.state == before and not second.match.take_backs


def test_no_undo_after_another_player_has_moved():
    first, second, _ = games = planning()
    step(games, "done")
    step(games, "done")
    with pytest.raises(CannotUndo, match="another player has moved"):
        first.undo(first.seat)
    with pytest.raises(CannotUndo, match="only your own"):
        first.undo(second.seat)


def test_no_undo_after_something_hidden_came_to_light():
    games = play_until(
        seated(), lambda match: len(match.steps) > 1 and match.steps[-1].uncovered_for
    )
    match = games[0].match
    seat = next(step.seat for step in reversed(match.steps) if step.by_person)
    with pytest.raises(CannotUndo, match="come to light"):
        games[seat].undo(seat)


def test_an_undo_cannot_take_back_a_move_that_it_has_not_seen():
    first, second, _ = games = planning()
    step(games, "done")
    second.play(["done"])
    with pytest.raises(Overtaken):
        first.undo(first.seat)
    assert first.match == second.match


def test_no_undo_once_the_game_has_ended():
    games = play_until(seated())
    for game in games:
        with pytest.raises(CannotUndo, match="has ended"):
            game.undo(game.seat)


# Seats


def test_a_player_hands_their_seat_to_a_bot_and_reclaims_it():
    ann, bob = play_until(seated(), lambda match: match.to_act == 1)
    bob.hand_over(1)
    assert ann.refresh() and ann.match.seats[1] == Seat("Bob", DEFAULT_LEVEL)
    with pytest.raises(Refused):
        bob.play([any_move(bob.match)])
    bob.reclaim()
    with pytest.raises(Overtaken):
        ann.play_for_bot([any_move(ann.match)])
    bob.play([any_move(bob.match)])


def test_only_the_creator_hands_over_another_seat_and_only_an_absent_players():
    ann, bob, _ = seated(kinds=(HUMAN,) * 3)
    with pytest.raises(Refused, match="creator"):
        bob.hand_over(2)
    cleo = connected("Cleo")
    with pytest.raises(Refused, match="Cleo is connected"):
        ann.hand_over(2)
    cleo.close()
    ann.hand_over(2)
    assert ann.match.people == [0, 1]
    back = lobby_of("Cleo").load(ann.id)
    back.reclaim()
    assert back.match.people == [0, 1, 2]


def test_a_connected_player_who_keeps_the_table_waiting_counts_as_absent(monkeypatch):
    ann, *_ = play_until(seated(kinds=(HUMAN,) * 3), lambda match: match.to_act == 1)
    libraries = connected("Bob"), connected("Cleo")
    later = time.time() + ABSENT_AFTER + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert (ann.why_not_hand_over(1), ann.why_not_hand_over(2)) == ("", "Cleo is connected.")
    for library in libraries:
        library.close()


# Drafts


def plan_of(game):
    """One follower on one place: every board is alike in the first round."""
    return [str(game.match.state.legal_moves()[1]), "done"]


def test_drafts_are_played_in_turn_by_whoever_moves_before_them():
    first, second, third = planning()
    plan, number = plan_of(first), len(first.match.steps)
    third.set_draft(plan)
    second.set_draft(["done"])
    assert not first.refresh() and lobby_of("Ann").table(first.id).revision == first.revision
    first.play(["done"])
    played = [(step.seat, list(step.moves)) for step in first.match.steps[number : number + 3]]
    assert played == [(first.seat, ["done"]), (second.seat, ["done"]), (third.seat, plan)]
    assert third.refresh() and third.draft == ()
    check_replay(first.match)


def test_a_draft_outlasts_its_terminal_and_is_seen_by_nobody_else():
    first, second, third = planning()
    third.set_draft(plan_of(first))
    first.play(["done"])
    again = lobby_of(third.match.seats[third.seat].name).load(third.id)
    assert second.refresh() and again.draft == third.draft and first.draft == second.draft == ()


def test_a_draft_can_be_taken_back():
    first, second, _ = planning()
    second.set_draft(["done"])
    second.set_draft([])
    first.play(["done"])
    assert first.match.to_act == second.seat


def test_a_draft_that_is_not_legal_lapses_and_its_player_is_asked():
    first, second, _ = planning()
    second.set_draft([plan_of(first)[0], "dance"])
    first.play(["done"])
    assert second.refresh() and second.draft == ()
    assert second.match.to_act == second.seat and second.match.steps[-1].seat == first.seat


def test_a_draft_that_comes_too_late_is_refused():
    first, second, _ = planning()
    first.play(["done"])
    with pytest.raises(Overtaken):
        second.set_draft(["done"])
    assert second.match.to_act == second.seat and second.draft == ()


def test_a_draft_lapses_when_a_bot_moves_for_its_seat():
    first, second, _ = games = planning()
    second.set_draft(plan_of(first))
    second.hand_over(second.seat)
    step(games, "done")
    assert first.match.to_act == second.seat
    step(games, "done")
    assert second.draft == ()
