"""Orléans on Home."""

from tui.session.covers import Cover

_PIXELS = """
ssssssssssssssssssssssss
sssssssswwsswwssssSSSsss
sssSSssswksskwssSSSSSSss
ssSSSSsswwwwwwssssssssss
sssrrssswwyywwsssrrrssss
ssrrrrsswwyywwssrrrrrsss
sswkwwrrwwkkwwrrwkwkwsss
sswwwwwwwwkkwwwwwwwwwsss
WWWWWWWWWWWWWWWWWWWWWWWW
WWbbWWWbbbWWWbbbWWWbbWWW
bbbbbbbbbbbbbobbbbbbbbbb
bbbbbbbbbbbooooobbbbbbbb
"""

_SKETCH = r"""
    |^|  |^|
 /\ | |__| | /\
|[]||  ()  ||[]|
=n===n====n===n=
~ ~ ~ \__/ ~ ~ ~
"""

COVER = Cover(
    tagline="Build a bag of followers",
    minutes=60,
    weight="medium",
    colour="blue",
    pixels=_PIXELS,
    sketch=_SKETCH,
    lessons=6,
)
