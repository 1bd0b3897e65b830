"""The table: what every game's screen is built on."""
