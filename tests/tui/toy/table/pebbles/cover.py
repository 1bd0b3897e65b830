from tui.session.covers import Cover

COVER = Cover(
    tagline="Take the last one",
    minutes=1,
    weight="light",
    colour="grey",
    pixels="\n".join(["S" * 24] * 8 + ["SSWW" * 6] * 2 + ["o" * 24] * 2),
    sketch="  o\n o o\no o o",
)
