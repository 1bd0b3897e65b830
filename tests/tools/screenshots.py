"""Make screenshots/ and its animated tour from the real app:  python -m tests.tools.screenshots

With a folder, it draws every snapshot's screen there as a PNG to look at, or those whose names
hold one of the words:  python -m tests.tools.screenshots FOLDER [WORD ...]
"""

import io
import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import resvg_py
from PIL import Image

from saves.daily import days
from tests.clock import Clock
from tests.tui.driver import play

TESTS = Path(__file__).parents[1]
FONT = "DejaVu Sans Mono"
RECORDING = {
    "home": "down right right",
    "burgundy-solo": "1 down down down up enter",
    "troyes-cards": "1 down enter down",
    "orleans-planning": "down down enter down",
    "village-turn": "down down enter down",
}
"""The shots that the animated tour goes through, and the keys that it presses in each."""
RECORDING_SIZE, FRAME_MILLISECONDS = (120, 36), 1100


def all_shots(words=()):
    for file in sorted(TESTS.glob("tui/**/test_snapshots*.py")):
        module = ".".join(file.relative_to(TESTS.parent).with_suffix("").parts)
        prefix = "" if file.parent.name == "tui" else f"{file.parent.name}-"
        for name, shot in import_module(module).SHOTS.items():
            if not words or any(word in prefix + name for word in words):
                yield prefix + name, shot


def png(svg):
    return bytes(resvg_py.svg_to_bytes(svg_string=svg.replace("Fira Code", FONT)))


def fresh_home():
    home = tempfile.TemporaryDirectory()
    os.environ["FIEFDOM_HOME"] = home.name
    days.clock = Clock()
    return home


def frames_of(shot, keys):
    """The shot's position in the recording's window, then the screen after each key."""

    async def story(driver):
        await shot._replace(keys="").arrange(driver)
        frames = [driver.app.export_screenshot(title="fiefdom")]
        for key in keys.split():
            await driver.press(key)
            await driver.bots()
            frames.append(driver.app.export_screenshot(title="fiefdom"))
        return frames

    with fresh_home():
        return play(shot.app(), story, RECORDING_SIZE)


def record(path):
    shots = dict(all_shots())
    frames = [svg for name, keys in RECORDING.items() for svg in frames_of(shots[name], keys)]
    first, *others = (Image.open(io.BytesIO(png(svg))).convert("RGB") for svg in frames)
    first.save(path, save_all=True, append_images=others, duration=FRAME_MILLISECONDS, loop=0)
    print(path)


def main(folder=None, *words):
    target = Path(folder or TESTS.parent / "screenshots")
    target.mkdir(parents=True, exist_ok=True)
    os.environ.pop("NO_COLOR", None)
    for name, shot in all_shots(words):
        if folder or shot.published:
            with fresh_home():
                (target / f"{name}.png").write_bytes(png(shot.svg()))
            print(target / f"{name}.png")
    if not folder:
        record(target / "tour.gif")


if __name__ == "__main__":
    main(*sys.argv[1:])
