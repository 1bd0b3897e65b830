"""Plain mode: lines of text and numbered menus, for pipes and screen readers."""
