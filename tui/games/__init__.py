"""Each game's cover, menus and screen. They are found by the game's name when first needed."""
