"""The game on one page, and how its pieces are drawn."""

from core.engine.words import listing
from core.games.village.pieces import COLOURS, FARM, PLAGUE, Member
from core.games.village.state import Village
from tui.games.village.guide import SOLO
from tui.games.village.pieces import cube_chip, figure
from tui.text.glyphs import PREVIEWED, STATIONS
from tui.text.spans import Span, Text, dim, good, seat_sign, warning


def overview(game: Village) -> list[tuple[str, str]]:
    of = game.components
    book = listing(map(str, of.points.chronicle[2:]), "or")
    away = "the sea" if "port" in game.options else "castles"
    parts = [
        ("Goal", f"Win the most VP: from customers, the chronicle, council, church and {away}."),
        (
            "Turn",
            "Take a cube from an action space, and use its action. Cubes pay for things, and a "
            f"coin stands in for any cube. A plague cube costs {of.lifetime.plague} time.",
        ),
        (
            "Time",
            f"After every {of.lifetime.spaces} time, one of your oldest members dies. Where it "
            "stood decides its part of the chronicle; if that is full, it gets a grave. Your 3, 4 "
            f"or more in the chronicle score {book} VP, so the right deaths pay.",
        ),
        (
            "Round",
            "When the cubes are gone, mass is held: members leave the black bag and climb in the "
            f"church, and the majority scores {of.church.majority} VP.",
        ),
        (
            "End",
            "When the chronicle or the graves are full, the others have one more action, and a "
            "last mass follows. The VP shown are what you would score now.",
        ),
    ]
    added = {
        "inn": "beer buys villager cards",
        "port": "ships trade with islands",
        "marriage": "couples earn bread, tools and children",
        "goals": "two secret goals score when met",
    }
    if extras := [text for option, text in added.items() if option in game.options]:
        parts.append(("Extras", f"{'; '.join(extras).capitalize()}."))
    return [*parts, ("Solo", SOLO)] if game.conny else parts


def symbols(game: Village) -> list[tuple[Text, str]]:
    found: list[tuple[Text, str]] = [
        (cube_chip(COLOURS[0], 2), "cubes, which pay for things; there are four colours"),
        (cube_chip(PLAGUE), "a cube that costs time, and is not kept"),
        (figure(0, Member(2, FARM)), "a member of a family; the digit is its generation"),
        (
            [
                dim("·─"),
                seat_sign(0),
                dim("─·─"),
                Span(PREVIEWED, "accent"),
                dim("─"),
                warning("†"),
            ],
            f"time: passing † is a death, and {PREVIEWED} is where the cursor row leads",
        ),
        ([seat_sign(0), dim(" · ·")], "in the chronicle or the graves: one dead, two free spaces"),
        (good("✓"), "a customer at a stall whose wishes you have in stock"),
    ]
    if "port" in game.options:
        return [*found, (seat_sign(0), "on the sea map, a ship")]
    return [*found, (Span(STATIONS[0], "seat0"), "a castle that the family has visited")]
