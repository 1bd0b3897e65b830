"""My box in plain mode: each card is read out, with a numbered row for each of its values."""

from collections.abc import Callable
from functools import partial

from core.engine.words import SetupError
from saves.errors import SaveError
from saves.library import Library
from tui.plain.console import Console
from tui.plain.menus import choose, numbered
from tui.session.dials import Dial
from tui.session.my_box import ABOUT, TITLE, MyBox, games_to_check, progress_of
from tui.text.spans import plain


def check_a_box(console: Console, library: Library) -> None:
    console.say(f"{ABOUT}.")
    games = [(f"{info.title}, {progress_of(library, info)}", info) for info in games_to_check()]
    try:
        box = MyBox(library, choose(console, f"{TITLE}: which game", numbered(games)))
    except SetupError as error:
        console.say(str(error))
        return
    while action := _next_action(console, box):
        try:
            action()
            box.keep_changes()
        except (SaveError, SetupError) as error:
            box.drop_changes()
            console.say(str(error))


def _next_action(console: Console, box: MyBox) -> Callable[[], None] | None:
    face, (heading, name) = box.face, box.name(box.piece)
    state = "confirmed" if box.is_confirmed(box.piece) else "not confirmed yet"
    console.say(f"{box.info.title}: {box.progress}.")
    parts = [face.title, face.corner, *map(plain, face.body)]
    console.say("; ".join(part.strip(" .:·") for part in parts if part.strip(" ·")) + ".")
    rows: list[tuple[str, Callable[[], None] | None]] = [
        ("It matches my box", box.confirm),
        ("Skip it", partial(box.go_to, box.place + 1)),
        ("The one before", partial(box.go_to, box.place - 1)),
        ("Give it Fiefdom's own values again", box.take_back),
        ("Done", None),
    ]
    for dial in box.dials:
        words = f"{dial.label.strip()}: {box.word(dial, dial.value)}"
        rows.append((words, partial(_correct, console, box, dial)))
    return choose(console, f"{heading}, {name}, {state}", numbered(rows))


def _correct(console: Console, box: MyBox, dial: Dial) -> None:
    if dial.is_number and box.word(dial, dial.value) == str(dial.value):
        console.say("Type the number in your box, or nothing to keep it.")
        if answer := console.ask():
            box.set(dial, next((n for n in dial.choices if str(n) == answer), None))
    else:
        rows = numbered((box.word(dial, choice), choice) for choice in box.valid_choices(dial))
        box.set(dial, choose(console, dial.label.strip(), rows))
