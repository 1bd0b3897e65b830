"""Where things are kept. `FIEFDOM_HOME` puts data and settings in one folder."""

import os
from pathlib import Path

import platformdirs

_APP = "fiefdom"


def data_dir() -> Path:
    return _home() or platformdirs.user_data_path(_APP, appauthor=False)


def config_dir() -> Path:
    return _home() or platformdirs.user_config_path(_APP, appauthor=False)


def settings_file(owner: str) -> Path:
    folder = config_dir() / "players" / owner if owner else config_dir()
    return folder / "settings.toml"


def _home() -> Path | None:
    home = os.environ.get("FIEFDOM_HOME")
    return Path(home).expanduser().absolute() if home else None
