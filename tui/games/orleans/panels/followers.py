"""One player's market and bag, and what the round's event means for them."""

from core.engine.log import YOU
from core.engine.marks import Mark
from core.games.orleans import drawing, marks, scoring
from core.games.orleans.pieces import OWN, ROLE_OF, TOWER, Follower
from core.games.orleans.state import Orleans
from core.games.orleans.texts import name
from tui.games.orleans import guide, pieces
from tui.games.orleans.about import about_place, drawn_at_bathhouse, with_starting
from tui.games.orleans.forecast import current_rule, forecast
from tui.session.scene import Scene
from tui.text.layout import labelled
from tui.text.spans import Span, Text, dim, joined, marked, width_of
from tui.widgets.panel import Form, Panel, Room

_LABELS = 8
_WAITING = dim(" waiting to be placed")


class Followers(Panel[Orleans]):
    NAME = "Followers"
    FORMS = (Form.LEAST, Form.PICTURES)

    def footnote(self, scene: Scene[Orleans], room: Room) -> Text:
        if scene.names[scene.focus] != YOU:
            return [scene.who(scene.focus), dim(" has these")]
        limit = drawing.draw_limit(scene.game, scene.game.players[scene.focus])
        return f"each round, draw {limit} from bag to market; used ones return to the bag"

    def draw(self, scene: Scene[Orleans], room: Room) -> list[Text]:
        game, seat = scene.game, scene.focus
        player, drawn = game.players[seat], drawn_at_bathhouse(game, seat)

        def chips(followers: tuple[Follower, ...], mark: Mark | None = None) -> Text:
            groups = pieces.by_role(followers).items()
            return joined(
                pieces.follower_chip(role, number, mark or marks.follower(seat, role))
                for role, number in groups
            ) or marked(dim("nobody is waiting to be placed"), mark or marks.market(seat))

        parts: list[tuple[str, Text]] = [("Drawn", chips(drawn))] if drawn else []
        market = chips(player.market, marks.market(seat) if drawn else None)
        if player.market and _LABELS + width_of([market, _WAITING]) <= room.width:
            market = [market, _WAITING]
        parts.append(("Market", market))
        if player.in_tower:
            parts.append(("Tower", chips(player.in_tower, marks.place(seat, TOWER))))
        if scene.shows("Events"):
            parts.append(("Event", marked(forecast(game, seat), marks.event(game.event))))
        if room.form is not Form.LEAST:
            bag = pieces.counted(pieces.by_role(player.bag)) or dim("empty")
            parts.append(("Bag", marked(bag, marks.bag(seat))))
        if room.has_pictures and not game.solo:
            worth = scoring.goods_points(game, player)
            goods = [pieces.goods(player.goods), dim(f", worth {worth} VP" if worth else "")]
            parts.append(("Goods", marked(goods, marks.goods(seat))))
        return [
            line
            for label, text in parts
            for line in labelled(Span(label, "dim"), text, _LABELS, room.width)
        ]

    def explain(self, scene: Scene[Orleans]) -> dict[Mark, Text]:
        game, seat = scene.game, scene.focus
        player, components = game.players[seat], game.components
        at_hand = (*player.market, *drawn_at_bathhouse(game, seat))
        things: dict[Mark, Text] = {
            marks.market(seat): f"The market has room for {components.supply.market} followers. "
            "From there they go to the places when you plan.",
            marks.bag(seat): f"In the bag: {with_starting(player.bag)}.",
            marks.goods(seat): guide.goods_rule(components),
            marks.event(game.event): f"{name(game.event)}. {current_rule(game)}",
            marks.place(seat, TOWER): about_place(game, TOWER),
        }
        for role, number in pieces.by_role(at_hand).items():
            has_own = any(ROLE_OF[follower] is role for follower in at_hand if follower in OWN)
            which = "It is" if number == 1 else "One is"
            own = f" {which} a starting follower, who never leaves you." if has_own else ""
            fits = guide.who_fits(role, player)
            things[marks.follower(seat, role)] = (
                f"{pieces.so_many(number, role)}, waiting to be placed. {fits}{own}"
            )
        return things
