"""The menu behind Esc: everything about the game that is not a move."""

from collections.abc import Callable, Container

from tui.session.menu import Command, Row

_ROWS = {
    Command.BACK: ("Back to the game", "Esc", "Closes this menu."),
    Command.LEAVE: ("Home", "q", "Leaves the table. The game is saved."),
    Command.RESTART: (
        "Restart",
        "",
        "Deals a new game with the same seats and options. This one stays saved.",
    ),
    Command.RESIGN: (
        "Resign",
        "",
        "Gives the game up. If other people are playing, a bot takes your seat.",
    ),
    Command.UNDO: ("Undo", "u", "Takes back your last choice."),
    Command.STORY: ("The whole story", "m", "Everything that has happened so far."),
    Command.HELP: ("Help", "?", "How to play, the rules and the keys."),
    Command.HINT: ("Hint", "i", "Puts the cursor on the move that the hard bot would make."),
    Command.ANALYSIS: ("Analysis", "", "Steps through the game so far, with the best moves."),
    Command.LOOK: ("Look around", "v", "Arrows move over the board, and each thing is explained."),
    Command.NEXT_TIP: ("Next tip", "n", "The coach's next tip, or all the tips so far."),
}


def command_row(label: str, command: Command | Callable[[], object], about: str) -> Row:
    return Row(label, command=command, help=about, detail=about)


def game_rows(without: Container[Command]) -> list[Row]:
    return [
        Row(
            label,
            cells=[f"also the key {key}" if key else ""],
            command=command,
            help=about,
            detail=about,
            confirm=f"Resign? {about}" if command is Command.RESIGN else "",
        )
        for command, (label, key, about) in _ROWS.items()
        if command not in without
    ]
