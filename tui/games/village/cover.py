"""Village on Home."""

from tui.session.covers import Cover

_PIXELS = """
SSSSSSSSSSSSSSSSSSSSSSSS
SSSSSSSSSSSSSSSSrSSSSSSS
SSwwwSSSSSSSSSSrrrSSSSSS
SwwwwwSSSSSSSSSwkwSSSGSS
SSSSSSSSrrSSSSSwwwSSGGGS
SSSrrSSrrrrSSrrwwwSSGGGS
SSrrrrSwkwwSrrrwkwSSSoSS
ggwkwwgwwkwgwwwwkwgggogg
ggwwkwggggggggoogggggggg
gggggggggoooooogyyyyyyyy
yyyyyggooooggggyyyyyyyyy
yyyyygooogggggyyyyyyyyyy
"""

_SKETCH = r'''
         /\
 __   __ ||  ()
/__\ /__\|| (__)
|[]| |[] []| ||
""""""/ /"""""""
'''

COVER = Cover(
    tagline="Spend your family's time",
    minutes=45,
    weight="medium",
    colour="green",
    pixels=_PIXELS,
    sketch=_SKETCH,
    lessons=6,
)
