"""Troyes on Home."""

from tui.session.covers import Cover

_PIXELS = """
vvvvvvvvvvvvvvvvvvvvvvvv
vvvvvvvvvvvvvvvvvvvvwvvv
vvwvvvvvvvvvvvvvvvvvvvvv
vvvvvvvvwwwwwwwvvvvvvvvv
vvvvvvvvwkwwwkwvvvvvvvvv
rrrrrrrvwwwwwwwvyyyyyyyv
rkrrrrrvwwwkwwwvykyyykyv
rrrrrrrvwwwwwwwvyyyyyyyv
rrrkrrrvwkwwwkwvyyyyyyyv
rrrrrrrvwwwwwwwvyyyyyyyv
rrrrrkroooooooooykyyykyo
rrrrrrroooooooooyyyyyyyo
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
)
