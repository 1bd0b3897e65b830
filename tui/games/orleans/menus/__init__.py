"""The menus. A place keeps its key all game, for planning and for its action."""
