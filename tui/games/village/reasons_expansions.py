"""What the expansions add to the things that set one line of Village apart from another."""

from collections.abc import Iterator, Sequence

from core.bots.lines import Span, Stretch
from core.engine.events import Event
from core.games.village import events as base
from core.games.village.goals.events import MetConditions
from core.games.village.goals.texts import goal_name
from core.games.village.inn import events as inn
from core.games.village.inn.pieces import KEPT_TO_THE_END
from core.games.village.inn.texts import villager_name
from core.games.village.marriage import events as marriage
from core.games.village.pieces import LIGHTHOUSES, RANKS, WAGON, Item, Place
from core.games.village.port import events as port
from core.games.village.port.pieces import HARBOUR, IMPORTS
from core.games.village.port.texts import spot_name
from core.games.village.state import Village
from core.games.village.texts import amounts
from tui.session.reasons.topics import Claim, Counts, Fact, Topic, Words, each, in_all

Line = Stretch[Village]

_USES = {
    Item.BEER: "which pays for villagers at the inn",
    Item.BREAD: "which can keep an elder alive",
    Item.TOOL: "which saves time in the workshops",
    Item.CHEST: "to open for what is inside",
    **dict.fromkeys(IMPORTS, "to turn into VP"),
}
_WITH_THE_PORT = {WAGON: "to sell here or overseas", Item.BROWN: "for the church"}
_POSTS = {
    Place.INN: Words("send", "a member to the inn", "who can then recruit villagers"),
    RANKS[0]: Words("betroth", "a member", "for a wedding after the mass"),
    LIGHTHOUSES[0]: Words("man", "a lighthouse"),
}


def use_of(game: Village, item: Item) -> str:
    """Where an expansion has a say in what the item is for."""
    return (_USES | _WITH_THE_PORT if "port" in game.options else _USES).get(item, "")


def titles(game: Village, events: Sequence[Event]) -> Iterator[str]:
    for event in events:
        match event:
            case inn.Recruited(card=card) | inn.Played(card=card):
                yield f"the {villager_name(card)}"
            case port.Sailed(to=spot):
                yield "the way home" if spot is HARBOUR else spot_name(spot, game.components)
            case port.Loaded(item=item):
                yield f"{amounts([item])} aboard"


class Villager(Topic[Village]):
    is_aim = is_contested = True

    def count(self, line: Line, seat: int | None) -> Counts:
        shown = {p[0].card for p in line.start.inn.piles if p}
        return each(x.card for x in line.of(seat, inn.Recruited) if x.card in shown)

    def worth(self, game: Village, fact: Fact) -> float:
        return 2.5

    def words(self, game: Village, claim: Claim) -> Words:
        points = game.components.inn.villagers[claim.subject].points
        meaning = f"who gives {points} VP and a favour" if points else "for a favour later"
        if claim.subject in KEPT_TO_THE_END:
            meaning = "who scores at the end"
        return Words("recruit", f"the {villager_name(claim.subject)}", meaning)


class InHand(Topic[Village]):
    spans = (Span.NOW,)

    def count(self, line: Line, seat: int) -> Counts:
        before, after = (game.families[seat].hand for game in (line.start, line.end))
        return each(card for card in before if card in after)

    def worth(self, game: Village, fact: Fact) -> float:
        return 0 if game.ending else 1

    def words(self, game: Village, claim: Claim) -> Words:
        return Words("keep", f"the {villager_name(claim.subject)} for a better moment")


class Post(Topic[Village]):
    is_aim = True

    def count(self, line: Line, seat: int) -> Counts:
        kinds = {place: alike[0] for alike in (RANKS, LIGHTHOUSES, [Place.INN]) for place in alike}
        return each({kinds[x.to] for x in line.of(seat, base.Moved) if x.to in kinds})

    def worth(self, game: Village, fact: Fact) -> float:
        return 0.3 if game.ending else 1.3

    def words(self, game: Village, claim: Claim) -> Words:
        return _POSTS[claim.subject]


class Weddings(Topic[Village]):
    def count(self, line: Line, seat: int) -> Counts:
        return in_all(len(list(line.of(seat, marriage.Married))))

    def worth(self, game: Village, fact: Fact) -> float:
        return 2

    def words(self, game: Village, claim: Claim) -> Words:
        return Words(
            "marry", f"off {claim.counted('member')}", "whose couple brings gifts each round"
        )

    def themes(self, fact: Fact) -> set[object]:
        return {Post}


class Voyage(Topic[Village]):
    is_aim = True

    def count(self, line: Line, seat: int) -> Counts:
        return in_all(any(line.of(seat, port.Hired)))

    def worth(self, game: Village, fact: Fact) -> float:
        return 0.2 if game.ending else 1.2

    def words(self, game: Village, claim: Claim) -> Words:
        return Words("begin", "a voyage", "to the islands' trade and lighthouses")


class Cargo(Topic[Village]):
    spans = (Span.NOW,)

    def count(self, line: Line, seat: int) -> Counts:
        return each(event.item for event in line.of(seat, port.Loaded))

    def worth(self, game: Village, fact: Fact) -> float:
        return 0.2 if game.ending else 1.5

    def words(self, game: Village, claim: Claim) -> Words:
        item, islands = claim.subject, game.components.port.islands.values()
        price = max(island.prices.get(item, 0) for island in islands)
        meaning = f"which sells for up to {price} VP overseas" if price else "to bring home"
        return Words("ship", amounts([item] * claim.number), meaning)


class LifeGoal(Topic[Village]):
    is_aim = True

    def count(self, line: Line, seat: int) -> Counts:
        return each(x.goal for x in line.of(seat, MetConditions) if x.held)

    def worth(self, game: Village, fact: Fact) -> float:
        return game.components.goals.points(fact.subject)

    def words(self, game: Village, claim: Claim) -> Words:
        points = game.components.goals.points(claim.subject)
        return Words("achieve", f"the life goal {goal_name(claim.subject)}", f"for {points} VP")


TOPICS: tuple[Topic[Village], ...] = (
    *(Villager(), InHand(), Post(), Weddings(), Voyage(), Cargo(), LifeGoal()),
)
