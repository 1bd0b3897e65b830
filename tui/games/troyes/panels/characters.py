"""The characters: what each rewards, and which are known to score."""

from core.engine.marks import Mark
from core.engine.words import listing
from core.games.troyes import marks, scoring
from core.games.troyes.pieces import ROY, Character
from core.games.troyes.state import Troyes
from core.games.troyes.texts import name
from tui.games.troyes.about import about_character
from tui.games.troyes.pieces import COUNTED, known_characters, scorers, who
from tui.session.scene import Scene
from tui.text.layout import table
from tui.text.spans import Span, Text, dim, joined, wrapped
from tui.widgets.panel import Form, Panel, Room

_WIDE = 70


class Characters(Panel[Troyes]):
    NAME = "Characters"
    FORMS = (Form.LEAST,)

    def footnote(self, scene: Scene[Troyes], room: Room) -> Text:
        if room.width < _WIDE:
            return "they score for everyone"
        if scene.game.roy:
            return "each scores for you both: on le Roy's 8, or at the end"
        return "at the end, each player's secret card scores for everyone"

    def draw(self, scene: Scene[Troyes], room: Room) -> list[Text]:
        game, known = scene.game, known_characters(scene.game)
        shown = [*known, *(character for character in Character if character not in known)]
        if room.form is Form.LEAST:
            shown = shown[: 1 if game.roy else len(known) or 1]
        rewards = listing(map(str, game.components.rewards.characters), "or")
        if room.width < _WIDE:
            paragraphs = [
                f"Each gives {rewards} VP for:",
                *(_paragraph(scene, character) for character in shown),
            ]
            return [line for text in paragraphs for line in wrapped(text, room.width, indent=2)]
        owners = [scene.focus, ROY] if game.roy else [scene.focus]
        rows: list[list[Text]] = [
            ["", "", dim(f"{rewards} VP for"), *(who(scene.names, o) for o in owners)]
        ]
        rows += [
            [
                _name(game, character),
                _standing(scene, character),
                _wants(game, character),
                *(_held(game, character, owner) for owner in owners),
            ]
            for character in shown
        ]
        return table(rows, room.width)

    def explain(self, scene: Scene[Troyes]) -> dict[Mark, Text]:
        game = scene.game
        things: dict[Mark, Text] = {}
        for character in Character:
            counts = (
                [who(scene.names, owner), f" {scoring.tally(game, character, owner)}"]
                for owner in scorers(scene)
            )
            about = [about_character(game, character), " So far: ", joined(counts, ", "), "."]
            things[marks.character(character)] = about
        return things


def _name(game: Troyes, character: Character) -> Span:
    style = "bold" if character in known_characters(game) else "dim"
    return Span(name(character), style, marks.character(character))


def _standing(scene: Scene[Troyes], character: Character) -> Span:
    game, known = scene.game, known_characters(scene.game)
    if character not in known:
        return dim("scored" if game.roy else "unknown" if game.to_act is not None else "not dealt")
    if game.to_act is None:
        return Span("scored", "accent")
    if game.roy:
        return Span("next", "accent") if character is known[0] else dim("later")
    return Span("your secret", "accent")


def _wants(game: Troyes, character: Character) -> str:
    return f"{listing(map(str, scoring.steps(game, character)), 'or')} {COUNTED[character]}"


def _held(game: Troyes, character: Character, owner: int) -> Text:
    held = scoring.tally(game, character, owner)
    if game.roy and character not in known_characters(game):
        return dim(str(held))
    return f"{held} ({scoring.character_points(game, character, owner)} VP)"


def _paragraph(scene: Scene[Troyes], character: Character) -> Text:
    game = scene.game
    held = dim(f"; you have {scoring.tally(game, character, scene.focus)}")
    standing = _standing(scene, character)
    return [_name(game, character), " (", standing, "): ", _wants(game, character), held]
