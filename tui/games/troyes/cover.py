"""Troyes on Home."""

from tui.session.covers import Cover

_PIXELS = """
vvvvvvvvvvvvvvvvvvvvvvvv
vvvvvvvvvvvvvvvvvvvwvvvv
vvvvwvvvwwwwwwwvvvvvvvwv
vwvvvvvvwkwwwkwvvvvvvvvv
vvvvvvvvwwwwwwwvvvvvvvvv
vvvrrrrrwwwkwwwvyyyyyvvv
vvvrkrrrwwwwwwwvykykyvvv
vvvrrrrrwkwwwkwvyyyyyvvv
ooorrrkrwwwwwwwoykykyooo
ooorrrrrooooooooyyyyyooo
oooooooooooooooooooooooo
oooooooooooooooooooooooo
"""

_SKETCH = """
.-----.
|o   o| .-----.
|  o  | |o    |
|o   o| |    o|
'-----' '-----'
"""

COVER = Cover(
    tagline="Buy your rivals' dice",
    minutes=40,
    weight="heavy",
    colour="red",
    pixels=_PIXELS,
    sketch=_SKETCH,
    lessons=6,
)
