import json

from msgspec import structs

from core.bots.ladder import bot_ratings
from core.engine.match import Seat
from saves.storage import codec
from tests.saves.playing import run_sql
from tests.tui.aids import command, played, press, rules_of_thumb, scoring, words
from tests.tui.driver import LARGE, TMUX, app_for, library, play
from tui.app import Fiefdom
from tui.screens.record_pages import Listing
from tui.session.home import Home
from tui.session.personal_bests import new_bests
from tui.session.point_sources import hard_points
from tui.session.record_book import RecordBook, why_empty
from tui.session.records import record_in_words
from tui.session.setup import NewGame


def holding(*games):
    own = library()
    for match in games:
        own.add(match)
    return own


def screens(*keys, size=TMUX):
    """After each run of keys, or after a click on the words in a list."""

    async def story(driver):
        seen = []
        for step in keys:
            await (press(driver, step) if isinstance(step, str) else driver.click(*step))
            seen.append(words(driver))
        return seen

    with rules_of_thumb():
        return play(app_for(), story, size)


def beating(level):
    return structs.replace(scoring(90), seats=(Seat("You"), Seat("Odo", level)))


def with_friend(points, friend="[b]Bea[/]"):
    return structs.replace(scoring(points), seats=(Seat("P1"), Seat(friend)))


def test_the_pages_tell_honest_games_from_the_others():
    games = [scoring(30), scoring(50), scoring(70, hints=2), scoring(99, practice=True)]
    holding(*games, with_friend(60), with_friend(0), with_friend(61))
    rating, bests, friends, theirs = screens("8 down down down", "tab", "tab", "p", size=LARGE)
    assert "won 70 to" in rating and "unrated 2 hints" in rating and "won 99" not in rating
    assert "after 2 rated games" in rating
    assert "1 random bot none 2 2 50 40.0" in bests and "1 random bot 2 hints 1 1 70" in bests
    assert "Where the points come from" in bests
    assert "Against [b]Bea[/]: 3 games; ahead in 2, behind in 1." in friends
    assert "Against You: 3 games; ahead in 1, behind in 2." in theirs


def test_enter_opens_the_game_under_the_cursor_in_a_list_of_several_parts(monkeypatch):
    monkeypatch.setattr(Listing, "PART", 2)
    holding(*(scoring(points) for points in range(41, 46)))

    opened = []
    monkeypatch.setattr(Fiefdom, "open_analysis", lambda _, session: opened.append(session.match))
    screens("8 down down enter", "end up enter", "tab enter")
    assert [match.state.scores()[0] for match in opened] == [43, 42, 45]


def test_a_game_without_records_and_an_empty_page_say_what_is_missing():
    holding(scoring(30))
    other, bests, friends, back = screens("8 right enter", "tab end", ["Friends"], ["Burgundy"])
    assert "No rating in Orléans yet" in other
    assert "No Orléans game is on record" in bests
    assert "Games with other people" in friends and "Games with other people" in back


def test_the_lists_decode_no_state(monkeypatch):
    own = holding(scoring(30), with_friend(40))
    monkeypatch.setattr(codec, "_state", None)
    book = RecordBook(own)
    assert all([book.games(), book.records(), book.ratings(), book.rivalries()])


def test_points_are_the_means_by_source_beside_hards():
    games = [played(seed=1), played(seed=2)]
    book = RecordBook(holding(*games))
    sources = {source.name: source for source in book.comparison(book.records()[0]).sources}
    triplets = [game.state.scores_by_source()[0]["Triplets"] for game in games]
    hard = hard_points("burgundy", is_solo=False).means["Triplets"]
    assert sources["Triplets"][1:] == (sum(triplets) / 2, hard)


def test_a_game_that_cannot_be_read_is_left_out_of_the_points(home):
    own = holding(played(seed=1), played(seed=2))
    (home / "backup.db").unlink()
    run_sql(home / "games.db", "UPDATE latest SET data = x'00' WHERE game_id = 1")
    book = RecordBook(library())
    assert book.comparison(book.records()[0]).games == 1 < len(own.on_record())


def test_a_solo_record_gives_its_best_rank():
    match = played("troyes", players=1, level="easy")
    (record,) = RecordBook(holding(match)).records()
    assert match.state.verdict()
    assert f"Best game: {match.state.verdict()}" in record_in_words(record)


def test_practice_is_named_in_place_of_no_records():
    assert why_empty(library()).startswith("No records yet")
    own = holding(scoring(30, practice=True, guided=True), *[scoring(30, practice=True)] * 2)
    assert "you have played 1 guided game and 2 practice games" in why_empty(own)
    assert "only practice so far" in [entry.note for entry in Home(own).entries]


def test_only_an_honest_game_is_a_personal_best():
    games = scoring(30), scoring(80, hints=1), scoring(90, hints=1), scoring(31, "Ann")
    rows = holding(*games).on_record()
    assert [new_bests(rows, game_id, "Ann") for game_id in (2, 3, 4)] == [[], [], ["Ann"]]


def test_new_game_suggests_a_harder_level_after_wins(capsys):
    assert NewGame(library()).suggestion() == ""
    setup = NewGame(holding(*[beating("hard")] * 6))
    assert f"against hard, rated {bot_ratings('burgundy')['hard']}" in setup.suggestion()
    assert [kind.value for kind in setup.seat_kinds() if "even game" in kind.about] == ["hard"]
    assert setup.suggestion() in command(capsys, "--plain", "6\n3\n2\n")[1]
    setup.choose_game("troyes")
    assert setup.suggestion() == ""


def test_the_command_prints_sentences_or_json(capsys):
    assert json.loads(command(capsys, "records --json")[1]) == {"ratings": [], "records": []}
    value = RecordBook(holding(beating("easy"))).rating("burgundy").value
    assert json.loads(command(capsys, "records --json")[1]) == {
        "ratings": [{"player": "You", "game": "burgundy", "rating": value, "games": 1}],
        "records": [
            {"player": "You", "game": "burgundy", "opponents": ["easy"], "options": []}
            | {"honest": True, "played": 1, "won": 1, "best": 90}
        ],
    }
    assert f"Provisional rating in Burgundy: {value}, after 1" in command(capsys, "records")[1]


def test_plain_mode_has_all_of_it(capsys):
    holding(beating("easy"), with_friend(60, "Bea"))
    with rules_of_thumb():
        _, out, _ = command(capsys, "--plain", "9\n2\n3\n1\n4\n1\n5\n2\n1\n")
    assert "Against Bea: 1 game; ahead in 1, behind in 0." in out
    assert "Burgundy, over the last 1 rated game: from 1200 to " in out
    assert f", hard {hard_points('burgundy', False).means['Triplets']:.1f}." in out
    assert "Review of Burgundy" in out and "Bea's records:" in out
