"""The inn, the ceremony and Conny's board."""

from core.engine.marks import Mark
from core.engine.words import capitalised, count, listing
from core.games.village import marks
from core.games.village.inn.texts import villager_name
from core.games.village.marriage.ceremony import bonus
from core.games.village.marriage.texts import bonus_text, favour_text
from core.games.village.marriage.wedding import couples_per_wedding
from core.games.village.pieces import HOMES, RANKS, Place
from core.games.village.scoring import SOLO_RANKS, solo_thresholds
from core.games.village.solo import quill_chance
from core.games.village.state import Village
from core.games.village.texts import at_place, space_name
from tui.games.village.descriptions.family import present, villager
from tui.games.village.guide import RULES
from tui.games.village.pieces import View
from tui.games.village.sentences import doubt, fitted
from tui.text.spans import Text


def inn(scene: View) -> dict[Mark, Text]:
    game, of = scene.game, scene.game.components
    things: dict[Mark, Text] = {}
    for number, pile in enumerate(game.inn.piles, 1):
        seen = [villager_name(lying.card) for lying in pile[1:] if lying.card]
        things[marks.pile(number)] = fitted(
            f"Pile {number} has {count(len(pile), 'card')}.",
            f"Known to be inside, from the top: {listing(seen)}." if seen else "",
        )
        if pile and pile[0].card:
            things[marks.villager(pile[0].card)] = villager(game, pile[0].card)
    things[marks.place(Place.INN)] = fitted(
        f"A visit needs a member at the inn, and sending one takes {of.inn.entry} time. One who "
        "dies here gets only a grave.",
        present(scene, Place.INN),
    )
    return things


def who_marries(game: Village) -> str:
    return f"after mass the {2 * couples_per_wedding(game)} who stand highest marry"


def rank(game: Village, which: Place) -> Text:
    of, side = game.components, "b" if "marriage-b" in game.options else "a"
    faces = [colour for colour, face in of.marriage.die.items() if face.rank is which]
    return fitted(
        f"Rank {RANKS.index(which) + 1} gives: {bonus_text(bonus(game, which))}.",
        f"{capitalised(who_marries(game))}; rank 1 is the top.",
        "If it is free then, a die may put a pink member here." if faces else "",
        doubt(of, f"marriage.sides.{side}.{which}.gifts"),
    )


def wedding(scene: View) -> dict[Mark, Text]:
    game = scene.game
    texts = {which: rank(game, which) for which in RANKS}
    for home in HOMES:
        favour = favour_text(home, game.components)
        texts[home] = f"At each wedding, every spouse {at_place(home)} gets {favour}."
    return {
        marks.place(place): fitted(text, present(scene, place), _pink(game, place))
        for place, text in texts.items()
    }


def _pink(game: Village, place: Place) -> str:
    is_here = any(pink.place is place for pink in game.marriage.pinks)
    return "A pink member, of no family, is here." if is_here else ""


def quill_odds(game: Village) -> str:
    """What Conny's next cube does to her family."""
    chance = quill_chance(game)
    if not chance:
        return "costs her nobody"
    risk = "costs" if chance == 1 else f"has 1 chance in {round(1 / chance)} of costing"
    return f"{risk} her a member, leaving you fewer turns"


def connys_way(game: Village) -> list[str]:
    return [space_name(space) for space in game.components.solo.order if space in game.cubes]


def solo_ranks(game: Village) -> str:
    starts = zip(SOLO_RANKS[1:], solo_thresholds(game), strict=True)
    return listing(f"{name} from {points} VP" for name, points in starts)


def conny(scene: View) -> dict[Mark, Text]:
    game, of = scene.game, scene.game.components
    return {
        marks.family(None): fitted(
            "Conny scores nothing, but takes cubes and customers, and her dead fill the chronicle.",
            f"Her next cube {quill_odds(game)}.",
            f"She has {count(len(game.household(None).members), 'living member')}.",
        ),
        marks.CONNYS_WAY: fitted(RULES["conny"], doubt(of, "solo.order")),
        marks.SOLO_RANKS: f"You play for a rank: {SOLO_RANKS[0]}, then {solo_ranks(game)}.",
    }


def connys_slots(game: Village) -> dict[Mark, Text]:
    of = game.components
    fated = {slot for slots in of.solo.fate for slot in slots}
    tile = "This one turns a fate tile. One in each run of three kills her eldest member."
    return {
        marks.conny_slot(slot): fitted(
            "Conny's cubes go round these slots.",
            tile if slot in fated else "This one does her no harm.",
            doubt(of, "solo.fate"),
        )
        for slot in range(of.solo.slots)
    }
