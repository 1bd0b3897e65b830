"""Kept seats, rematches, abandoning, the creator's role, talk and watching."""

import time

import pytest

from core.engine.match import HUMAN
from core.engine.words import SetupError
from saves.hosting import invitations, talk
from saves.hosting.presence import Presence
from saves.hosting.table import ABSENT_AFTER, Refused
from saves.hosting.talk import TableTalk
from saves.library import Library
from tests.saves.playing import any_move
from tests.saves.sharing import lobby_of, play_until, seated


def later(monkeypatch, seconds):
    then = time.time() + seconds
    monkeypatch.setattr(time, "time", lambda: then)


def texts(messages):
    return [message.text for message in messages]


def test_a_kept_seat_is_for_that_friend_alone_until_it_is_freed():
    invitations.invite("Bob")
    ann, bob, cleo, dirk = map(lobby_of, ("Ann", "Bob", "Cleo", "Dirk"))
    with pytest.raises(SetupError, match=r"is called Rob\. Choose Bob"):
        ann.open("burgundy", [HUMAN] * 3, keep_for=["Rob"])
    first, second = (ann.open("burgundy", [HUMAN] * 3, keep_for=["bob"]).id for _ in range(2))
    assert cleo.join(first).own.seat == 2
    with pytest.raises(Refused, match="kept for Bob"):
        dirk.join(first)
    assert bob.join(first).started
    with pytest.raises(Refused, match="creator"):
        cleo.free_kept_seats(second)
    ann.free_kept_seats(second)
    assert dirk.join(second).own.seat == 1


def test_a_rematch_is_one_table_for_the_same_players_and_the_talk_stays_with_the_game():
    games = seated(kinds=(HUMAN, "random", HUMAN))
    games[0].set_private(True)
    games[0].talk.say("Good luck")
    ann, bob = play_until(games)
    table = lobby_of("Bob").rematch(bob)
    assert table.is_private and lobby_of("Bob").rematch(bob).id == table.id
    with pytest.raises(Refused, match="kept for Ann"):
        lobby_of("Cleo").join(table.id)
    again = lobby_of("Ann").rematch(ann)
    assert (again.id, again.started) == (table.id, True)
    assert [seat.kind for seat in again.row.seats] == [HUMAN, "random", HUMAN]
    copy = Library.open("Ann").load(ann.copy_id())
    said = texts(lobby_of("Ann").talk_about(copy).messages())
    assert said == ["Good luck", f"Bob offers a rematch, at table {table.id}."]
    assert lobby_of("Cleo").talk_about(copy) is None


def test_only_all_players_together_abandon_a_table():
    ann, bob, cleo = seated(kinds=[HUMAN] * 3)
    ann.hand_over(2)
    ann.ask_to_abandon()
    bob.ask_to_abandon()
    ann.ask_to_abandon(False)
    cleo.ask_to_abandon()
    assert not bob.why_closed() and "Cleo asks to abandon the table." in texts(ann.talk.unread())
    ann.ask_to_abandon()
    assert "abandon" in bob.why_closed() and lobby_of("Bob").tables() == []
    assert Library.open("Bob").games() == []


def test_the_role_passes_from_a_creator_who_is_removed_and_they_block_no_abandoning():
    _, bob, cleo = seated(kinds=[HUMAN] * 3)
    assert "creator" in bob.why_not_hand_over(2)
    lobby_of("Ann").withdraw()
    bob.refresh()
    assert not bob.why_not_hand_over(2)
    bob.ask_to_abandon()
    cleo.ask_to_abandon()
    assert bob.why_closed()


def test_the_role_passes_while_the_creator_is_away_and_overdue(monkeypatch):
    _, bob = play_until(seated(), lambda match: match.to_act == 0)
    waiting = lobby_of("Ann").open("burgundy", [HUMAN] * 3).id
    lobby_of("Bob").join(waiting)
    terminal = Presence("ann")
    terminal.attend()
    later(monkeypatch, ABSENT_AFTER + 5)
    assert "creator" in bob.why_not_hand_over(0)
    terminal.leave()
    assert not bob.why_not_hand_over(0) and lobby_of("Bob").start(waiting).started


def test_talk_is_unread_until_it_is_read_and_stays_at_its_table():
    ann, bob = seated()
    ann.talk.say("  Hello\tBob ")
    assert [lobby_of(name).tables()[0].unread for name in ("Ann", "Bob")] == [0, 1]
    (message,) = bob.talk.unread()
    assert (message.name, message.text) == ("Ann", "Hello Bob")
    bob.talk.mark_read(message)
    assert lobby_of("Bob").tables()[0].unread == 0 and lobby_of("Bob").talk().messages() == []
    stranger = TableTalk(Library.open("Eve").store, "eve", "Eve", ann.id)
    assert stranger.messages() == []
    with pytest.raises(Refused):
        stranger.say("Hello")


def test_nothing_in_a_message_can_act_on_a_terminal():
    lobby_of("Ann").talk().say("\x1b[2J\x9b1m\x07\u202e[red]a\r\nb")
    assert texts(lobby_of("Bob").talk().unread()) == ["[2J1m[red]a b"]


def test_the_limits_on_talk(monkeypatch):
    monkeypatch.setattr(talk, "MOST_KEPT", 21)
    ann = lobby_of("Ann").talk()
    with pytest.raises(Refused, match="300 characters"):
        ann.say("x" * 301)
    for number in range(20):
        ann.say(str(number))
    with pytest.raises(Refused, match="20 messages a minute"):
        lobby_of("Ann").talk().say("more")
    lobby_of("Bob").talk().say("x" * 300)
    later(monkeypatch, 61)
    ann.say("more")
    assert texts(ann.messages()) == [*map(str, range(1, 20)), "x" * 300, "more"]


def test_a_watcher_changes_nothing_and_is_shut_out_of_a_private_table():
    ann, bob = seated()
    watched = lobby_of("Eve").watch(ann.id)
    with pytest.raises(Refused, match="only watching"):
        watched.play([any_move(watched.match)])
    with pytest.raises(Refused, match="creator"):
        bob.set_private(True)
    ann.set_private(True)
    play_until([ann, bob], lambda match: len(match.steps) > 2)
    assert "private" in watched.why_closed() and not watched.refresh()
    with pytest.raises(Refused, match="private"):
        lobby_of("Eve").watch(ann.id)
