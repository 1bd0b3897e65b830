"""Where a family's members are, in words. A line may break between any two phrases."""

from collections.abc import Mapping, Sequence

from core.games.village import marks
from core.games.village.death import oldest
from core.games.village.pieces import BAG, Member, Place
from core.games.village.texts import at_place, generation_name
from tui.games.village.pieces import View
from tui.games.village.sentences import spelled
from tui.text.spans import Span, Text, dim, marked


def by_generation(scene: View, seat: int) -> list[Text]:
    eldest, others = _parted(scene, seat)
    groups = {"eldest": eldest}
    for member in sorted(others, key=lambda member: member.generation):
        # Only the bag can keep one so old from being among the eldest.
        is_spared = eldest and member.generation <= eldest[0].generation
        name = "safe for now" if is_spared else generation_name(member.generation)
        groups.setdefault(name, []).append(member)
    return _phrases(scene, seat, groups)


def eldest_and_others(scene: View, seat: int) -> list[Text]:
    eldest, others = _parted(scene, seat)
    return _phrases(scene, seat, {"eldest": eldest, "others" if eldest else "members": others})


def _parted(scene: View, seat: int) -> tuple[list[Member], list[Member]]:
    members, eldest = scene.game.families[seat].members, oldest(scene.game, seat)
    return [m for m in members if m in eldest], [m for m in members if m not in eldest]


def _phrases(scene: View, seat: int, groups: Mapping[str, Sequence[Member]]) -> list[Text]:
    phrases: list[list[Text]] = []
    for name, members in groups.items():
        places = sorted({who.place for who in members}, key=list(Place).index)
        for place in places:
            heading = Span(f"{name}: " if place is places[0] else "", f"seat{seat} bold")
            there = _together(scene, seat, [who for who in members if who.place is place])
            phrases.append([heading, there, ";" if place is places[-1] else ","])
    return [*phrases[:-1], phrases[-1][:-1]] if phrases else [dim("nobody is alive")]


def _together(scene: View, seat: int, members: Sequence[Member]) -> Text:
    """It bears the mark of the one whom the cursor row moves, if there is one."""
    theirs, place = [marks.member(seat, who) for who in members], members[0].place
    mark = next((mark for mark in theirs if mark in scene.preview.marks), theirs[0])
    where = "in the black bag" if place is BAG else at_place(place)
    return marked(f"{spelled(len(members))} {where}", mark)
