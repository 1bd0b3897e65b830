"""The names by which events and menu rows point at things on the board."""

from typing import NewType

Mark = NewType("Mark", str)
"""Each game makes its own in its `marks.py`. They are saved with the log, and never taken apart."""

NO_MARK = Mark("")
