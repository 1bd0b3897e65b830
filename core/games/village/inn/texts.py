"""The villagers' names, and what their cards say."""

from core.engine.words import listing
from core.games.village.components import VillageComponents
from core.games.village.inn.pieces import KEPT_TO_THE_END, V, Villager
from core.games.village.texts import amounts

_NAMES = {V.FARMERS_WIFE: "Farmer's Wife", V.JACK: "Jack of All Trades"}

_CUBE_CARD = "{vp} VP for each {colour} cube, but nothing for more than 3"
_EFFECTS = {
    V.FARMERS_WIFE: "{vp} VP for each grain on your farm",
    V.MAYOR: _CUBE_CARD.replace("{colour}", "green"),
    V.SCHOLAR: _CUBE_CARD.replace("{colour}", "pink"),
    V.NUN: _CUBE_CARD.replace("{colour}", "brown"),
    V.GUILD_MASTER: _CUBE_CARD.replace("{colour}", "orange"),
    V.CHRONICLER: "Your 1 to 6 members in the chronicle score {chronicler} VP instead",
    V.TRAVELLER: "Your 1 to 6 castles score {traveller} VP instead",
    V.COUNT: "{vp} VP for each castle with a red flag that holds your marker",
    V.STEWARD: "{vp} VP for each kind of good on your farm",
    V.MEDICO: "{vp} VP for each of your living members",
    V.PICKPOCKET: "Scored last: {last} VP if nobody has fewer points than you, or else {not_last}",
    V.ABBOT: "One of your members in the church rises to its top stage",
    V.MESSENGER: "Put a marker on any castle, and take its reward",
    V.NOBLEWOMAN: "{vp} VP. Look through one pile, and buy any card in it",
    V.FARMHAND: "{vp} VP. Fill your grain store",
    V.HERB_WOMAN: "{vp} VP. Set your time marker to the start, or to just before a death",
    V.COUNCILLOR: "Use two privileges, up to your highest stage in the council",
    V.SMITH: "Take {gifts}",
    V.SCRIBE: "Take {gifts}",
    V.PRODIGAL_SON: "{vp} VP. A child is born, or a member comes home",
    V.CATTLE_BREEDER: "Take {gifts}",
    V.WAGON_BUILDER: "Take {gifts}",
    V.SCRAP_DEALER: "Take a customer left at a stall, for nothing; not after your Barker",
    V.BARD: "The member enters the chronicle, whatever its calling, and fills no space",
    V.JUGGLER: "{vp} VP. Take another cube, or use the well, for one more action",
    V.OLD_MAN: "{vp} VP. Take any action, without a cube or the well",
    V.BARKER: "In this market day you may serve the queue too",
    V.MILLER: "The mill gives {gifts}",
    V.PRIEST: "Nobody buys out: you choose the four figures that leave the black bag",
    V.TOLL_KEEPER: "This trip costs nothing",
    V.ADMIRAL: "A captain for no coins: {admiral} for each {admiral_steps}",
    V.CARTOGRAPHER: "Your ship lands on any island, for no cubes or time",
    V.QUARTERMASTER: "Load a second piece of one kind",
    V.HELMSMAN: "One more free step in each action, until the ship returns",
    V.COUSIN: "Send a member to the ceremony for nothing, even if you have one there",
    V.GROCER: "Take {gifts}",
    V.JACK: "{vp} VP. Roll the die four times, and take those cubes",
}
_MOMENTS = {
    **dict.fromkeys(KEPT_TO_THE_END, "at final scoring"),
    V.HERB_WOMAN: "in your turn or at mass",
    V.SCRAP_DEALER: "at the end of a market day",
    V.BARD: "when a member of yours dies",
    V.JUGGLER: "after your action",
    V.OLD_MAN: "in place of taking a cube",
    V.BARKER: "at the start of a market day",
    V.MILLER: "when you use the mill",
    V.PRIEST: "at the start of a mass",
    V.TOLL_KEEPER: "when you travel",
    V.ADMIRAL: "in place of hiring a captain",
    V.CARTOGRAPHER: "in place of sailing",
    V.QUARTERMASTER: "when you load your ship",
    V.HELMSMAN: "on hiring a captain",
}


def villager_name(card: Villager) -> str:
    return _NAMES.get(card) or card.replace("-", " ").title()


def moment(card: Villager) -> str:
    """When the card is played: "after your action"."""
    return _MOMENTS.get(card, "at any time")


def effect(card: Villager, components: VillageComponents) -> str:
    """What the card does, with its printed numbers."""
    inn, admiral = components.inn, components.port.admiral
    return _EFFECTS[card].format(
        vp=inn.villagers[card].points,
        gifts=", or ".join(map(amounts, inn.villagers[card].gifts)),
        chronicler=listing(map(str, inn.chronicler), "or"),
        traveller=listing(map(str, inn.traveller), "or"),
        last=inn.pickpocket[0],
        not_last=inn.pickpocket[1],
        admiral=amounts(admiral.pay),
        admiral_steps="further step" if admiral.steps == 1 else f"{admiral.steps} further steps",
    )


def card_text(card: Villager, components: VillageComponents) -> str:
    """ "After your action: 2 VP. Take another cube..."."""
    return f"{moment(card).capitalize()}: {effect(card, components)}"
