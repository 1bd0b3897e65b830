"""What a game does not allow yet, because another person's secrets or a result are at stake.

Each function gives the reason as a sentence, or nothing if there is none.
"""

from saves.game import SavedGame


def why_no_hints(saved: SavedGame) -> str:
    return "Hints are off at a shared table." if saved.row().shared else ""


def why_sealed(saved: SavedGame) -> str:
    """A sealed game cannot be reviewed or played on from."""
    if saved.is_daily_attempt:
        return "A daily deal cannot be reviewed or played on from until it has ended."
    return why_no_export(saved)


def why_no_export(saved: SavedGame) -> str:
    if saved.match.finished or not saved.row().shared:
        return ""
    return "A shared game cannot be exported, reviewed or played on from until it has ended."


def why_no_review(saved: SavedGame) -> str:
    match = saved.match
    if not match.finished and len(match.people) > 1:
        return (
            why_sealed(saved) or "A review would show each other's secrets: finish the game first."
        )
    return why_sealed(saved)
