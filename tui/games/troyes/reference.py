"""The rules reference of Troyes, with German names."""

from core.engine.words import listing
from core.games.troyes.components import TroyesComponents
from core.games.troyes.pieces import BUILDINGS, PALACE, Building, Card, Character, EventName
from core.games.troyes.scoring import SOLO_RANKS
from core.games.troyes.texts import COUNTS, name, row_dice, roy_text
from core.games.troyes.units import DENIER
from tui.games.troyes.about import about_building, card_rule, event_rule, unconfirmed
from tui.games.troyes.guide import ROY_HABITS, ROY_ROLLS, rules, scoring_in_brief
from tui.games.troyes.strategy import strategy
from tui.session.presenter import Topic

_GERMAN_BUILDINGS = ("Grafenpalast", "Bischofssitz", "Rathaus")
_TRANSLATED: dict[Card | EventName, str] = {
    Card.ARTISAN: "Handwerker",
    Card.MERCHANT: "Händler",
    Card.MILLER: "Müller",
    Card.INNKEEPER: "Gastwirt",
    Card.BLACKSMITH: "Schmied",
    Card.MILITIAMAN: "Milizionär",
    Card.JOURNEYMAN: "Geselle",
    Card.GOLDSMITH: "Goldschmied",
    Card.SCULPTOR: "Bildhauer",
    Card.TITHE: "Zehnt",
    Card.MONK: "Mönch",
    Card.PRIEST: "Priester",
    Card.APPRENTICESHIP: "Lehre",
    Card.CONFESSION: "Beichte",
    Card.TEMPLAR: "Templer",
    Card.PILGRIMAGE: "Pilgerfahrt",
    Card.PROCESSION: "Prozession",
    Card.GLASSBLOWER: "Glasbläser",
    Card.ARCHER: "Bogenschütze",
    Card.CHIVALRY: "Ritterschaft",
    Card.DIPLOMAT: "Diplomat",
    Card.HUNTING: "Jagd",
    Card.MERCENARY: "Söldner",
    Card.TAX_COLLECTOR: "Steuereintreiber",
    Card.CAPTAIN: "Hauptmann",
    Card.JOUST: "Turnier",
    Card.TROUBADOUR: "Troubadour",
    EventName.BRIGANDS: "Räuber",
    EventName.SKIRMISHES: "Scharmützel",
    EventName.SUCCESSION: "Erbfolgestreit",
    EventName.WAR: "Krieg",
    EventName.NORMANS: "Angriff der Normannen",
    EventName.DROUGHT: "Dürre",
    EventName.SUPPORT: "Unterstützung",
    EventName.CIVIL_WAR: "Bürgerkrieg",
    EventName.WAYFARERS: "Wanderer",
    EventName.THEOLOGY: "Theologischer Streit",
    EventName.HERESY: "Ketzerei",
    EventName.BUILDERS: "Wandernde Bauleute",
    EventName.INTERRUPTION: "Unterbrochene Arbeit",
}
"""Translations of the English names, not taken from the German edition."""


