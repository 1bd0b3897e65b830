import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from core.engine.match import Seat
from core.version import VERSION
from saves.config.settings import Setup
from saves.library import Library
from tests.saves.playing import full_disk, read_only, start
from tui.cli import COMMANDS, main


@pytest.fixture
def fiefdom(capsys, monkeypatch):
    """Runs a command line. Gives its status, its output and its errors."""

    def run(line, *more, typed=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        try:
            status = main([*line.split(), *map(str, more)])
        except SystemExit as leaving:
            status = leaving.code
        return status, *capsys.readouterr()

    return run


def listed(fiefdom, player=""):
    return json.loads(fiefdom("list --json --player", player)[1])


def test_version(fiefdom):
    assert fiefdom("--version") == (0, f"fiefdom {VERSION}\n", "")


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help_and_is_in_the_manual(fiefdom, command):
    status, output, _ = fiefdom(command, "--help")
    assert status == 0 and output.startswith(f"usage: fiefdom {command}")
    assert f"  {command} " in fiefdom("--help")[1]
    manual = Path(__file__).parents[3] / "docs" / "command-line.md"
    assert f"`fiefdom {command}" in manual.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("dance", "unknown command 'dance': choose play, resume, list"),
        ("--loud", "unrecognized arguments: --loud (usage: fiefdom"),
        ("", "ssh -t"),
        ("play", "missing GAME (GAME: burgundy, orleans, troyes or village)"),
        ("play chess", "unknown game 'chess': choose burgundy, orleans, troyes or village"),
        ("play burgundy", "ssh -t"),
        ("play burgundy --plain --seats human,wizard", "unknown seat 'wizard': choose human, "),
        ("play burgundy --plain --seats", "each human, random"),
        ("play burgundy --plain --seats ,", "1 to 4 players, not 0"),
        ("play burgundy --plain --seats " + "easy," * 5, "1 to 4 players, not 5"),
        ("play orleans --plain --seats human,easy --with vierzon", "takes 1 player, not 2"),
        ("play orleans --plain --with vierzon,salesman", "one scenario is played at a time"),
        ("play village --plain --with moat", "unknown Village option 'moat': choose inn, port"),
        ("play burgundy --plain --seed x", "--seed: expected a whole number, not 'x'"),
        ("play burgundy --plain --seed " + "9" * 41, "at most 40 digits"),
        ("resume --plain", "no unfinished game"),
        ("resume 7 --plain", "no saved game has the id '7': there are none yet"),
        ("export", "missing ID"),
        ("export seven", "no saved game has the id 'seven'"),
        ("import /no/such/file", "cannot import /no/such/file: no such file"),
        ("import .", "is a directory"),
        ("import -", "cannot import standard input: it is empty"),
        ("components chess", "unknown game 'chess'"),
        ("--player ../x list", "cannot be a player's name"),
        ("list \x1b[2J", "unrecognized arguments: [2J"),
    ],
)
def test_a_mistake_gets_one_line_and_status_2_and_stores_nothing(fiefdom, home, line, words):
    status, output, errors = fiefdom(line)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert errors.startswith("fiefdom: ") and words in errors
    assert not home.exists()


def test_play_takes_names_in_any_case_and_saves_the_game(fiefdom):
    status, output, errors = fiefdom("--plain PLAY Búrgundy --seats Human,EASY --seed 7")
    assert (status, errors) == (0, "") and "> " in output
    match = Library.open().load(1).match
    assert (match.seed, [seat.kind for seat in match.seats]) == (7, ["human", "easy"])


def test_play_remembers_only_a_set_up_for_one_person(fiefdom):
    for seats in ("random,human", "human,human"):
        fiefdom("play burgundy --plain --seats", seats)
    fiefdom("play burgundy --plain")
    library = Library.open()
    assert library.settings.setups == {"burgundy": Setup(("random", "human"))}
    assert [seat.kind for seat in library.games()[0].seats] == ["random", "human"]


def test_resume_takes_the_latest_unfinished_game_or_the_one_named(fiefdom):
    library = Library.open()
    start(library, 2), start(library), start(library, 2).resign(0)
    assert "resume 2" in fiefdom("resume --plain")[1]
    assert "resume 1" in fiefdom("resume 1 --plain")[1]
    assert "Game over" in fiefdom("resume 3 --plain")[1]
    assert "choose 1, 2 or 3" in fiefdom("resume 4 --plain")[2]


