"""Everyone's score, and how it adds up."""

from core.engine.amounts import VP
from core.engine.marks import Mark
from core.engine.words import count, listing
from core.games.orleans import marks, scoring
from core.games.orleans.state import Orleans
from core.games.orleans.texts import coins
from core.games.orleans.units import CITIZEN, COIN, STATION
from tui.games.orleans import guide, pieces
from tui.session.scene import Scene
from tui.text.layout import filled, table
from tui.text.spans import Span, Text, dim, marked
from tui.widgets.panel import Panel, Room

_HEADS = ("", "VP", "Coins", "Goods", "Stations", "Citizens", "Status")
_PREVIEWED = 7
"""Room for "98→103", so that the columns stay put under a preview."""


class Players(Panel[Orleans]):
    NAME = "Players"
    PREVIEWS = True

    def is_in_play(self, scene: Scene[Orleans]) -> bool:
        return not scene.game.solo

    def note(self, scene: Scene[Orleans]) -> str:
        return guide.with_goal(scene.game)

    def footnote(self, scene: Scene[Orleans], room: Room) -> Text:
        return "most VP wins: coins + goods + status times (stations + citizens)"

    def draw(self, scene: Scene[Orleans], room: Room) -> list[Text]:
        game, scores = scene.game, scene.game.scores()
        rows: list[list[Text]] = [list(map(dim, _HEADS))]
        for seat in scene.order:
            player = game.players[seat]
            worth = scoring.goods_points(game, player)
            rows.append(
                [
                    marked(scene.who(seat), marks.player(seat)),
                    filled(scene.number(seat, VP, scores[seat]), _PREVIEWED),
                    filled(scene.number(seat, COIN, player.coins, marks.coins(seat)), _PREVIEWED),
                    Span(f"{worth} VP", "", marks.goods(seat)),
                    scene.number(seat, STATION, len(player.stations), marks.stations(seat)),
                    scene.number(seat, CITIZEN, player.citizens, marks.citizens(seat)),
                    Span(str(game.status(seat)), "bold", marks.status(seat)),
                ]
            )
        return table(rows, room.width)

    def explain(self, scene: Scene[Orleans]) -> dict[Mark, Text]:
        game = scene.game
        things: dict[Mark, Text] = {}
        for seat, player in enumerate(game.players):
            who, each = scene.who(seat), f"Each scores {game.status(seat)} VP."
            parts = (f"{p.points} for {p.source.lower()}" for p in game.score_parts(seat))
            things |= {
                marks.player(seat): [who, f", VP so far: {listing(parts)}."],
                marks.coins(seat): [who, f": {coins(player.coins)}, each worth 1 VP."],
                marks.goods(seat): [who, ", goods: ", pieces.goods(player.goods), "."],
                marks.stations(seat): [
                    who,
                    f": {count(len(player.stations), 'station')} built, {player.unbuilt} "
                    f"unbuilt. {each} The sole leader in stations wins a citizen at the end.",
                ],
                marks.citizens(seat): [
                    who,
                    f": {count(player.citizens, 'citizen')}. {each} They go to the first player "
                    "at certain spaces of the tracks, and to whoever completes a deed.",
                ],
                marks.status(seat): [
                    who,
                    f": status {game.status(seat)}, from {player.development} development. It is "
                    "the VP of each station and citizen, and the coins from Income.",
                ],
            }
        return things
