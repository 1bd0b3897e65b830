"""The Goals and the Schedule in whole sentences, for plain mode, and the line of standings."""

from collections.abc import Iterator
from itertools import groupby

from core.engine.words import capitalised
from core.games.orleans.pieces import Phase
from core.games.orleans.solo.texts import event_effect
from core.games.orleans.solo.values import Scheduled
from core.games.orleans.state import Orleans
from core.games.orleans.texts import name
from core.games.orleans.units import COIN
from tui.games.orleans import pieces
from tui.games.orleans.solo import progress
from tui.session.scene import Scene
from tui.text.spans import Text, bold, dim


def stretches(game: Orleans) -> Iterator[tuple[int, int, Scheduled]]:
    """The events to come, each with the first and last of the rounds in a row that have it."""
    for entry, alike in groupby(progress.coming(game), lambda numbered: numbered[1]):
        rounds = [number for number, _ in alike]
        yield rounds[0], rounds[-1], entry


def span_of(first: int, last: int) -> str:
    return str(first) if first == last else f"{first} to {last}"


def standing(game: Orleans) -> str:
    return f"Your goal: {progress.aim(game)}. You have {progress.tally(game)}."


def standings(scene: Scene[Orleans]) -> list[Text]:
    game, player = scene.game, scene.game.players[0]
    reached = [scene.who(0), ": ", bold(progress.tally(game))]
    items: list[Text] = [[reached, ", ", scene.amount(0, COIN, player.coins)]]
    is_running = game.to_act is not None and game.phase is not Phase.CITIZENS
    if any(player.goods.values()):
        items.append(pieces.goods(player.goods))
    elif is_running and game.hourglass and game.hourglass[0] is not game.event:
        items.append(dim(f"next round: {name(game.hourglass[0])}"))
    return items


def goals(scene: Scene[Orleans]) -> list[str]:
    game = scene.game
    found = progress.objectives(game) or progress.town_citizens(game) + progress.placed_citizens(
        game
    )
    return [standing(game), *map(progress.sentence, found)]


def schedule(scene: Scene[Orleans]) -> list[str]:
    game, lines = scene.game, []
    for first, last, entry in stretches(game):
        owed = progress.stake(game, entry).text
        rounds = "Round" if first == last else "Rounds"
        effect = capitalised(event_effect(entry, game.components))
        now = f" As things stand, {owed}." if owed else ""
        lines.append(f"{rounds} {span_of(first, last)}: {name(entry.event)}. {effect}.{now}")
    return lines
