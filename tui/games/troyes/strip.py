"""The seat strip: each district's dice, and what its owner holds."""

from core.engine.scoring import total
from core.games.troyes.pieces import GREY, ROY, Phase
from core.games.troyes.scoring import open_characters
from core.games.troyes.state import Troyes
from core.games.troyes.texts import die_name, short_name
from tui.games.troyes import looks
from tui.session.presenter import Scene
from tui.text.spans import Span, Text, clipped, dim, joined, padded, width_of

_NAME = 12
_DICE, _ROOMY_DICE = 28, 40
_STACK, _ROOMY_STACK = 35, 70
_CHARACTERS_NAMED = 3


def strip(scene: Scene[Troyes]) -> list[Text]:
    lines = [_line(scene, owner) for owner in looks.owners(scene)]
    return [_challenge(scene), *lines] if scene.game.roy else lines


def _challenge(scene: Scene[Troyes]) -> Text:
    """The solo game's characters from the top, and both scores with all final scoring."""
    game = scene.game
    names = [short_name(character) for character in open_characters(game)]
    if not scene.roomy and len(names) > _CHARACTERS_NAMED:
        names[_CHARACTERS_NAMED:] = ["…"]
    stack = dim(", ".join(names) or "all scored")
    line = [dim("Characters".ljust(_NAME)), padded(stack, _ROOMY_STACK if scene.roomy else _STACK)]
    if game.phase is Phase.SETUP or game.to_act is None:
        return line
    yours, his = game.scores()[0], total(game.score_parts(ROY))
    standing = Span(f"you {yours}, Roy {his}", "good" if yours > his else "warn")
    return [line, dim("If it ended now: "), standing]


def _line(scene: Scene[Troyes], owner: int) -> Text:
    game, room = scene.game, _ROOMY_DICE if scene.roomy else _DICE
    tag = dim(" 1st" * (owner == game.start_player))
    name = padded([clipped(looks.who(scene.names, owner), _NAME - 1 - width_of(tag)), tag], _NAME)
    if owner == GREY:
        black = [Span("Black dice ", "warn"), looks.black_dice(game)] if game.black else ""
        return [name, padded(_dice(game, owner, room), room), " ", black]
    if owner == ROY:
        room += 26 if scene.roomy else 20
        return [name, padded(_dice(game, owner, room), room), _points(scene, owner)]
    player = game.players[owner]
    return [
        name,
        padded(_dice(game, owner, room), room),
        padded(Span(f"{player.deniers}d", "", f"deniers:{owner}"), 4, ">"),
        padded(
            Span(f"{player.influence} inf" + "luence" * scene.roomy, "", f"influence:{owner}"),
            13 if scene.roomy else 7,
            ">",
        ),
        padded(
            Span(f"{player.spare} spare", "" if player.spare else "dim", f"spare:{owner}"), 9, ">"
        ),
        _points(scene, owner),
        joined(_remarks(scene, owner)),
    ]


def _dice(game: Troyes, owner: int, room: int) -> Text:
    """Where the chips do not fit, they lose their brackets."""
    dice = looks.district(game, owner)
    if not dice:
        return dim("no dice" * (game.phase is not Phase.SETUP and game.to_act is not None))
    if 4 * len(dice) <= room:
        return [looks.die_chip(die, mark) for die, mark in dice]
    bare = [Span(die_name(die), f"{die.colour} bold", mark) for die, mark in dice]
    return joined(bare, " " * (3 * len(dice) <= room))


def _points(scene: Scene[Troyes], owner: int) -> Text:
    shown = scene.game.holdings(owner).points if looks.shows_points(scene, owner) else "?"
    return Span(f"{shown:>4} VP ", "bold")


def _remarks(scene: Scene[Troyes], seat: int) -> list[Text]:
    game, player = scene.game, scene.game.players[seat]
    stores = [activity for activity in game.activities if activity.cubes[seat]]
    letters = 12 if scene.roomy else (12 - 7 * player.passed) // max(1, len(stores)) - 2
    cubes: list[Text] = [
        Span(
            f"{short_name(a.card)[: max(1, letters)]}{' ' * (letters > 5)}{a.cubes[seat]}",
            game.components.cards[a.card].colour,
            f"cubes:{a.card}:{seat}",
        )
        for a in stores
    ]
    passed = dim("passed" + f" +{player.pass_money}d" * (scene.roomy or not stores))
    return [passed, *cubes] if player.passed else cubes