def topics(of: TroyesComponents) -> list[Topic]:
    rule, (one, two, three) = rules(of), of.rewards.characters
    rounds = ", ".join(f"{t.rounds} with {players}" for players, t in of.players.items())
    citizens = ", ".join(f"{t.citizens} with {players}" for players, t in of.players.items())
    wages = listing(f"{DENIER(of.money.wages[b])} in {name(b, article=True)}" for b in BUILDINGS)
    vp, influence = (", ".join(map(str, n)) for n in (of.cathedral.vp, of.cathedral.influence))
    ranks = ", ".join(f"{least} {rank}" for least, rank in reversed(SOLO_RANKS))
    rolls = " ".join(f"On {dice} he {roy_text(of, roll)}." for roll, dice in ROY_ROLLS.items())
    length = unconfirmed(of, "players.1", {"rounds": "the length of the solo game"})
    general = [
        ("Goal", f"The most VP wins. Rounds by number of players: {rounds}.{length}", "Spielziel"),
        (
            "Setting up",
            f"You start with {DENIER(of.money.start)}, {of.influence.start} influence and these "
            f"citizens, by number of players: {citizens}. {rule['settle']} The order snakes to "
            "and fro.",
            "Spielaufbau",
        ),
        (
            "Round",
            "Three new cards in each of the first three rounds; income and wages; the dice are "
            "rolled; a red event and the card that it calls join the queue, and all strike from "
            "the left; black dice; actions, until all have passed or no die is left.",
            "Spielablauf",
        ),
        (
            "Income and wages",
            f"Take {DENIER(of.money.income)}, then pay for each citizen: {wages}. Whoever "
            "cannot pay wages or an event in full gives what there is, and loses "
            f"{of.points.penalty} VP.",
            "Einkommen und Löhne",
        ),
        ("Black dice", rule["defence"], "Schwarze Würfel"),
        ("Buying dice", rule["dice"], "Würfel kaufen, Sektor, Stadtviertel"),
        ("Citizens (tradesmen)", rule["citizen"], "Meister, Einwohner, Gefolgsleute"),
        ("Stored cubes", rule["cube"], "Kuben, Eieruhr"),
        (
            "Influence",
            f"{rule['reroll']} {rule['recruit']} {rule['flip']} Spend it on your own go, before "
            f"you defend or act. You can hold {of.influence.most}.",
            "Einfluss",
        ),
        (
            "Rewards of an event",
            "A lone colour takes both rewards. Tied leaders split both, and tied runners-up the "
            "second, rounded down. The leader who placed first takes the card. Grey competes.",
            "Ereignis abwenden, Standarten",
        ),
        (
            "Le Roy",
            f"The solo opponent takes grey's part, and scores. {rolls} {ROY_HABITS} He never "
            f"scores Thibaut or Hugues. The Traveling Builders earn him {of.solo.builders} VP. "
            f"Ranks, by the least margin: {ranks}.",
            "Solo",
        ),
        (
            "German names",
            "Those of the activity cards, and of all events but Marauding, are translations and "
            "may differ from the printed cards.",
            "Deutsche Namen",
        ),
    ]
    actions = [
        ("Activate a card", f"{rule['card']} {rule['times']}", "Aktionskarte aktivieren"),
        (
            "Build the cathedral",
            f"{rule['build']} Columns 1 to 6 give {vp} VP, and {influence} influence.",
            "Kathedrale bauen",
        ),
        ("Fight an event", rule["fight"], "Gegen Ereignisse ankämpfen"),
        ("Place a citizen", rule["enter"], "Einwohner platzieren"),
        ("Farm", rule["farm"], "Landwirtschaft betreiben"),
        ("Pass", rule["pass"], "Passen"),
    ]
    return [
        *(Topic("The game", *entry) for entry in general),
        *(Topic("Actions", *entry) for entry in actions),
        *(
            Topic("Buildings", name(building), _about_building(of, building), german)
            for building, german in zip(BUILDINGS, _GERMAN_BUILDINGS, strict=True)
        ),
        *(_card(of, card) for card in Card),
        *(_event(of, event) for event in EventName),
        *(
            Topic(
                "Characters",
                name(character),
                f"Everyone scores {one}, {two} or {three} VP for at least "
                f"{_steps(of, character)} {COUNTS[character]}.",
                "Personenkarte, Persönlichkeitskarte",
            )
            for character in Character
        ),
        Topic(
            "Scoring",
            "Scoring",
            f"{scoring_in_brief(of)} A tie is shared.",
            "Spielende, Siegpunkte",
        ),
        Topic(
            "Rulings",
            "Rulings",
            "Dice and hire prices are paid before an action yields anything. Nobody falls below "
            "0 VP. Whoever can beat a black die must, but need not spend influence to be able to. "
            "A citizen is lifted before it is placed. Stored cubes stay if it leaves a card.",
        ),
        *strategy(of),
    ]


def _about_building(of: TroyesComponents, building: Building) -> str:
    if building is PALACE:
        return f"{about_building(of, building)} A die enters the space of its value."
    starts = of.row_starts(building)
    rows = "; ".join(row_dice(of, building, space) for space in starts)
    layout = "three rows of two" if len(starts) == 3 else "two rows of three"
    doubt = unconfirmed(of, "rows", {building: "its rows"})
    return f"{about_building(of, building)} It has {layout}, entered with: {rows}.{doubt}"


def _translated(chapter: str, thing: Card | EventName, text: str) -> Topic:
    text += " The German name is a translation."
    return Topic(chapter, name(thing), text, _TRANSLATED[thing])


def _card(of: TroyesComponents, card: Card) -> Topic:
    text = f"It comes in round {of.cards[card].round}. {card_rule(of, card)}"
    return _translated("Activity cards", card, text)


def _event(of: TroyesComponents, event: EventName) -> Topic:
    if event is EventName.MARAUDING:
        return Topic("Events", name(event), event_rule(of, event), "Plünderung")
    return _translated("Events", event, event_rule(of, event))


def _steps(of: TroyesComponents, character: Character) -> str:
    values = of.characters[character]
    steps, few = (listing(map(str, numbers), "or") for numbers in (values.steps, values.few))
    return steps if steps == few else f"{steps} (with one or two players, {few})"
