"""The daily deal: par, the days as a player has had them, and the words for both."""
