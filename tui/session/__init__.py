"""The application without Textual: games in progress, menus, previews, hints and the rest."""