def test_list(fiefdom):
    assert "No saved games" in fiefdom("list")[1] and listed(fiefdom) == []
    library = Library.open()
    first = start(library, seats=[Seat("李白"), Seat("[/red]")])
    second = start(library, 3)
    first.resign(0)
    assert listed(fiefdom) == [
        {"id": 1, "game": "burgundy", "moves": 0, "finished": True},
        {"id": 2, "game": "burgundy", "moves": second.match.move_count, "finished": False},
    ]
    heading, resigned, running = fiefdom("list")[1].splitlines()
    assert heading.endswith("Progress       Scores")
    assert "李白 resigned  李白 " in resigned and "[/red]" in resigned
    assert "round 1        Ann " in running


def test_an_exported_game_is_imported_as_a_new_one_also_by_a_guest(fiefdom, tmp_path):
    match = start(Library.open(), 9).match
    text = fiefdom("export 1")[1]
    (tmp_path / "game.json").write_text(text)
    assert "Imported as game 2" in fiefdom("import", tmp_path / "game.json")[1]
    assert "Imported as game 3" in fiefdom("--player Bea import -", typed=text)[1]
    assert Library.open().load(2).match == Library.open("Bea").load(3).match == match
    assert [row["id"] for row in listed(fiefdom, "bea")] == [3]
    assert fiefdom("export 2")[1] == text and fiefdom("--player Bea export 1")[0] == 2


def test_import_says_so_when_it_cannot_store(fiefdom):
    start(Library.open())
    text = fiefdom("export 1")[1]
    with full_disk():
        status, output, errors = fiefdom("import -", typed=text)
    assert (status, output, errors.count("\n")) == (2, "", 1) and "full" in errors
    assert len(listed(fiefdom)) == 1


def test_components_writes_the_file_and_later_checks_it(fiefdom):
    status, output, _ = fiefdom("components burgundy")
    file = Path(output.strip())
    assert status == 0 and "changed nothing" in fiefdom("components burgundy")[2]
    file.write_text("[silver]\nstart = 4\n")
    assert "silver.start = 4, in place of 1" in fiefdom("components burgundy")[2]
    file.write_text("[silver]\nstart = 99\n")
    for line in ("components burgundy", "play burgundy --plain"):
        status, _, errors = fiefdom(line)
        assert status == 2 and errors.startswith(f"fiefdom: {file}: silver.start: expected")
    assert file.read_text() == "[silver]\nstart = 99\n" and listed(fiefdom) == []


def test_a_notice_is_told_once_and_stays_out_of_the_json(fiefdom, home):
    home.mkdir()
    (home / "settings.toml").write_text("broken")
    status, output, errors = fiefdom("list --json")
    assert (status, output) == (0, "[]\n") and "the defaults serve" in errors
    assert "".join(fiefdom("play burgundy --plain")[1:]).count("the defaults serve") == 1


def test_a_game_that_could_never_be_saved_is_left_where_import_finds_it(
    fiefdom, home, tmp_path, monkeypatch
):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    home.mkdir()
    with read_only(home):
        status, output, errors = fiefdom("play burgundy --plain", typed="1\n" * 4)
    assert status == 0 and "Not saved: the folder is read-only" in output
    assert fiefdom("import", errors.partition("fiefdom import ")[2].strip())[0] == 0
    assert listed(fiefdom)[0]["moves"] > 0


def test_a_crash_leaves_a_report_and_no_traceback(fiefdom, home, monkeypatch):
    monkeypatch.setattr(Library, "games", lambda self: 1 / 0)
    status, _, errors = fiefdom("list")
    (report,) = home.glob("reports/*")
    assert (status, errors.count("\n")) == (1, 1) and str(report) in errors
    assert "ZeroDivisionError" in report.read_text()


def test_ctrl_c_ends_it_quietly(fiefdom, monkeypatch):
    def interrupt(self):
        raise KeyboardInterrupt

    monkeypatch.setattr(Library, "games", interrupt)
    assert fiefdom("list") == (130, "", "\n")


def test_a_reader_that_goes_away_ends_it_quietly():
    start(Library.open())
    command = [sys.executable, "-m", "tui.cli", "export", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as program:
        program.stdout.close()
        assert (program.stderr.read(), program.wait()) == (b"", 141)


def test_listing_loads_no_screen_game_or_bot():
    start(Library.open())
    script = "import sys, tui.cli; tui.cli.main(['list']); print(*sys.modules, file=sys.stderr)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
    heavy = ("textual", "numpy", "tomlkit", "core.games.", "core.bots", "tui.cli.commands.play")
    assert "saves.library" in loaded
    assert [name for name in loaded.split() if name.startswith(heavy)] == []
