import pytest

from saves.config.settings import Settings, Setup
from saves.library import Library
from tests.saves.playing import however_saved

SETUPS = {"village": Setup(("human",), ("inn",))}
CHANGED = Settings('Zoë "Z" \\', "light", True, "step", SETUPS, mouse=False)


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.toml"


def test_settings_are_kept(library):
    assert library.settings == Settings()
    library.save_settings(CHANGED)
    assert Library.open().settings == CHANGED
    library.save_settings(Settings())
    assert Library.open().settings == Settings()


def test_a_guest_has_settings_of_their_own_and_goes_by_their_name(library):
    library.save_settings(CHANGED)
    guest = Library.open("Bea")
    assert guest.settings == Settings(name="Bea")
    guest.save_settings(Settings(name="Bea", theme="dark"))
    assert (Library.open("bea").settings.theme, Library.open().settings) == ("dark", CHANGED)


@however_saved
def test_the_file_reads_the_same_however_it_was_saved(file, encode):
    text = 'Name = "Zoë"\nTHEME = "Color-Blind"\n[Setups."Orléans"]\nSeats = ["Human", "EASY"]\n'
    file.write_bytes(encode(text))
    setups = {"orleans": Setup(("human", "easy"))}
    assert Library.open().settings == Settings("Zoë", "colour-blind", setups=setups)


def test_saving_keeps_comments_and_what_another_terminal_changed(file):
    file.write_text('# mine\nTheme = "dark"\n[setups.troyes]\nseats = ["human"]\n')
    here, there = Library.open(), Library.open()
    setups = here.settings.setups
    there.save_settings(Settings(theme="dark", pace="step", setups=setups))
    here.save_settings(Settings(theme="light", setups=setups))
    assert Library.open().settings == Settings(theme="light", pace="step", setups=setups)
    assert "# mine" in file.read_text()


@pytest.mark.parametrize(
    "text",
    [
        'setups = { troyes = { seats = ["human"] } }\n',
        'setups.troyes.seats = ["human"]\n',
        '[setups]\ntroyes = { seats = ["human"] }\n',
    ],
)
def test_a_set_up_can_be_added_however_the_others_are_written(file, text):
    file.write_text(text)
    library = Library.open()
    settings = Settings(pace="step", setups=library.settings.setups | CHANGED.setups)
    library.save_settings(settings)
    assert Library.open().settings == settings


def test_a_name_in_the_file_is_cleaned(file):
    file.write_text('name = "\\u001b[2JAnn\\n"')
    assert Library.open().settings.name == "[2JAnn"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("theme = ", "not valid TOML"),
        ('theme = "pink"', "unknown theme 'pink': choose auto, dark, light or colour-blind"),
        ('thme = "dark"', "unknown setting 'thme'"),
        ('ascii = "maybe"', "ascii: expected true or false"),
        ('pace = "step"\nPace = "brisk"', "pace: it is given twice"),
        ('[setups.burgundy]\nseats = ["wizard"]', "setups.burgundy: unknown seat 'wizard'"),
        ('[setups.orleans]\nseats = ["human", "easy"]\noptions = ["vierzon"]', "a solo scenario"),
        ("name = " + "[" * 1900, "nested too deeply"),
        ("\nname = 'a" + "\u0301\u0316" * 50_000 + "'", "line 2 is longer than 2,000 characters"),
        ("[setups.troyes]\nseats = [1]", "setups.troyes.seats[0]: expected text"),
        ("[setups.troyes]\nseets = []", "setups.troyes: there is no such key as `seets`"),
        ("#" * 300_000, "larger than 256 KB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_file_is_reported_and_kept_and_the_defaults_serve(file, text, reason):
    file.write_text(text)
    library = Library.open()
    assert library.settings == Settings()
    assert str(file) in library.notices[0] and reason in library.notices[0]
    library.save_settings(CHANGED)
    assert (library.settings, file.read_text()) == (CHANGED, text)
    assert "not saved until you mend" in library.notices[1]


@however_saved
def test_so_does_a_file_of_one_short_line(file, encode):
    file.write_bytes(encode('name = "Åsa"\n'))
    assert Library.open().settings.name == "Åsa"
