"""Burgundy on Home."""

from tui.session.covers import Cover

_PIXELS = """
nnnnnnnnnnnnnnnnnnnnnnnn
nnnyynnnnnnrnnnnnnnnnnnn
nnnyynnnnnrrrnnnnnnnnnnn
nnnnnnnrnnwwwnnrnnnnnnnn
nnnnnnrrrnwkwnrrrnnnnnnn
nnnnnnwwwwwwwwwwwnnnnnnn
nnnnnnwkwwwkwwwkwnnnnnnn
nnnnggWWWWkkkWWWWggnnnnn
nnggggggggoooggggggggnnn
gggvgvgvggoooggvgvgvgggg
GGvGvGvGGoooooGGvGvGvGGG
GvGvGvGGGoooooGGGvGvGvGG
"""

_SKETCH = r"""
      /\
  /\ |[]| /\
 |[]||  ||[]|
 |___|/\|___|
,;,;,/  \,;,;,
"""

COVER = Cover(
    tagline="Build an estate of cards",
    minutes=15,
    weight="light",
    colour="orange",
    pixels=_PIXELS,
    sketch=_SKETCH,
    suits_newcomers=True,
    lessons=5,
)
