"""The screens that open from a table. Each is imported when it is first needed."""

from tui.screens.base import FiefdomScreen
from tui.session.menu import Command
from tui.session.shared_table import SharedLiveTable
from tui.session.table import Table


def open_for(screen: FiefdomScreen, table: Table, command: Command) -> None:
    app, session = screen.fiefdom, table.session
    match command:
        case Command.LEAVE:
            app.close(screen)
        case Command.SCORE:
            app.open_game(session.saved)
        case Command.RESTART:
            app.deal_again(session.match)
        case Command.ANALYSIS:
            app.open_analysis(session)
        case Command.NEXT_PUZZLE:
            from tui.session.puzzles.table import PuzzleTable

            assert isinstance(table, PuzzleTable)
            app.show(app.puzzle(table.series))
        case Command.STORY:
            from tui.screens.story import whole_story

            app.push_screen(whole_story(session.info, table.whole_story()))
        case Command.HELP:
            from tui.screens.help import game_help

            app.push_screen(game_help(session, table))
        case Command.TALK if isinstance(table, SharedLiveTable) and table.inbox:
            screen.open_talk(table.inbox.talk)
        case Command.CLOSED if isinstance(table, SharedLiveTable) and app.screen is screen:
            app.go_home()
            app.tell(f"Table {session.saved.id} is closed", [table.why_closed()])
        case Command.NEXT_TIP:
            app.tell("The coach's tips so far", table.tips_so_far())
