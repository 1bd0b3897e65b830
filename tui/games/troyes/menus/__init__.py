"""The menus: a verb, then its target, then the dice."""
