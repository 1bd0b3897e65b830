"""The pages beside the City: events and cards in full, the players, and le Roy's rolls."""

from core.engine.words import listing
from core.games.troyes import scoring
from core.games.troyes.pieces import GREY, Character
from core.games.troyes.state import Troyes
from core.games.troyes.texts import card_text, name, roy_text, short_name, trouble_text
from tui.games.troyes import looks
from tui.games.troyes.roomy import card_terms
from tui.old.canvas import Canvas
from tui.session.presenter import Scene
from tui.text.spans import Span, Text, bold, dim, joined, padded

ROY_ROLLS = {2: "2, 12", 3: "3, 11", 4: "4, 10", 5: "5, 9", 6: "6", 7: "7", 8: "8"}
ROY_HABITS = (
    "He pays with his best dice, and plays until he has none: buying them shortens his round. "
    "His best die always beats a black die. He never scores Thibaut or Hugues."
)
_COUNTS = {
    Character.CHRETIEN: "citizens",
    Character.URBAIN: "cathedral",
    Character.THIBAUT: "deniers",
    Character.HUGUES: "influence",
    Character.FLORENTIN: "tradesmen",
    Character.HENRY: "events won",
}
_ON_THE_BOARD = ("Tradesmen", "Events begun")


def draw_events(canvas: Canvas, scene: Scene[Troyes]) -> None:
    """Two lines for each, or one if the queue is long."""
    game, of = scene.game, scene.game.components
    y = 0
    if game.black:
        canvas.write(0, 0, " Black dice ", "title")
        canvas.write(1, 1, [joined(looks.black_dice(game)), dim("  red dice count double")])
        y = 2
    if y + len(game.queue) >= canvas.height:
        y = 0
    canvas.hline(0, y, title="Events")
    for x, head in ((24, "dice"), (30, "VP"), (36, "banners")):
        canvas.write(x, y, f" {head} ", "dim")
    pitch = max(1, min(3, (canvas.height - y - 1) // len(game.queue)))
    for place, threat in enumerate(game.queue):
        trouble, row = threat.trouble, y + 1 + place * pitch
        values, key = of.events[trouble], f"events.{trouble}"
        title = looks.trouble_name(game, place)
        if pitch > 1:
            canvas.write(1, row, title._replace(text=name(trouble)))
            canvas.write(1, row + 1, trouble_text(of, trouble), "dim")
        else:
            canvas.write(1, row, [padded(title, 13), dim(looks.trouble_in_brief(of, trouble))])
        fight = [looks.divisor(values.colour, values.divisor), looks.doubt(of, f"{key}.divisor")]
        canvas.write(25, row, fight)
        canvas.write(31, row, [f"{values.vp[0]}/{values.vp[1]}", looks.doubt(of, f"{key}.vp")])
        canvas.write(37, row, [looks.banners(scene, place), looks.doubt(of, f"{key}.banners")])


def draw_cards(canvas: Canvas, scene: Scene[Troyes]) -> None:
    game, of = scene.game, scene.game.components
    canvas.hline(0, 0, title="Activity cards")
    if not game.activities:
        canvas.paragraph(1, 2, "Three cards come with each of the first three rounds.", "dim")
    pitch = 3 if canvas.height > 3 * len(game.activities) else 2
    for number, activity in enumerate(game.activities):
        card, y = activity.card, 1 + number * pitch
        canvas.write(1, y, Span(name(card), f"{of.cards[card].colour} bold", f"card:{card}"))
        kind = "Per cube: " if card in of.boosts else ""
        canvas.write(17, y, card_terms(scene, activity))
        canvas.write(
            50, y, [looks.tradesmen(of, activity), looks.doubt(of, f"cards.{card}.spaces")]
        )
        canvas.write(17, y + 1, kind + card_text(of, card, bool(game.roy)), "dim")


def known_characters(scene: Scene[Troyes]) -> list[Character]:
    """Those that the viewer knows will score."""
    game = scene.game
    held = [character for player in game.players for character in player.characters if character]
    return scoring.open_characters(game) or held


def draw_players(canvas: Canvas, scene: Scene[Troyes]) -> None:
    game, known = scene.game, known_characters(scene)
    owners = [owner for owner in looks.owners(scene) if owner != GREY]
    left = 40 if scene.roomy else 32
    width = min(10, (canvas.width - left) // len(owners))

    def table_row(y: int, label: Text, cells: list[Text]) -> None:
        canvas.write(0, y, [padded(label, left), [padded(cell, width, ">") for cell in cells]])

    rewards = "/".join(map(str, game.components.rewards.characters))
    canvas.hline(0, 0, title="Characters")
    canvas.write(left - 10, 0, f" {rewards} VP ", "dim")
    for column, owner in enumerate(owners, 1):
        head = looks.who(scene.names, owner) if width > 8 else [looks.sign(owner)]
        canvas.write(left + (column - 1) * width, 0, [padded(head, width, ">"), " "])
    for y, character in enumerate(Character, 1):
        title = Span(
            (name if scene.roomy else short_name)(character), "" if character in known else "dim"
        )
        steps = "/".join(map(str, scoring.steps(game, character)))
        label = [
            Span("✓" if character in known else " ", "good"),
            padded(title, left - 21),
            dim(f"{_COUNTS[character]:<11}{steps}"),
        ]
        table_row(y, label, [_tally(game, character, owner) for owner in owners])
    canvas.hline(0, 7, title="If the game ended now" if game.to_act is not None else "Score")
    sheets = [_score_sheet(scene, owner) for owner in owners]
    for y, source in enumerate(sheets[0], 8):
        table_row(y, f" {source}", [sheet[source] for sheet in sheets])
    won = [
        [looks.sign(owner), " ", listing(map(short_name, game.holdings(owner).won))]
        for owner in owners
        if game.holdings(owner).won
    ]
    y = 8 + len(sheets[0])
    if canvas.height > y + max(1, len(won)):
        canvas.hline(0, y, title="Events won")
        canvas.write_lines(1, y + 1, won or [dim("none yet")])
    else:
        canvas.paragraph(1, y, [dim("Won: "), joined(won) or dim("none yet")])


def _score_sheet(scene: Scene[Troyes], owner: int) -> dict[str, Text]:
    game, shown = scene.game, looks.shows_points(scene, owner)
    parts = {part.source: part.points for part in game.score_parts(owner)}
    characters = [scoring.character_points(game, c, owner) for c in scoring.open_characters(game)]
    is_open = game.roy or game.to_act is None
    return {
        "VP so far": str(game.holdings(owner).points) if shown else "?",
        **{source: str(parts[source] or "·") for source in _ON_THE_BOARD},
        **({"Characters": str(sum(characters) or "·")} if is_open else {}),
        "Cathedral gaps": str(-scoring.gap_penalty(game, owner) or "·"),
        "Total, at least 0" if is_open else "Total, without characters": bold(
            str(sum(parts.values())) if shown else "?"
        ),
    }


def _tally(game: Troyes, character: Character, owner: int) -> Text:
    scores = scoring.character_points(game, character, owner)
    return Span(str(scoring.tally(game, character, owner)), "good bold" if scores else "dim")


def draw_roy(canvas: Canvas, scene: Scene[Troyes]) -> None:
    canvas.hline(0, 0, title="On each turn le Roy rolls two dice, and")
    y = 1
    for roll, rolls in ROY_ROLLS.items():
        canvas.write(1, y, rolls, "accent")
        y = canvas.paragraph(7, y, roy_text(scene.game.components, roll)) + scene.roomy
    y = canvas.paragraph(1, y + 1, ROY_HABITS, "dim")
    stack = ", ".join(map(short_name, scoring.open_characters(scene.game))) or "all scored"
    canvas.paragraph(1, y + 1, [dim("Characters, from the top: "), stack])
